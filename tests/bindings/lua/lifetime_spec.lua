local pachisi = require "pachisi"
local support = require "support"

local function luajit(program)
  return support.shell(
    "MALLOC_PERTURB_=165 luajit -e %s",
    'local pachisi = require "pachisi" ' .. program
  )
end

describe("random calls", function()
  it("neither crash nor leak, and reach every function of the library", function()
    local reached = ""
    for seed = 1, 3 do
      reached = reached .. support.shell("luajit %s/random_calls.lua %s 8000", support.here, seed)
    end
    local exports = support.shell("nm -D --defined-only %s/lib/libpachisi.so", support.build)
    local missed = {}
    for name in exports:gmatch(" T (pachisi_[%w_]+)") do
      missed[#missed + 1] = not reached:find(name .. "\n", 1, true) and name or nil
    end
    assert.matches(" T pachisi_game_new", exports)
    assert.same({}, missed)
  end)
end)

describe("a game", function()
  it("can be closed twice, and raises an error if it is used then", function()
    local game = pachisi.new()
    assert.is_true(game:close())
    assert.is_true(game:close())
    assert.equal("closed game", tostring(game))
    local _, message = pcall(function()
      game:is_over()
    end)
    assert.matches("lifetime_spec.lua:%d+: attempt to use a closed game", message)
    assert.equal("argument", support.failure(pachisi.new():copy_position(game)).status)
  end)

  it("raises an error for a dot in place of a colon", function()
    assert.error_matches(function()
      pachisi.new().roll()
    end, "as in game:roll()", 1, true)
  end)

  it("is told from its own type, in a loop that LuaJIT compiles too", function()
    luajit [[
      local game = pachisi.new()
      local its_type = require("ffi").typeof(game)
      for _ = 1, 1000 do
        assert(select(3, game:copy_position(its_type)).status == "argument")
        assert(select(2, pcall(game.phase, its_type)):find("a game expected"))
        assert(select(2, pcall(game.close, its_type)):find("a game expected"))
      end
    ]]
  end)

  it("outlives a call during which a finalizer closes it", function()
    luajit [[
      local start = pachisi.new(nil, {seed = 1})
      start:apply("2 3 4 5 25")
      local expected = start:steps("West")[1] .. start:event(5).text .. #start:throws()
      collectgarbage("setpause", 0)
      for _ = 1, 300 do
        local game = start:clone()
        getmetatable(newproxy(true)).__gc = function() game:close() end
        repeat
          local open, seen = pcall(function()
            return game:steps("West")[1] .. game:event(5).text .. #game:throws()
          end)
          assert(open and seen == expected or seen:find("closed game"), seen)
        until not open
      end
    ]]
  end)

  it("can be used by finalizers that run as the interpreter exits", function()
    assert.equal(
      "the interpreter is closing\n",
      support.shell(
        "luajit -e %s",
        [[
      early = newproxy(true)
      local pachisi = require "pachisi"
      games, makers = {pachisi.new()}, {}
      for index = 1, 100 do
        makers[index] = require("ffi").gc(require("ffi").new("int[1]"), function()
          games[#games + 1] = pachisi.new()
        end)
      end
      getmetatable(early).__gc = function()
        for _, game in ipairs(games) do
          assert(not pcall(game.position, game) and game:close())
        end
        print((select(2, pachisi.new())))
      end
    ]]
      )
    )
  end)

  it("is collected soon enough that dropped games do not pile up", function()
    local kilobytes = luajit [[
      local game = pachisi.new()
      game:play_out("random", {seed = 1})
      for _ = 1, 30000 do game:clone() end
      print(io.open("/proc/self/status"):read("*a"):match("VmHWM:%s*(%d+)"))
    ]]
    assert.is_true(tonumber(kilobytes) < 50000, kilobytes)
  end)

  it("survives a reload of the module", function()
    assert.equal(
      "throw\tthrow\n",
      luajit [[
      local old = pachisi.new()
      for name in pairs(package.loaded) do
        if name:find("^pachisi") then package.loaded[name] = nil end
      end
      pachisi = require "pachisi"
      collectgarbage()
      print(old:phase(), pachisi.new():phase())
    ]]
    )
  end)
end)
