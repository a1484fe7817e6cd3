rockspec_format = "3.0"
package = "pachisi"
version = "1.0.0-1"

-- `luarocks make` builds from the checkout and does not read this. It names `meson dist`'s tarball.
source = {url = "file://pachisi-1.0.0.tar.xz"}

description = {
  summary = "The rules of Pachisi, with a referee and bots",
  detailed = [[
    A binding of libpachisi for LuaJIT and LÖVE. The rock carries its own copy of the C library.
    Building it takes a C compiler, Meson and Ninja.
  ]],
  license = "MIT",
}

supported_platforms = {"unix"}

-- Not "luajit": a tree is often filled by PUC Lua 5.1 and then used by LuaJIT or LÖVE.
dependencies = {"lua == 5.1"}

build = {
  type = "command",
  -- From the root of the checkout, or from this file's directory.
  install_command = "if [ -d lib/bindings/lua ]; then cd lib/bindings/lua; fi"
    .. " && sh install-rock '$(LUADIR)' '$(LIBDIR)'",
  copy_directories = {},
}
