# This directory's twin in the build tree is the whole site, ready to serve or copy.

executable(
  'pachisi',
  name_suffix: 'wasm',
  # Linking the archive itself would pass --start-group, which wasm-ld lacks.
  objects: pachisi_library.extract_all_objects(recursive: true),
  link_language: 'c',
  link_args: [
    '-mexec-model=reactor',
    '-Wl,--export-dynamic,--export=malloc,--export=free',
    # With the stack below the data, an overflow traps and cannot overwrite the tables.
    '-Wl,--stack-first,-z,stack-size=1048576',
    '-Wl,--strip-all',
  ],
)

fs = import('fs')
foreach file : ['icon.svg', 'index.html', 'main.js', 'package.json']
  fs.copyfile(file)
endforeach

subdir('library')
subdir('parts')
subdir('styles')
subdir('views')
