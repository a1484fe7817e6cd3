python = import('python').find_installation(modules: ['cffi'], pure: false)

extension_source = custom_target(
  input: ['generate.py', public_headers],
  output: '_cffi.c',
  command: [python, '@INPUT@', '@OUTPUT@'],
)

python.extension_module(
  '_cffi',
  extension_source,
  dependencies: [pachisi_dep, python.dependency()],
  # The source is cffi's, and so are its warnings.
  c_args: cc.get_supported_arguments('-w'),
  # Keep this copy of the library apart from any other in the process.
  link_args: cc.get_supported_link_arguments('-Wl,--exclude-libs,ALL'),
  install: true,
  subdir: 'pachisi',
)

python.install_sources(
  'pachisi/__init__.py',
  'pachisi/_cffi.pyi',
  'pachisi/_convert.py',
  'pachisi/_enums.py',
  'pachisi/_errors.py',
  'pachisi/_game.py',
  'pachisi/_handle.py',
  'pachisi/_history.py',
  'pachisi/_referee.py',
  'pachisi/_rulebook.py',
  'pachisi/_state.py',
  'pachisi/_tags.py',
  'pachisi/_values.py',
  'pachisi/agent.py',
  'pachisi/analysis.py',
  'pachisi/gym.py',
  'pachisi/py.typed',
  subdir: 'pachisi',
)
