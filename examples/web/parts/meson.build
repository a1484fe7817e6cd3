foreach file : [
  'board.js',
  'cloth.js',
  'dom.js',
  'gestures.js',
  'library.js',
  'marks.js',
  'mats.js',
  'messages.js',
  'pieces.js',
  'places.js',
  'rulebook.js',
  'scene.js',
  'storage.js',
  'words.js',
]
  fs.copyfile(file)
endforeach
