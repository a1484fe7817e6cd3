if get_option('default_library') == 'static'
  message('The Lua module is left out: it needs the shared library.')
  subdir_done()
endif

fs = import('fs')
lua_dir = 'share/lua/5.1'
fs.copyfile('pachisi.lua', install: true, install_dir: lua_dir)
subdir('pachisi')

meson.add_devenv({'LUA_PATH': meson.current_build_dir() / '?.lua;;'})
