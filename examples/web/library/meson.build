foreach file : [
  'constants.js',
  'core.js',
  'game.js',
  'pachisi.js',
  'values.js',
]
  fs.copyfile(file)
endforeach
