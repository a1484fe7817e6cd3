-- A game's methods that give a verdict and change nothing.

local arguments = require "pachisi.arguments"
local calls = require "pachisi.calls"
local failure = require "pachisi.failure"
local handle = require "pachisi.handle"
local library = require "pachisi.library"
local move = require "pachisi.move"
local notes = require "pachisi.notes"
local outputs = require "pachisi.outputs"

local C, constants = library.C, library.constants

---@class pachisi.Game
local Game = {}

local VERDICTS = {
  legal = constants.OK,
  illegal = constants.ERROR_ILLEGAL,
  ambiguous = constants.ERROR_AMBIGUOUS,
}

---@param seat any
---@return integer
local function actor(seat)
  return type(seat) == "nil" and constants.SEAT_NONE or arguments.seat(seat)
end

---@class pachisi.Claim
---@field seat? pachisi.Seat
---@field capture? boolean
---@field pair? boolean

local capture, pair = arguments.flag(constants.MOVE_CAPTURE), arguments.flag(constants.MOVE_PAIR)
local CHAIN_OPTIONS = { seat = arguments.seat, capture = capture, pair = pair }
local MOVE_OPTIONS =
  { seat = arguments.seat, capture = capture, pair = pair, value = arguments.step_or_value }

---@param options any
---@param checkers table<string, function>
---@return integer seat
---@return integer flags
---@return integer value
local function claim_of(options, checkers)
  local claim = arguments.options(options, checkers)
  local flags = (claim.capture or 0) + (claim.pair or 0)
  return claim.seat or constants.SEAT_NONE, flags, claim.value or 0
end

---@param event any
---@return string
local function text_of(event)
  return move.numbers[event] and event.text or arguments.data(event, "event")
end

---@param text string
---@return pachisi.Move
function Game:parse_move(text)
  return move.of(calls.read_move(self, arguments.data(text, "move")))
end

---@param event string
---@return true
function Game:judge(event)
  arguments.data(event, "event")
  return calls.check(self, C.pachisi_game_judge, event, #event)
end

---The whole verdict, legal or not. Only an event that cannot be read fails.
---@param event pachisi.Move|string
---@return pachisi.Details|{is_legal: boolean}
function Game:verdict(event)
  local text = text_of(event)
  local found, fault = calls.try(handle.extras(self), function(err)
    local is_legal = C.pachisi_game_judge(self._handle, text, #text, err) == constants.OK
    return is_legal and notes.details(err)
  end)
  if fault and not VERDICTS[fault.status] then
    failure.throw(fault)
  end
  found = found or fault
  found.is_legal, found.grounds = not fault, found.grounds or {}
  return found
end

---A legal act gives its details, since a last ground may say on what past that hangs.
---@param changes string options in place of the game's own, or a rule set from a preset on
---@param event pachisi.Move|string
---@return pachisi.Details
function Game:judge_with(changes, event)
  changes, event = arguments.text(changes, "changes"), text_of(event)
  return calls.or_throw(self, function(err)
    local status = C.pachisi_game_judge_with(self._handle, changes, event, #event, err)
    return status == constants.OK and notes.details(err)
  end)
end

---@param value integer
---@param seat? pachisi.Seat
---@return true
function Game:judge_throw(value, seat)
  seat, value = actor(seat), arguments.step_or_value(value, "value")
  return calls.check(self, C.pachisi_game_judge_throw, seat, value)
end

---@param from integer
---@param to integer
---@param options? pachisi.Claim|{value?: integer}
---@return pachisi.Move
function Game:judge_move(from, to, options)
  from, to = arguments.step_or_value(from, "step"), arguments.step_or_value(to, "step")
  local seat, flags, value = claim_of(options, MOVE_OPTIONS)
  local out = library.array("pachisi_move", 1)
  calls.check(self, C.pachisi_game_judge_move, seat, from, to, value, flags, out)
  return move.of(out[0])
end

---@param from integer
---@param to integer
---@param options? pachisi.Claim
---@return pachisi.Move[] moves to play in turn
function Game:judge_chain(from, to, options)
  from, to = arguments.step_or_value(from, "step"), arguments.step_or_value(to, "step")
  local seat, flags = claim_of(options, CHAIN_OPTIONS)
  local room = constants.MOVES_MAX
  local out = library.array("pachisi_move", room)
  local count = calls.or_throw(self, function(err)
    return C.pachisi_game_judge_chain(self._handle, seat, from, to, flags, out, room, err)
  end)
  return outputs.times(count, function(index)
    return move.of(out[index])
  end)
end

---@param from integer
---@param options? {pair?: boolean}
---@return integer[] steps
function Game:destinations(from, options)
  from = arguments.step(from)
  local flags = arguments.options(options, { pair = pair }).pair or 0
  return outputs.integers(function(game, out, capacity)
    return C.pachisi_game_destinations(game, from, flags, out, capacity)
  end, self._handle)
end

---@param seat? pachisi.Seat
---@return true
function Game:judge_pass(seat)
  return calls.check(self, C.pachisi_game_judge_pass, actor(seat))
end

---@param seat? pachisi.Seat
---@return true
function Game:judge_resign(seat)
  return calls.check(self, C.pachisi_game_judge_resign, actor(seat))
end

---@param seat pachisi.Seat
---@param piece integer
---@param value? integer
---@return true
function Game:judge_piece(seat, piece, value)
  value = type(value) == "nil" and 0 or arguments.step_or_value(value, "value")
  local owner, index = arguments.seat(seat), arguments.piece(piece)
  -- C's own message would count the pieces from 0.
  failure.check(C.pachisi_game_step(self._handle, owner, index), "that seat is not in play")
  return calls.check(self, C.pachisi_game_judge_piece, owner, index, value)
end

---@param event string
---@param wanted "legal"|"illegal"|"ambiguous"
---@return string[]
function Game:alternatives(event, wanted)
  arguments.data(event, "event")
  local status = VERDICTS[wanted]
    or arguments.refuse(wanted, "verdict", '"legal", "illegal" or "ambiguous"')
  Game.verdict(self, event)

  return outputs.words(function(game, out, capacity)
    return C.pachisi_game_alternatives(game, event, #event, status, out, capacity)
  end, self._handle)
end

return Game
