# The build directory gets the whole module too, so that it can be used without installing.
foreach part : [
  'analysis',
  'arguments',
  'failure',
  'game',
  'handle',
  'history',
  'library',
  'move',
  'outputs',
  'position',
  'readers',
  'referee',
  'reference',
  'verdict',
]
  fs.copyfile(part + '.lua', install: true, install_dir: lua_dir / 'pachisi')
endforeach

headers_text = ''
foreach header : public_headers
  headers_text += fs.read(header)
endforeach
configure_file(
  input: 'headers.lua.in',
  output: '@BASENAME@',
  configuration: {'headers': headers_text},
  install_dir: lua_dir / 'pachisi',
)

shared_name = {'windows': 'libpachisi-1.dll', 'darwin': 'libpachisi.1.dylib'}.get(
  host_machine.system(),
  'libpachisi.so.1',
)
shared_path = get_option(host_machine.system() == 'windows' ? 'bindir' : 'libdir') / shared_name

configure_file(
  input: 'location.lua.in',
  output: '@BASENAME@',
  configuration: {
    'relative': '../../..' / shared_name,
    'absolute': meson.project_build_root() / 'lib' / shared_name,
    'name': shared_name,
  },
)
install_data(
  configure_file(
    input: 'location.lua.in',
    output: 'location.installed',
    configuration: {
      'relative': '../../../..' / shared_path,
      'absolute': get_option('prefix') / shared_path,
      'name': shared_name,
    },
  ),
  rename: 'location.lua',
  install_dir: lua_dir / 'pachisi',
)
