-- Chains, runs, pairs and places, and how the library tells them.

local pachisi = require "pachisi"
local support = require "support"

local at, failure, texts = support.at, support.failure, support.texts

local DICE = "6,7,23,24/6,7,23,24/6,7,23,24/6,7,23,24 S 1,2,5 rules=chaupar,dice-sum=no"
local DOUBLET = "6,7,34,34/6,7,23,24/6,7,23,24/6,7,23,24 S 1,5,5 rules=chausar"
local CAPTURE = "0,0,0,24/0,0,0,10/0,0,0,0/0,0,0,0 S 3"
local CHAIN = "24-25 25-27 27-32"

describe("a turn", function()
  it("is made of the moves that a drag gives", function()
    local game = at(DICE)
    assert.same({ 25, 26, 27, 29, 30, 31, 32 }, game:destinations(24))
    assert.same({}, game:destinations(40))
    assert.equal(CHAIN, texts(game:judge_chain(24, 32)))
    assert.equal("illegal", failure(game:judge_chain(24, 33)).status)
    assert.equal(9, failure(game:judge_chain(24, 32, { capture = true })).rule)
    assert.equal("wrong-seat", failure(game:judge_chain(24, 32, { seat = "E" })).reason)
  end)

  it("gives a call for one move the moves of a chain", function()
    local game = at(DICE)
    for _, details in ipairs { failure(game:play("24-32")), failure(game:judge_move(24, 32)) } do
      assert.same({ "several-moves", CHAIN }, { details.reason, texts(details.moves) })
    end
    assert.is_true(game:apply("24-32"))
    assert.equal(3, game:event_count())
  end)

  it("is judged as a run, under the game's rules or others", function()
    local game = at("0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0 S -")
    assert.is_true(game:judge("25 0-25 25"))
    assert.equal(3, failure(game:judge("25 0-25 99 3")).rule)
    game = at(CAPTURE)
    assert.equal("illegal", failure(game:judge_with("pass=no", pachisi.PASS)).status)
    assert.equal("ok", game:judge_with("castle=share", "24-27").status)
    assert.equal("castle", failure(game:judge_with("casle=share", "pass")).suggestion)
  end)

  it("moves a pair together, which spends its doublet", function()
    local game = at(DOUBLET)
    local move = game:judge_chain(34, 44, { pair = true })[1]
    assert.same({ "34-44(2)", true }, { move.text, move.is_pair })
    assert.equal(move, game:judge_move(34, 44, { pair = true }))
    assert.is_false(game:judge_move(34, 44).is_pair)
    assert.same({ 44 }, game:destinations(34, { pair = true }))
    assert.same({ 5, 5 }, game:preview(move).spends)
    game:play("34-35")
    assert.equal("no-pair", failure(game:play(move)).reason)
  end)
end)

describe("a game", function()
  it("of four alone goes on for the places", function()
    local game, by_place = pachisi.new("players=4-solo,places=all"), {}
    assert.same({}, { game:place("South") })
    assert.is_true(game:plays_for_places())
    assert.is_false(pachisi.new("places=all"):plays_for_places())
    assert(game:play_out("greedy", { seed = 1 }))
    for _, seat in ipairs(pachisi.seats()) do
      by_place[game:place(seat)] = seat
    end
    assert.same({ 4, game:winners()[1] }, { #by_place, by_place[1] })
    assert.equal("argument", failure(pachisi.new("players=2-solo"):place("East")).status)
  end)

  it("and its copies call the seats by its names", function()
    local named = at(CAPTURE)
    assert.is_true(named:set_seat_names { S = "Red", East = "Green" })
    for _, game in ipairs { named:clone(), named:with_rules("lap=no"), named } do
      local short = game:verdict("24-27").short
      assert.matches("^Red captured Green's", short.message)
      game:play("24-27")
      assert.same(short, game:tell_event(-1))
      assert.matches("Green", failure(game:apply("E 3")).short.message)
    end
    for _, bad in ipairs { "Red", { "Red" }, { S = 1 }, { S = "a\nb" }, { S = ("x"):rep(128) } } do
      failure(named:set_seat_names(bad))
    end
    assert.same({ South = "Red", East = "Green" }, named:seat_names())
    assert.equal("argument", failure(named:tell_event(2)).status)
  end)

  it("describes its rules", function()
    local game = pachisi.new("chaupar,players=2-solo")
    assert.same({ preset = "chaupar", changes = "players=2-solo" }, game:describe_rules().facts)
    assert.same({ false, true }, { game:option_matters("triple"), game:option_matters("lap") })
    assert.same({ "Chausar" }, { pachisi.title("chausar"), pachisi.title("castle=moat") })
  end)
end)
