-- The life of a game: it is freed once, and never while a call is using it.

local failure = require "pachisi.failure"
local ffi = require "ffi"
local library = require "pachisi.library"

local C = library.C

---@class pachisi.Game
---@field package _handle ffi.cdata*
---@field package _calls integer how many are under way
---@field package _closed boolean

local handle = {}

-- The collector paces itself by the memory that it can see, so the ballast stands in for C's.
local Game = ffi.typeof [[
  struct { pachisi_game *_handle; int _calls; bool _closed; char _ballast[1024]; }
]]
local methods = {}
handle.methods = methods

---`ffi.istype` also holds of the type itself, which `tonumber` alone turns into a number. Do not
---look for a field instead: LuaJIT can crash when it compiles the reading of a type's field.
---@param value any
---@return boolean
local function is_game(value)
  return type(value) == "cdata" and ffi.istype(Game, value) and not tonumber(value)
end

---@param value any
---@return boolean
function handle.is_open(value)
  return is_game(value) and not value._closed and not library.unloading
end

---Raised, as for a file, since `while not game:is_over()` would take nil for an answer.
---@param value any
---@param name string
local function raise_misuse(value, name)
  if is_game(value) then
    error("attempt to use a closed game", 3)
  end
  error(("a game expected: call its methods with a colon, as in game:%s()"):format(name), 3)
end

---A finalizer can close a game in the middle of a call, which then frees it on leaving.
---@param game pachisi.Game
local function free_if_unused(game)
  if game._closed and game._calls == 0 and game._handle ~= nil then
    C.pachisi_game_free(game._handle)
    game._handle = nil
  end
end

---@param game pachisi.Game
local function close(game)
  game._closed = true
  free_if_unused(game)
end

---@param game pachisi.Game
---@param ... any
---@return any ...
local function leave(game, ...)
  game._calls = game._calls - 1
  free_if_unused(game)
  return ...
end

---Calls `body(game, ...)` as `pcall` does, with an open game held for as long as that takes.
---@param game pachisi.Game
---@param body function
---@param ... any
---@return boolean succeeded
---@return any ...
function handle.hold(game, body, ...)
  game._calls = game._calls + 1
  return leave(game, pcall(body, game, ...))
end

---@param bodies table<string, function>
function handle.add_methods(bodies)
  for name, body in pairs(bodies) do
    methods[name] = function(self, ...)
      if not handle.is_open(self) then
        raise_misuse(self, name)
      end
      return failure.settle(handle.hold(self, body, ...))
    end
  end
end

---@param pointer ffi.cdata* a new `pachisi_game`, or NULL if there was no memory
---@return pachisi.Game
function handle.adopt(pointer)
  failure.check(pointer == nil and library.constants.ERROR_MEMORY or library.constants.OK)
  return Game(pointer)
end

---@return true
function methods:close()
  if handle.is_open(self) then
    close(self)
  elseif not is_game(self) then
    raise_misuse(self, "close")
  end
  return true
end

ffi.metatype(Game, {
  __gc = close,
  __index = function(_, name)
    return methods[name]
  end,
  __tostring = function(self)
    return handle.is_open(self) and self:position() or "closed game"
  end,
})

return handle
