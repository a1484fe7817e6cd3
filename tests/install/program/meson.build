project('game', 'c', default_options: ['c_std=c99', 'warning_level=3', 'werror=true'])

executable('by-fallback', 'game.c', dependencies: dependency('pachisi', version: '>= 1.0'))
executable('by-name', 'game.c', dependencies: subproject('pachisi').get_variable('pachisi_dep'))
