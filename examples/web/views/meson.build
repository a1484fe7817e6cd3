foreach file : [
  'chart.js',
  'dispute.js',
  'match.js',
  'new-game.js',
  'play.js',
  'referee.js',
  'replay.js',
  'rules.js',
  'tabs.js',
  'turn.js',
  'verdict.js',
]
  fs.copyfile(file)
endforeach
