command_sources = files(
  'apply.c',
  'board.c',
  'canvas.c',
  'check.c',
  'command.c',
  'convert.c',
  'game.c',
  'help.c',
  'hint.c',
  'input.c',
  'json.c',
  'judge.c',
  'lineup.c',
  'moves.c',
  'page.c',
  'perft.c',
  'play.c',
  'prompt.c',
  'rulebook.c',
  'rules.c',
  'save.c',
  'screen.c',
  'show.c',
  'simulate.c',
  'terminal.c',
  'text.c',
  'tournament.c',
  'worked.c',
)

# With the static library inside it, the command runs from any prefix without a library path.
command_dep = declare_dependency(
  link_with: get_option('default_library') == 'both' ? pachisi_library.get_static_lib() : pachisi_library,
  include_directories: public_include,
  compile_args: '-D_XOPEN_SOURCE=700',
  dependencies: dependency('threads'),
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

write_docs = executable('write-docs', 'write_docs.c', link_with: command_parts, dependencies: command_dep)
