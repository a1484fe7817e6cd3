foreach file : [
  'board.css',
  'dialog.css',
  'page.css',
  'panel.css',
]
  configure_file(input: file, output: file, copy: true)
endforeach
