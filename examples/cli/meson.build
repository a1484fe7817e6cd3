for_windows = host_machine.system() == 'windows'

command_sources = files(
  'commands/apply.c',
  'commands/check.c',
  'commands/convert.c',
  'commands/fit.c',
  'commands/hint.c',
  'commands/judge.c',
  'commands/moves.c',
  'commands/perft.c',
  'commands/review.c',
  'commands/rules.c',
  'commands/show.c',
  'commands/simulate.c',
  'commands/tournament.c',
  'common/command.c',
  'common/game.c',
  'common/input.c',
  'common/json.c',
  'common/language.c',
  'common/lineup.c',
  'common/save.c',
  'common/text.c',
  'drawing/board.c',
  'drawing/canvas.c',
  'manual/help.c',
  'manual/page.c',
  'manual/rulebook.c',
  'manual/topics.c',
  'manual/worked.c',
  'play/guidance.c',
  'play/play.c',
  'play/prompt.c',
  'play/screen.c',
  'po/translations.c',
)
if for_windows
  command_sources += files('system/windows.c')
else
  command_sources += files('system/posix_files.c', 'system/posix_process.c', 'system/posix_terminal.c')
endif

# With the static library inside it, the command runs from any prefix without a library path.
command_dep = declare_dependency(
  link_with: get_option('default_library') == 'both' ? pachisi_library.get_static_lib() : pachisi_library,
  include_directories: [public_include, include_directories('.')],
  compile_args: for_windows ? ['-D_GNU_SOURCE', '-D_CRT_RAND_S'] : ['-D_GNU_SOURCE'],
  link_args: for_windows ? ['-static'] : [],
  dependencies: [dependency('threads'), cc.find_library('m', required: false)],
)
command_parts = static_library('command', command_sources, dependencies: command_dep)

pachisi_command = executable(
  'pachisi',
  'main.c',
  link_with: command_parts,
  dependencies: command_dep,
  install: true,
)
install_man('../../doc/pachisi.1')

write_docs = executable('write-docs', 'manual/write_docs.c', link_with: command_parts, dependencies: command_dep)
