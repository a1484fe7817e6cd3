-- The rules of Pachisi, for LuaJIT. The manual is doc/lua.md. The submodules are private.

if not pcall(require, "ffi") then
  error(
    "pachisi needs the ffi library of LuaJIT, which this "
      .. _VERSION
      .. " lacks: run the program with luajit, or in LÖVE",
    0
  )
end

local analysis = require "pachisi.analysis"
local failure = require "pachisi.failure"
local handle = require "pachisi.handle"
local library = require "pachisi.library"

handle.add_methods(require "pachisi.position")
handle.add_methods(require "pachisi.game")
handle.add_methods(require "pachisi.history")
handle.add_methods(require "pachisi.referee")
handle.add_methods(analysis.methods)

---@class pachisi
local pachisi = {
  version = require("ffi").string(library.C.pachisi_version()),
  version_number = library.C.pachisi_version_number(),
}

for _, functions in ipairs {
  require "pachisi.readers",
  require "pachisi.reference",
  analysis.functions,
} do
  for name, body in pairs(functions) do
    pachisi[name] = failure.protect(body)
  end
end

return pachisi
