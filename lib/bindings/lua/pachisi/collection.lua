-- Files of many games, and the rules that fit one.

local arguments = require "pachisi.arguments"
local calls = require "pachisi.calls"
local failure = require "pachisi.failure"
local library = require "pachisi.library"
local outputs = require "pachisi.outputs"
local reading = require "pachisi.reading"

local C = library.C

---@alias pachisi.Source string|{read: fun(self: any, bytes: integer): string?, string?}

---@class pachisi
local pachisi = {}

local PART_BYTES = 65536

local new_reader, state_of

---@param reader any
local function close(reader)
  local state = state_of(reader)
  if state._handle ~= nil and not library.unloading then
    C.pachisi_reader_free(state._handle)
    state._handle = nil
  end
end

new_reader, state_of = library.class { __gc = close }

---@param source any
---@return boolean
local function can_read(source)
  return type(source.read) == "function"
end

---@param source any
---@return boolean
local function is_closed_love_file(source)
  return source:typeOf("File") and not source:isOpen()
end

---@param source any
---@return fun(): string the next part, and "" at the end
local function parts_of(source)
  if type(source) == "string" then
    local given = 0
    return function()
      given = given + PART_BYTES
      return source:sub(given - PART_BYTES + 1, given)
    end
  end
  if select(2, pcall(can_read, source)) ~= true then
    arguments.refuse(source, "source", "file or its contents")
  end
  -- LÖVE would open a closed File afresh for each read, and so never reach its end.
  local is_ours = select(2, pcall(is_closed_love_file, source)) == true
  return function()
    if is_ours and not source:isOpen() then
      local opened, cause = source:open("r")
      if not opened then
        error("cannot read the games: " .. tostring(cause), 3)
      end
    end
    local part, cause = source:read(PART_BYTES)
    if type(part) ~= "string" and (part or cause) then
      error("cannot read the games: " .. tostring(part and "`read` gave no string" or cause), 3)
    end
    if is_ours and (part or "") == "" then
      source:close()
    end
    return part or ""
  end
end

---@param reader any
---@param given pachisi.ReadOptions
---@return pachisi.Game? game nil, with no message, if the reader has none to give
---@return string? message
---@return pachisi.Details?
local take = failure.protect(function(reader, given)
  local out = library.array("pachisi_game *", 1)
  return reading.game(given, function(err)
    C.pachisi_reader_next(state_of(reader)._handle, out, err)
    return out[0]
  end)
end)

---@param reader any
---@param part string
local feed = failure.protect(function(reader, part)
  return failure.check(C.pachisi_reader_feed(state_of(reader)._handle, part, #part))
end)

---What stops the reading is raised, as by `io.lines`: a loop would take nil for the file's end.
---@param source pachisi.Source
---@param options? pachisi.ReadOptions
---@return fun(): integer?, pachisi.Game?, string?, pachisi.Details?
function pachisi.read_games(source, options)
  local next_part, given = parts_of(source), arguments.options(options, reading.OPTIONS)
  local pointer, fault = calls.try(given, function(err)
    return C.pachisi_reader_new(given.rules, reading.flags(given), err)
  end)
  local reader = fault and failure.throw(fault) or new_reader(pointer)
  local number, has_ended = 0, false

  return function()
    while state_of(reader)._handle ~= nil do
      local game, message, details = take(reader, given)
      if details and (details.status == "memory" or library.unloading) then
        error(message, 2)
      elseif game or message then
        number = number + 1
        return number, game, message, details
      elseif has_ended then
        close(reader)
      else
        local part = next_part()
        assert(feed(reader, part))
        has_ended = part == ""
      end
    end
  end
end

local FIT_OPTIONS = {
  language = reading.OPTIONS.language,
  number = function(value, name)
    return arguments.integer(value, name, 1)
  end,
}

---The rules under which all of a file's game is legal, whatever rules it names.
---@param data string
---@param options? {number?: integer, language?: string} the games are numbered from 1
---@return string[]
function pachisi.fit_rules(data, options)
  arguments.data(data, "data")
  local given = arguments.options(options, FIT_OPTIONS)
  return outputs.words(function(index, out, capacity)
    local length, fault = calls.try(given, function(err)
      return C.pachisi_fit_rules(data, #data, index, out, capacity, err)
    end)
    return fault and reading.throw(fault) or length
  end, (given.number or 1) - 1)
end

return pachisi
