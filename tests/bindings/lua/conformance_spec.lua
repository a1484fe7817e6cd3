local pachisi = require "pachisi"
local support = require "support"

local function verdict(game, event)
  local legal, _, details = game:judge(event)
  if legal then
    return "legal"
  elseif details.status == "ambiguous" then
    return "ambiguous " .. support.texts(details.moves)
  end
  return ("%s %s %s"):format(details.status, details.rule, details.reason)
end

local function answer(start, events, question)
  local rules = start:match("^new ?(.*)")
  local game, message, details = (rules and pachisi.new or pachisi.from_position)(rules or start)
  if not game then
    return (details.status == "syntax" or details.status == "impossible") and "refused" or message
  end
  assert(events == "-" or game:apply(events))

  if question == "moves" then
    return #game:moves() > 0 and support.texts(game:moves()) or "-"
  end
  local event = question:match("^judge (.+)")
  return event and verdict(game, event) or game[question](game)
end

describe("the conformance data", function()
  for path in support.shell("ls %s/tests/conformance/*.tsv", support.source):gmatch("[^\n]+") do
    it(path:match("[^/]+$"), function()
      local cases = 0
      for line in io.lines(path) do
        if line:find("^[^#]") then
          local name, start, events, question, expected =
            line:match("^(.-)\t(.-)\t(.-)\t(.-)\t(.*)$")
          assert.equal(expected, answer(start, events, question), name)
          cases = cases + 1
        end
      end
      assert.is_true(cases > 0)
    end)
  end
end)
