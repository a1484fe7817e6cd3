-- Plays examples/love through its own callbacks, from the position that love_spec.lua gives.

dofile(package.searchpath("main", os.getenv("LUA_PATH")))

local layout = require "layout"
local match = require "match"

local function click(spots, wanted)
  for _, spot in ipairs(spots) do
    if wanted(spot) then
      return love.mousepressed(spot.x + 1, spot.y + 1)
    end
  end
  error("there is nothing to click")
end

local function press(label)
  click(layout.buttons(), function(button)
    return button.label == label and button.act
  end)
end

local function click_move(move)
  click(layout.pieces(), function(piece)
    return piece.seat == match.game:mover() and piece.step == move.from
  end)
  love.draw()
  click(layout.targets(), function(target)
    return target.move == move
  end)
end

local function try_the_first_move()
  local before = match.game:position()
  click(layout.pieces(), function(piece)
    return piece.seat == "East"
  end)
  assert(not match.chosen and match.note:find("^rule 5"), match.note)
  love.keypressed("h")
  assert(match.note:find("^Hint"), match.note)
  match.choose(nil)

  click_move(match.game:parse_move("70-76"))
  love.update(0.2)
  assert(match.travel and match.game:position() == before, "the piece did not travel")
  love.update(10)
  assert(match.game:event(-1).text == "70-76")
  press("Undo")
  assert(match.game:position() == before)
end

local function act()
  local move = match.game:choose("greedy", 0)
  if not move then
    press("Throw")
  elseif move.is_pass then
    press("Pass")
  else
    click_move(move)
  end
end

function love.run()
  love.load({ unpack(arg, 2) })
  try_the_first_move()
  for _ = 1, 5000 do
    if match.awaits_you() then
      act()
    end
    love.update(1)
  end
  love.draw()
  assert(match.game:is_over(), "the game did not end")
  press("New game")
  assert(match.game:event_count() == 0)
  print("finished by clicks")
  return function()
    return 0
  end
end
