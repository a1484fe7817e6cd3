// Chains, runs, pairs and places, and how the library tells them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, PASS, SEATS, analysis, title, translate } from "pachisi";
import { CAPTURE, CASTLE, has, texts } from "./support.js";

const DICE = "6,7,23,24/6,7,23,24/6,7,23,24/6,7,23,24 S 1,2,5 rules=chaupar,dice-sum=no";
const DOUBLET = "6,7,34,34/6,7,23,24/6,7,23,24/6,7,23,24 S 1,5,5 rules=chausar";
const CHAIN = ["24-25", "25-27", "27-32"];

test("a drag gives the moves to play", () => {
  const game = Game.fromPosition(DICE);
  assert.deepEqual(game.destinations(24), [25, 26, 27, 29, 30, 31, 32]);
  assert.deepEqual(game.destinations(40), []);
  assert.deepEqual(texts(game.judgeChain(24, 32).moves), CHAIN);
  has(game.judgeChain(24, 33), { isLegal: false, moves: [] });
  has(game.judgeChain(24, 32, { capture: true }), { rule: 9 });
  has(game.judgeChain(24, 32, { seat: "E" }), { reason: "wrong-seat" });
  assert.throws(() => game.destinations(85), /from must be/);
});

test("a call for one move gives a chain's moves as data", () => {
  const game = Game.fromPosition(DICE);
  const several = { status: "ambiguous", reason: "several-moves" };
  has(game.judgeMove(24, 32), { ...several, moves: game.judgeChain(24, 32).moves });
  assert.throws(
    () => game.play("24-32"),
    ({ verdict }) => verdict.reason === several.reason && `${verdict.moves}` === `${CHAIN}`,
  );
  game.apply("24-32");
  assert.deepEqual(texts([...game.history].map(({ move }) => move)), CHAIN);
});

test("a run is judged, under the game's rules or others", () => {
  const game = Game.fromPosition("0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0 S -");
  has(game.judge("25 0-25 25"), { isLegal: true });
  has(game.judge("25 0-25 99 3"), { rule: 3 });
  const castle = Game.fromPosition(CASTLE);
  has(castle.judgeWith("castle=share", "23-25"), { isLegal: true });
  has(Game.fromPosition(CAPTURE).judgeWith("pass=no", PASS), { isLegal: false });
  assert.throws(() => castle.judgeWith("casle=share", "23-25"), { suggestion: "castle" });
});

test("a pair moves together, and spends its doublet", () => {
  const game = Game.fromPosition(DOUBLET);
  const [move] = game.judgeChain(34, 44, { pair: true }).moves;
  has(move, { text: "34-44(2)", isPair: true, value: 10 });
  assert.ok(game.judge(move).isLegal && game.destinations(34, { pair: true }).includes(44));
  assert.deepEqual(game.judgeMove(34, 44, { pair: true }).moves, [move]);
  has(game.judgeMove(34, 44).moves[0], { isPair: false });
  has(game.judgeMove(6, 16, { pair: true }), { reason: "no-pair" });
  assert.deepEqual([game.preview(move).spends, game.preview(move).pieces.length], [[5, 5], 2]);
});

test("four alone play on for their places", () => {
  const game = new Game("players=4-solo,places=all");
  assert.equal(game.place("S"), null);
  assert.deepEqual([game.playsForPlaces, new Game("places=all").playsForPlaces], [true, false]);
  analysis.playOut(game, "greedy", { seed: 1 });
  assert.deepEqual(SEATS.map((seat) => game.place(seat)).sort(), [1, 2, 3, 4]);
  assert.equal(game.place(game.winners[0]), 1);
  assert.throws(() => new Game("players=2-solo").place("E"), /leave East empty/);
});

test("each game calls the seats by its own names", () => {
  const [named, plain] = [Game.fromPosition(CAPTURE), Game.fromPosition(CAPTURE)];
  named.seatNames = ["Red", "Green"];
  for (const game of [named.copy(), named.withRules("lap=no"), named]) {
    const { short } = game.judge("24-27");
    assert.match(short.message, /^Red captured Green's/);
    assert.match(plain.judge("24-27").short.message, /^South captured East's/);
    game.play("24-27");
    has(game.tellEvent(-1), { message: short.message, code: "told-capture", facts: short.facts });
    assert.throws(() => game.apply("E 3"), /Green/);
  }
  named.language = "hi";
  assert.match(named.tellEvent(0).message, /Red.*\p{Script=Devanagari}/u);
  assert.throws(() => named.tellEvent(1), /no event 1/);
  for (const bad of ["Red", [1], ["Blue", "a\nb"], ["x".repeat(128)], Array(5).fill("x")]) {
    assert.throws(() => (named.seatNames = bad), /seat/);
  }
  assert.deepEqual(named.seatNames, ["Red", "Green", null, null]);
  assert.match(named.tellEvent(0).message, /Red/);
});

test("rules are described, and have titles", () => {
  const game = new Game("chaupar,players=2-solo");
  has(game.describeRules().facts, { preset: "chaupar", changes: "players=2-solo" });
  assert.deepEqual([game.optionMatters("triple"), game.optionMatters("lap")], [false, true]);
  assert.deepEqual([title("chausar"), title("castle=moat")], ["Chausar", null]);
  assert.match(translate(title("castle=share"), "hi"), /\p{Script=Devanagari}/u);
});
