foreach file : [
  'board.css',
  'dialog.css',
  'page.css',
  'panel.css',
]
  fs.copyfile(file)
endforeach
