foreach file : [
  'constants.js',
  'core.js',
  'game.js',
  'pachisi.js',
  'values.js',
]
  configure_file(input: file, output: file, copy: true)
endforeach
