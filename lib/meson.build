rules_sources = files(
  'rules/board.c',
  'rules/move.c',
  'rules/moving.c',
  'rules/opening.c',
  'rules/options.c',
  'rules/position.c',
  'rules/referee.c',
  'rules/setup.c',
  'rules/turn.c',
)

game_sources = files(
  'game/events.c',
  'game/game.c',
  'game/history.c',
  'game/play.c',
  'game/shells.c',
  'game/state.c',
  'game/tags.c',
)

format_sources = files(
  'format/bytes_read.c',
  'format/bytes_write.c',
  'format/catalogue.c',
  'format/error.c',
  'format/event_text.c',
  'format/flaws.c',
  'format/names.c',
  'format/open.c',
  'format/picture.c',
  'format/position_read.c',
  'format/position_write.c',
  'format/record_read.c',
  'format/record_write.c',
  'format/replay.c',
  'format/rulebook.c',
  'format/rules_text.c',
  'format/scanner.c',
  'format/sentences.c',
  'format/spelling.c',
  'format/tag_text.c',
  'format/verdicts.c',
  'format/writer.c',
)

subdir('analysis')

library_sources = rules_sources + game_sources + format_sources + analysis_sources
library_include = [public_include, include_directories('.')]

# Calls between the library's own exported functions need not go through the dynamic linker.
library_c_args = cc.get_supported_arguments('-fno-semantic-interposition')
library_link_args = []

symbol_map = files('pachisi.map')
if host_machine.system() == 'windows'
  library_c_args += '-DPACHISI_BUILD_SHARED'
else
  library_link_args += cc.get_supported_link_arguments('-Wl,-Bsymbolic-functions')
  if host_machine.system() not in ['darwin', 'wasi']
    library_link_args += '-Wl,--version-script=' + meson.current_source_dir() / 'pachisi.map'
  endif
endif

pachisi_library = build_target(
  'pachisi',
  library_sources,
  target_type: for_c ? 'library' : 'static_library',
  include_directories: library_include,
  implicit_include_directories: false,
  c_args: library_c_args,
  link_args: library_link_args,
  link_depends: symbol_map,
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  soversion: '1',
  install: for_c,
)

pachisi_dep = declare_dependency(link_with: pachisi_library, include_directories: public_include)
meson.override_dependency('pachisi', pachisi_dep)
