local support = require "support"

local shell, scratch = support.shell, support.scratch

local PLAY = [[
  local game = assert(require("pachisi").new("mitra", {seed = 42}))
  assert(game:play_out("greedy") and game:is_over())
  print(io.open("/proc/self/maps"):read("*a"):match("(/[^\n]*/)libpachisi%.so"))
]]

-- Plays a game with nothing but the module under a prefix. Returns where the library came from.
local function play_from(prefix)
  return shell(
    "cd / && LUA_PATH=%s LUA_CPATH= luajit -e %s",
    prefix .. "/share/lua/5.1/?.lua",
    PLAY
  )
end

local function assert_under(prefix, path)
  local real = shell("cd %s && pwd -P", prefix):gsub("\n", "/")
  assert.equal(real, path:sub(1, #real))
end

describe("meson install", function()
  local prefix

  lazy_setup(function()
    shell("meson install -C %s --no-rebuild --destdir %s/stage", support.build, scratch)
    prefix =
      shell("find %s/stage -name pachisi.lua", scratch):match("^(.*)/share/lua/5.1/pachisi.lua\n$")
  end)

  it("gives a module that finds its own library, wherever the tree is put", function()
    assert_under(prefix, play_from(prefix))
    local moved = scratch .. "/another place"
    shell("cp -a %s %s", prefix, moved)
    assert_under(moved, play_from(moved))
  end)

  it("gives a module that says where it looked for a missing library", function()
    local broken = scratch .. "/broken"
    shell("cp -a %s %s", prefix, broken)
    shell("echo %s >%s/share/lua/5.1/pachisi/location.lua", 'return {"../lost.so"}', broken)
    assert.error_matches(function()
      play_from(broken)
    end, "pachisi cannot load its C library:%s+[^\n]*/broken/[^\n]*lost%.so")
  end)

  it("gives a module that tells plain Lua what is missing", function()
    assert.matches(
      "pachisi needs the ffi library of LuaJIT",
      shell(
        "LUA_PATH=%s lua5.1 -e %s",
        prefix .. "/share/lua/5.1/?.lua",
        'print(pcall(require, "pachisi"))'
      )
    )
  end)
end)

describe("luarocks make #rock", function()
  it("gives a module with a library of its own", function()
    local tree = scratch .. "/rocks"
    shell(
      "cd %s && luarocks --lua-version=5.1 --tree %s make lib/bindings/lua/*.rockspec",
      support.source,
      tree
    )
    assert_under(tree, play_from(tree))
  end)
end)
