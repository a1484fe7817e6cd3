-- C's buffers, bits and numbers as Lua's values.

local check = require("pachisi.failure").check
local library = require "pachisi.library"

local C, constants = library.C, library.constants

---@class pachisi.Piece
---@field seat pachisi.Seat
---@field piece integer 1 to 4

---A C function that writes what it knows of a subject, such as a game, into a buffer.
---@alias pachisi.Fill fun(subject: any, out: pachisi.Array, capacity: integer): integer

local outputs = {}

local SEATS, PIECES = constants.SEAT_NONE, 4

---@param item string a C type
---@param capacity integer enough for most
---@param fill pachisi.Fill
---@param subject any
---@param cause? string
---@return pachisi.Array buffer
---@return integer count
local function filled(item, capacity, fill, subject, cause)
  local buffer = library.array(item, capacity)
  local count = check(fill(subject, buffer, capacity), cause)
  if count >= capacity then
    return filled(item, count + 1, fill, subject, cause)
  end
  return buffer, count
end

---@param fill pachisi.Fill
---@param subject any
---@param cause? string
---@return string
function outputs.text(fill, subject, cause)
  return library.string(filled("char", 128, fill, subject, cause))
end

---A text that is a list with spaces between its items. Such lists are slow to make, so it has room
---enough the first time.
---@param fill pachisi.Fill
---@param subject any
---@return string[]
function outputs.words(fill, subject)
  local words = {}
  for word in library.string(filled("char", 65536, fill, subject)):gmatch("%S+") do
    words[#words + 1] = word
  end
  return words
end

---Makes the reader of lists of a C type.
---@generic T
---@param item string
---@param convert fun(number: number): T
---@return fun(fill: pachisi.Fill, subject: any, cause?: string): T[]
function outputs.list_of(item, convert)
  return function(fill, subject, cause)
    local buffer, count = filled(item, 16, fill, subject, cause)
    local list = {}
    for index = 1, count do
      list[index] = convert(buffer[index - 1])
    end
    return list
  end
end

outputs.integers = outputs.list_of("int", tonumber)
outputs.doubles = outputs.list_of("double", tonumber)

---What C counts from 0 and ends with NULL, as a list.
---@generic T
---@param item fun(index: integer): T?
---@return T[]
function outputs.until_nil(item)
  local list, found = {}, item(0)
  while found do
    list[#list + 1] = found
    found = item(#list)
  end
  return list
end

---What C counts from 0, as a list.
---@generic T
---@param count integer
---@param item fun(index: integer): T
---@return T[]
function outputs.times(count, item)
  local list = {}
  for index = 1, count do
    list[index] = item(index - 1)
  end
  return list
end

---@param bits integer
---@param index integer
---@return boolean
function outputs.has_bit(bits, index)
  return bits % 2 ^ (index + 1) >= 2 ^ index
end

---@param throw integer the value of a throw of dice, such as 156
---@return integer[]
function outputs.faces(throw)
  local faces = {}
  for digit in ("%d"):format(throw):gmatch(".") do
    faces[#faces + 1] = tonumber(digit)
  end
  return faces
end

---@param seat integer
---@return pachisi.Seat
function outputs.seat(seat)
  return library.string(C.pachisi_seat_name(seat))
end

---@generic T
---@param list T[] in seat order
---@return table<pachisi.Seat, T>
function outputs.by_seat(list)
  local keyed = {}
  for index, item in ipairs(list) do
    keyed[outputs.seat(index - 1)] = item
  end
  return keyed
end

---@param set integer
---@return pachisi.Seat[]
function outputs.seats(set)
  local seats = {}
  for seat = 0, SEATS - 1 do
    if outputs.has_bit(set, seat) then
      seats[#seats + 1] = outputs.seat(seat)
    end
  end
  return seats
end

---@param seat integer
---@param index integer from 0; negative if there is no piece
---@return pachisi.Piece?
function outputs.piece(seat, index)
  return index >= 0 and { seat = outputs.seat(seat), piece = index + 1 } or nil
end

---@param set integer
---@return pachisi.Piece[]
function outputs.pieces(set)
  local pieces = {}
  for index = 0, SEATS * PIECES - 1 do
    if outputs.has_bit(set, index) then
      pieces[#pieces + 1] = outputs.piece(math.floor(index / PIECES), index % PIECES)
    end
  end
  return pieces
end

---The names of a family of constants, by number: that of `EFFECT_TURN_ENDS` is "turn_ends".
---@param family string
---@param prefix? string for each name
---@return table<integer, string>
function outputs.names_of(family, prefix)
  local names = {}
  for name, number in pairs(constants) do
    local member = name:match("^" .. family .. "_(.+)")
    if member then
      names[number] = (prefix or "") .. member:lower()
    end
  end
  return names
end

---Makes the reader of a family of flags, which gives a boolean under each name.
---@param family string
---@param prefix? string for each name
---@return fun(bits: integer): table<string, boolean>
function outputs.flags_of(family, prefix)
  local names = outputs.names_of(family, prefix)
  return function(bits)
    local flags = {}
    for mask, name in pairs(names) do
      flags[name] = bits % (2 * mask) >= mask
    end
    return flags
  end
end

outputs.effects = outputs.flags_of("EFFECT")

return outputs
