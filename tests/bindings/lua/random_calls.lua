-- Makes seeded random calls, good and bad, until they have reached each C function that is named.
-- It runs apart from busted, so that a crash is one failed test.
-- Usage: random_calls.lua SEED FUNCTION...

local library = require "pachisi.library"
local support = require "support"

local ffi, unpack = jit and require "ffi", support.unpack

-- Stands between the module and C, to see each handle made, used and freed.
local C, reached, live = library.C, {}, {}
local notes = {} -- The error that owns each.

local function address_of(value)
  if type(value) == "cdata" and not tostring(value):find("char") then
    return tostring(value):match("^cdata<.*%*>: (0x%x+)")
  end
  return type(value) == "userdata" and not getmetatable(value) and tostring(value) or nil
end

library.C = setmetatable({}, {
  __index = function(_, name)
    return function(...)
      reached[name] = true
      for index = 1, select("#", ...) do
        local address = address_of((select(index, ...)))
        if address and not live[notes[address] or address] then
          io.stderr:write(debug.traceback(name .. " was given a freed handle"), "\n")
          os.exit(1)
        end
      end
      if name:find("_free$") then
        live[address_of(...)] = nil
        return C[name](...)
      end
      local result = C[name](...)
      local made = name == "pachisi_reader_next" and select(2, ...)[0] or result
      if address_of(made) and name:find("^pachisi_error_") and address_of((...)) then
        notes[address_of(made)] = address_of((...))
      elseif address_of(made) then
        live[address_of(made)], notes[address_of(made)] = name, nil
      end
      return result
    end
  end,
})

local pachisi = require "pachisi"
local handle = require "pachisi.handle"
local methods = handle.methods

