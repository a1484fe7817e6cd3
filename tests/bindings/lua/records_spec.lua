-- Warnings, comments and files of many games.

local pachisi = require "pachisi"
local support = require "support"

local failure = support.failure

local GOOD, FAULTY = '[First "S"]\nS 2 0-2\n\n', '[First "S"]\nS 2 0-2\nE 3 0-4\n\n'
local DOUBTFUL = '[Variant "ours"]\n' .. GOOD

describe("the rules that fit", function()
  it("are those of a game of a file, or else its fault", function()
    local file = '[First "S"] S 3 50-53\n\n[First "S"] S 1+2+5 6-14'
    assert.same({ "chaupar", "chausar" }, pachisi.fit_rules(file, { number = 2 }))
    local fault = failure(pachisi.fit_rules(file))
    assert.same({ "no-piece", "standard" }, { fault.code, fault.grounds[1].facts.rules })
    assert.equal("no-such-game", failure(pachisi.fit_rules(file, { number = 3 })).code)
  end)
end)

describe("a reader's warnings", function()
  it("stay with the game, and are no failure", function()
    for _, read in ipairs { pachisi.read, pachisi.from_record } do
      local game, message = read(DOUBTFUL)
      local warnings = game:warnings()
      assert.same({ 1, 1 }, { #warnings, warnings[1].line, message })
      assert.matches("Variant", warnings[1].message)
      assert.equal("idle-tag", warnings[1].code)
      assert.same({}, read(GOOD):warnings())
    end
  end)

  it("come with a fault that they may explain", function()
    local details = failure(pachisi.read('[Variant "ours"]\n' .. FAULTY))
    assert.equal("idle-tag", details.grounds[#details.grounds].code)
  end)

  it("are those of the last text that was applied", function()
    local game = pachisi.read(DOUBTFUL)
    assert(game:apply("3 {caf\233}"))
    assert.same({ 1, "comment-encoding" }, { #game:warnings(), game:warnings()[1].code })
    assert(game:apply("0-3"))
    assert.same({}, game:warnings())
  end)
end)

describe("a record", function()
  it("can be replayed under other rules", function()
    local record = '[Rules "lap=no"]\n' .. GOOD
    assert.equal("impossible", failure(pachisi.read(record, { rules = "pass=no" })).status)
    assert.equal("pass=no", pachisi.read(record, { rules = "pass=no", other_rules = true }):rules())
  end)
end)

describe("a comment", function()
  it("stays with its event", function()
    local game, text = pachisi.read(GOOD), "{शाबाश}\n" .. ("x"):rep(500)
    assert(game:set_comment(0, "Diwali") and game:set_comment(-1, text))
    assert(game:undo() and game:redo())
    for _, copy in ipairs { game, game:clone(), (pachisi.read(game:record())) } do
      assert.same({ "Diwali", nil, text }, { copy:comment(0), copy:comment(1), copy:comment(2) })
      assert.equal(text, copy:event(2).comment)
    end
    assert(game:set_comment(2, nil))
    assert.is_nil(game:comment(2))
  end)

  it("is refused for an event that is not there, or text that cannot be kept", function()
    local game = pachisi.read(GOOD)
    for _, index in ipairs { 3, -3, 0.5, "0" } do
      failure(game:comment(index))
      failure(game:set_comment(index, "lost"))
    end
    assert.matches("NUL", failure(game:set_comment(1, "a\0b")).message)
    assert.equal("argument", failure(game:set_comment(1, "\255")).status)
    assert.equal("limit", failure(game:set_comment(1, ("x"):rep(65536))).status)
    assert.is_nil(game:comment(0))
  end)
end)

describe("a file of many games", function()
  local function summary(source, options)
    local seen = {}
    for number, game, message in assert(pachisi.read_games(source, options)) do
      seen[number] = (game and game:event_count() or "none")
        .. (message and ", " .. message:match("^line %d+") or "")
        .. (game and #game:warnings() > 0 and ", warned" or "")
    end
    return seen
  end

  it("gives each, and a faulty one hides no other", function()
    local text = GOOD .. FAULTY .. DOUBTFUL
    local file = io.tmpfile()
    assert(file:write(text) and file:seek("set"))
    assert.same({ "2", "none, line 6", "2, warned" }, summary(file))
    file:close()
    assert.same({ "2", "3, line 6", "2, warned" }, summary(text, { partial = true }))
    assert.same({}, summary(""))
  end)

  it("may be bytes, cut anywhere", function()
    local data, given = pachisi.read(GOOD):bytes() .. pachisi.new():bytes(), 0
    local trickle = {}
    function trickle.read()
      given = given + 1
      return data:sub(given, given)
    end
    assert.same({ "2", "0" }, summary(trickle))
  end)

  it("may be a string of more than one part", function()
    local long = '[Note "' .. ("x"):rep(4000) .. '"]\n' .. GOOD
    assert.same(("2"):rep(40), table.concat(summary(long:rep(40))))
  end)

  it("raises an error if it cannot be read to its end", function()
    local folder = assert(io.open("/"))
    assert.error_matches(function()
      summary(folder)
    end, "cannot read the games: .*directory")
    folder:close()
  end)

  it("refuses a bad source or bad options at once", function()
    assert.matches("^bad source", failure(pachisi.read_games(nil)).message)
    assert.matches("^bad source", failure(pachisi.read_games {}).message)
    assert.equal("castle", failure(pachisi.read_games(GOOD, { rules = "casle=share" })).suggestion)
  end)

  it("is read in memory that does not grow with it", function()
    local program = [[
      local part = ('[Note "' .. ("x"):rep(4000) .. '"]\n[First "S"]\nS 2 0-2\n\n'):rep(20)
      local endless = {read = function() collectgarbage() return part end}
      for number, game in require("pachisi").read_games(endless) do
        if number % 700 == 100 then
          print(game and io.open("/proc/self/status"):read("*a"):match("VmHWM:%s*(%d+)"))
        end
        if number == 800 then break end
      end
    ]]
    local early, late = support.shell("%s -e %s", support.lua, program):match("^(%d+)\n(%d+)\n$")
    -- In kilobytes, of which 2,800 are read in between.
    assert.is_true(late - early < 1000, late - early)
  end)
end)
