-- What all the ways of making a game share: their options, faults and warnings.

local arguments = require "pachisi.arguments"
local calls = require "pachisi.calls"
local failure = require "pachisi.failure"
local handle = require "pachisi.handle"
local language = require "pachisi.language"
local library = require "pachisi.library"
local notes = require "pachisi.notes"

local C, constants = library.C, library.constants

---@class pachisi.GameOptions
---@field seed? pachisi.Uint64
---@field language? string

---@class pachisi.ReadOptions: pachisi.GameOptions
---@field rules? string
---@field other_rules? boolean
---@field audit? boolean
---@field partial? boolean

local reading = {}

reading.OPTIONS = {
  seed = arguments.uint64,
  language = language.tag,
  rules = arguments.text,
  other_rules = arguments.flag(constants.READ_OTHER_RULES),
  audit = arguments.flag(constants.READ_AUDIT),
  partial = arguments.flag(constants.READ_PARTIAL),
}

---@param given table options that have been checked
---@return integer
function reading.flags(given)
  return (given.other_rules or 0) + (given.audit or 0) + (given.partial or 0)
end

---@param fault pachisi.Details
---@return string
local function located(fault)
  return (fault.line and ("line %d, column %d: "):format(fault.line, fault.column) or "")
    .. fault.message
end

---@param fault pachisi.Details
function reading.throw(fault)
  failure.throw(fault, located(fault))
end

---@param given table options that have been checked
---@param make fun(err: pachisi.Pointer): pachisi.Pointer?
---@return pachisi.Game? game nil if `make` gives neither a game nor a fault
---@return string? message of the fault in a record that was read in part
---@return pachisi.Details?
function reading.game(given, make)
  local game, fault = calls.try(given, function(err)
    local pointer = make(err)
    if pointer == nil then
      return nil
    end
    if given.seed then
      C.pachisi_game_set_seed(pointer, given.seed)
    end
    local extras = { language = given.language }
    local made = handle.adopt(pointer, extras)
    extras.warnings = notes.list(err)
    return made
  end)
  if not game then
    return fault and reading.throw(fault)
  end
  if fault then
    return game, located(fault), fault
  end
  return game
end

return reading
