if get_option('tests').disabled()
  subdir_done()
endif

python = find_program('python3', native: true)
subdir('bench')

check_dep = dependency('check', required: get_option('tests'))
if not check_dep.found()
  subdir_done()
endif

# A Check program is its suites, a list of them named `suites`, and this.
support_include = include_directories('support')
support_sources = files('support/main.c', 'support/support.c')
support_dep = declare_dependency(
  sources: support_sources,
  include_directories: support_include,
  dependencies: [check_dep, pachisi_dep],
)

subdir('rules')
subdir('api')
subdir('analysis')
subdir('safety')
if get_option('examples')
  subdir('cli')
endif
