-- A game's methods that tell of its rules and position.

local arguments = require "pachisi.arguments"
local calls = require "pachisi.calls"
local check = require("pachisi.failure").check
local library = require "pachisi.library"
local outputs = require "pachisi.outputs"

local C, constants = library.C, library.constants

---@class pachisi.Throw
---@field mouths? integer
---@field faces? integer[]
---@field value integer
---@field again boolean
---@field enter boolean
---@field step boolean
---@field numerator integer
---@field denominator integer

---@class pachisi.Game
local Game = {}

local PHASES = outputs.names_of("PHASE")
local SVG_OPTIONS = { labels = arguments.flag(constants.SVG_LABELS), viewer = arguments.seat }
local OVER, UNSEATED = "the game is over", "the rules leave that seat empty"
local throw_flags = outputs.flags_of("THROW")

---@return "throw"|"move"|"over"
function Game:phase()
  return PHASES[C.pachisi_game_phase(self._handle)]
end

---@return boolean
function Game:is_over()
  return C.pachisi_game_phase(self._handle) == constants.PHASE_OVER
end

---@return pachisi.Seat
function Game:seat()
  return outputs.seat(check(C.pachisi_game_seat(self._handle), OVER))
end

---@return pachisi.Seat
function Game:mover()
  return outputs.seat(check(C.pachisi_game_mover(self._handle), OVER))
end

---@param seat pachisi.Seat
---@return integer[]
function Game:steps(seat)
  local index = arguments.seat(seat)
  return outputs.times(4, function(piece)
    return check(C.pachisi_game_step(self._handle, index, piece), "that seat is not in play")
  end)
end

---@param get function
---@return fun(self: pachisi.Game): pachisi.Seat[]
local function seats_getter(get)
  return function(self)
    return outputs.seats(get(self._handle))
  end
end

Game.seats = seats_getter(C.pachisi_game_seats)
Game.winners = seats_getter(C.pachisi_game_winners)
Game.free_entry = seats_getter(C.pachisi_game_free_entry)
Game.captured = seats_getter(C.pachisi_game_captured)
Game.opening = seats_getter(C.pachisi_game_opening)

---@return pachisi.Piece[]
function Game:stranded()
  return outputs.pieces(C.pachisi_game_stranded(self._handle))
end

---@param step integer
---@return boolean
function Game:is_castle(step)
  return C.pachisi_game_is_castle(self._handle, arguments.step(step)) == 1
end

---@param seat pachisi.Seat
---@return integer?
function Game:opening_throw(seat)
  local value = C.pachisi_game_opening_throw(self._handle, arguments.seat(seat))
  return value > 0 and value or nil
end

---@param seat pachisi.Seat
---@return integer
function Game:side(seat)
  return check(C.pachisi_game_side(self._handle, arguments.seat(seat)), UNSEATED) + 1
end

---@param seat pachisi.Seat
---@return integer
function Game:player(seat)
  return check(C.pachisi_game_player(self._handle, arguments.seat(seat)), UNSEATED) + 1
end

---@param seat pachisi.Seat
---@return integer? place from 1; nil while it is open
function Game:place(seat)
  local place = check(C.pachisi_game_place(self._handle, arguments.seat(seat)), UNSEATED)
  return place > 0 and place or nil
end

---@return boolean whether the other seats play on for their places once one is home
function Game:plays_for_places()
  return check(C.pachisi_game_plays_for_places(self._handle)) == 1
end

---@return integer[]
function Game:hand()
  return outputs.integers(C.pachisi_game_hand, self._handle)
end

---@return integer
function Game:owed()
  return C.pachisi_game_owed(self._handle)
end

---@return integer
function Game:streak()
  return C.pachisi_game_streak(self._handle)
end

---A string, since equal cdata are different keys of a table.
---@return string
function Game:key()
  local out = library.array("uint64_t", 1)
  C.pachisi_game_key(self._handle, out)
  return tostring(out[0]):match("%d+")
end

---@return integer
function Game:cowries()
  return C.pachisi_game_cowries(self._handle)
end

---@return integer
function Game:dice()
  return C.pachisi_game_dice(self._handle)
end

---@return integer[]
function Game:faces()
  return outputs.integers(C.pachisi_game_dice_faces, self._handle)
end

---@return pachisi.Throw[]
function Game:throws()
  local numerator, denominator = library.array("uint64_t", 1), library.array("uint64_t", 1)
  return outputs.times(C.pachisi_game_throw_count(self._handle), function(row)
    local throw = throw_flags(C.pachisi_game_throw_flags(self._handle, row))
    throw.value = C.pachisi_game_throw_value(self._handle, row)
    if Game.dice(self) > 0 then
      throw.faces = outputs.faces(throw.value)
    else
      throw.mouths = row
    end
    C.pachisi_game_throw_odds(self._handle, row, numerator, denominator)
    throw.numerator, throw.denominator = tonumber(numerator[0]), tonumber(denominator[0])
    return throw
  end)
end

---@param name string
---@return string
function Game:option(name)
  arguments.text(name, "option")
  return outputs.text(function(game, out, capacity)
    return C.pachisi_game_option(game, name, out, capacity)
  end, self._handle, "there is no option named " .. name)
end

---@param name string
---@return boolean
function Game:option_matters(name)
  local matters = C.pachisi_game_option_matters(self._handle, arguments.text(name, "option"))
  return check(matters, "there is no option named " .. name) == 1
end

---@return pachisi.Note
function Game:describe_rules()
  return calls.tell(self, function(err)
    C.pachisi_game_describe_rules(self._handle, err)
  end)
end

---@param write pachisi.Fill
---@return fun(self: pachisi.Game): string
local function writer(write)
  return function(self)
    return outputs.text(write, self._handle)
  end
end

Game.rules = writer(C.pachisi_game_to_rules)
Game.position = writer(C.pachisi_game_to_position)
Game.snapshot = writer(C.pachisi_game_to_snapshot)
Game.result = writer(C.pachisi_game_to_result)
Game.record = writer(C.pachisi_game_to_record)
Game.bytes = writer(C.pachisi_game_to_bytes)

---@param options? {labels?: boolean, viewer?: pachisi.Seat}
---@return string
function Game:svg(options)
  local given = arguments.options(options, SVG_OPTIONS)
  local flags = (given.labels or 0) + (given.viewer or 0) * constants.SVG_VIEWER
  return outputs.text(function(game, out, capacity)
    return C.pachisi_game_to_svg(game, flags, out, capacity)
  end, self._handle)
end

return Game