local function pick(list)
  return list[math.random(#list)]
end

local function one_of(...)
  local list = { ... }
  return function()
    return pick(list)
  end
end

local function between(low, high)
  return function()
    return math.random(low, high)
  end
end

local games = {}

local function saved(method)
  return function()
    local done, text = pcall(methods[method], pick(games))
    return math.random(4) == 1 and text:sub(1, math.random(#text)) or done and text
  end
end

local function move(game)
  local done, moves = pcall(methods.moves, math.random(4) == 1 and pick(games) or game)
  return done and moves[1] and pick(moves) or "0-25"
end

local function hostile()
  error("a metamethod was run")
end

-- stylua: ignore
local JUNK = {
  false, true, -1, 0, -0.0, 0.5, 0 / 0, 1 / 0, -1 / 0, 2 ^ 31, 2 ^ 32 + 1, 2 ^ 53, -2 ^ 63, 1e308,
  "", "1", "\0", "South\0", "greedy\0x", "%s%n", "\255\254S", ("9"):rep(5000), {}, {1},
  {seed = 0 / 0}, {[{}] = 1}, {move = true}, print, io.stdout, coroutine.create(function() end),
  library.array("int", 1), library.finalizer(function() end), rawget(math, "maxinteger") or 2 ^ 63,
  setmetatable({}, {__index = hostile, __tostring = hostile, __eq = hostile, __call = hostile}),
}
-- stylua: ignore
for _, value in ipairs(ffi and {
  support.literal "-1LL", support.literal "2 ^ 40 + 0ULL", support.literal "1i",
  ffi.cast("void *", 0), ffi.cast("pachisi_game *", 1), ffi.typeof("uint64_t"),
  ffi.typeof("int64_t"), ffi.typeof(pachisi.new()), newproxy(),
} or {}) do
  JUNK[#JUNK + 1] = value
end

local function junk()
  return JUNK[math.random(#JUNK + 3)]
end

local seat, piece, step = one_of(unpack(pachisi.seats())), between(1, 4), between(0, 84)
local value = one_of(1, 2, 3, 6, 10, 25)
local seed = one_of(42, "18446744073709551615", support.literal "-1ULL")
local rules =
  one_of("", "mitra", "herklots-7", "humphries,players=2-solo", "chaupar", "casle=share")
local event = one_of("25", "2 0-2", "0-25", "0-1", "pass", "W resign", "10 0-10 3 10-13", "x")
local bots, tag = one_of("random", "greedy", "greedy,random"), one_of("Event", "Site", "Seed")
local options, tongue = one_of({}, { seed = 7 }, { language = "hi" }), one_of("en", "hi-IN", "xx")
local reading = one_of({ partial = true }, { audit = true }, { rules = "", other_rules = true })

local function any_game()
  return pick(games)
end

-- Good arguments, for all that takes any.
local SIGNATURES = {
  action_move = { between(1, 60) },
  alternatives = { event, one_of("legal", "illegal", "ambiguous") },
  apply = { event },
  capture_chance = { seat, piece, seat },
  cell = { seat, step, seat },
  choose = { one_of(unpack(pachisi.bots())), seed },
  comment = { between(-3, 9) },
  copy_position = { any_game },
  destinations = { step, one_of({}, { pair = true }) },
  event = { between(-3, 9) },
  fit_rules = { saved("record"), one_of({}, { number = 2 }) },
  from_bytes = { saved("bytes"), options },
  from_position = { saved("position"), options },
  from_record = { saved("record"), options },
  interval = { between(0, 9), between(0, 9) },
  is_castle = { step },
  judge = { event },
  judge_chain = { step, step, one_of({}, { pair = true, seat = "East" }) },
  judge_move = { step, step, one_of({}, { value = 2, capture = true, seat = "East" }) },
  judge_pass = { seat },
  judge_piece = { seat, piece, value },
  judge_resign = { seat },
  judge_throw = { value, seat },
  judge_with = { rules, event },
  move = { between(1, 2 ^ 24) },
  move_action = { move },
  new = { rules, options },
  observation = { seat },
  opening_throw = { seat },
  option = { one_of("castle", "throws", "moat") },
  option_matters = { one_of("triple", "moat") },
  options = { tongue },
  parse_move = { event },
  perft = { between(0, 2) },
  place = { seat },
  play = { move },
  play_out = { bots, options },
  player = { seat },
  presets = { tongue },
  preview = { move },
  read = { saved("record"), reading },
  read_games = { saved("record"), reading },
  reserve = { between(0, 99) },
  resign = { seat },
  review = { one_of({}, { annotate = true }) },
  rollout = { bots, between(1, 2), options },
  rules = { tongue },
  seek = { between(0, 99) },
  set_comment = { between(-3, 9), event },
  set_language = { tongue },
  set_seat_names = { one_of({}, { South = "Red" }, { E = "a\nb" }, { N = ("x"):rep(200) }) },
  set_seed = { seed },
  set_tag = { tag, event },
  side = { seat },
  skip_opening = { seat },
  square = { seat, step },
  steps = { seat },
  steps_at = { seat, between(-1, 19), between(-1, 19), seat },
  svg = { one_of({ labels = true }, { viewer = "E" }) },
  tag = { tag },
  tell_event = { between(-3, 9) },
  throw = { value },
  title = { one_of("castle=share", "moat") },
  translate = { one_of("South", "x"), tongue },
  verdict = { event },
  with_rules = { rules },
}

-- Games must get somewhere between the calls that end them.
local WEIGHTS = { play = 15, roll = 15, preview = 4 }

local calls = {}
for _, owner in ipairs { pachisi, methods } do
  local names = {}
  for name, body in pairs(owner) do
    names[#names + 1] = type(body) == "function" and name or nil
  end
  table.sort(names)
  for _, name in ipairs(names) do
    for _ = 1, WEIGHTS[name] or 1 do
      calls[#calls + 1] = { name = name, body = owner[name], is_method = owner == methods }
    end
  end
end

local function state_of(game)
  local open, bytes = pcall(methods.bytes, game)
  return open and bytes .. game:undone_count()
end

local function call_one()
  local call, game = pick(calls), pick(games)
  local given = { call.is_method and game or nil }
  local count = #given
  for _, good in ipairs(SIGNATURES[call.name] or {}) do
    count = count + 1
    given[count] = good(game)
  end
  if math.random(3) == 1 then
    given[math.random(count + 1)] = junk()
  end

  local before = state_of(game)
  if call.name == "review" and before and game:event_count() > 40 then
    return -- It would be slow.
  end
  local returned, result, message, details = pcall(call.body, unpack(given, 1, count + 1))
  if not returned then
    local misused = call.is_method and not (before and rawequal(given[1], game))
    assert(
      misused and (result:find("a game expected") or result:find("closed game")),
      call.name .. " raised " .. result
    )
  elseif result == nil and message then
    assert(type(message) == "string" and message ~= details.status, call.name .. " gave no cause")
    assert(state_of(game) == before, call.name .. " failed, and changed the game")
  elseif handle.open_state(result) then
    games[math.random(#games)] = result
  elseif type(result) == "function" then
    local read, fault = pcall(result)
    assert(read or given[1] == io.stdout and fault:find("cannot read the games"), fault)
  elseif getmetatable(result) == "pachisi.Move" then
    assert(result:path())
  end
end

local function missed()
  local names = {}
  for index = 2, #arg do
    names[#names + 1] = not reached[arg[index]] and arg[index] or nil
  end
  return names
end

math.randomseed(tonumber(arg[1]))
for round = 1, 2000 do
  local start = round % 3 == 0 and "chaupar" or "mitra"
  games[#games < 4 and #games + 1 or math.random(4)] = pachisi.new(start, { seed = round })
  for _ = 1, 50 do
    call_one()
  end
  if round >= 100 and #missed() == 0 then
    break
  end
end
assert(#missed() == 0, "no call reached " .. table.concat(missed(), ", "))

games = nil
if jit then
  jit.flush() -- A compiled trace keeps alive the objects that it was specialised on.
end
collectgarbage()
collectgarbage()
for _, maker in pairs(live) do
  error("a handle from " .. maker .. " was never freed")
end
