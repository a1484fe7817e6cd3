// Games, verdicts, files and analysis, as JavaScript has them.

import assert from "node:assert/strict";
import { Readable } from "node:stream";
import { test } from "node:test";
import * as pachisi from "pachisi";
import { CAPTURE, CASTLE, FIRST, has, native, texts } from "./support.js";

const { Game, Move, PachisiError, Seat, agent, analysis, readGames } = pachisi;
const piece = (seat, index) => ({ seat, index });

test("a position's parts", () => {
  const rules = "players=2,triple=void,must-capture=yes";
  const game = Game.fromPosition(
    `24,0,0,0/0,0,0,10/0,0,0,0/0,0,0,0 S 6 streak=1 free=N captured=E rules=${rules}`,
  );
  has(game, { phase: "move", seat: 0, mover: 0, hand: [6], owed: 1, streak: 1, result: "*" });
  has(game, { freeEntry: [Seat.NORTH], captured: [Seat.EAST], winners: [], rules, cowries: 6 });
  assert.deepEqual([game.side("N"), game.player("west"), game.options.triple], [0, 1, "void"]);
  assert.deepEqual(Game.fromPosition(game.snapshot).steps[0], [24, 0, 0, 0]);
  assert.equal(Game.fromPosition(game.position).key, game.key);
  assert.notEqual(new Game().key, game.key);
  game.resign("E");
  has(game, { phase: "over", isOver: true, seat: null, mover: null, winners: [0, 2], moves: [] });

  const opening = new Game("players=2-solo");
  opening.throw(3);
  assert.deepEqual(
    [...opening.opening],
    [
      [0, 3],
      [2, null],
    ],
  );
  assert.deepEqual(opening.steps[Seat.EAST], []);
  has(opening.throws[6], { mouths: 6, value: 6, numerator: 1, denominator: 64, again: true });
  const stuck = Game.fromPosition("0,0,0,83/0,0,0,0/0,0,0,0/0,0,0,0 S - rules=last-square=exact");
  assert.deepEqual(stuck.stranded, [piece(0, 3)]);
});

test("a move, its preview and its event agree", () => {
  const game = Game.fromPosition("0,0,0,75/0,0,0,61/0,0,0,0/0,0,0,0 S 3");
  const [lap] = game.moves;
  has(lap, { text: "75x10", from: 75, to: 10, value: 3, path: [76, 9, 10] });
  has(lap, { isLap: true, isCapture: true, isPass: false, isEntry: false, isHomecoming: false });
  assert.equal(new Move(lap.number), lap);
  assert.equal(game.parseMove("75-10"), lap);
  assert.throws(() => (lap.to = 3), TypeError);
  const preview = game.preview(lap);
  has(preview, { piece: piece(0, 3), pieces: [piece(0, 3)], captures: [piece(1, 3)] });
  has(preview.effects, { capture: true, again: true, turnEnds: false });
  game.play(JSON.parse(JSON.stringify(lap)));
  const { spends, ...done } = preview;
  assert.deepEqual(spends, [3]);
  has(game.history.at(0), { ...done, kind: "move", seat: 0, move: lap, value: 3, shells: null });
  assert.deepEqual(game.captureCounts, [1, 0, 0, 0]);
});

test("the history is indexed as an array is, and follows the game", () => {
  const game = Game.fromRecord(`${FIRST}S 10 0-10 3 10-13 E 4 W resign`);
  const { history } = game;
  const all = [...history];
  assert.deepEqual(all.map(({ kind }) => kind[0]).join(""), "tmtmtr");
  for (let start = -8; start <= 8; start++) {
    assert.deepEqual(history.at(start), all.at(start));
    assert.deepEqual(history.slice(start), all.slice(start));
    assert.deepEqual(history.slice(2, start), all.slice(2, start));
  }
  game.seek(2);
  game.redo();
  assert.deepEqual([history.length, game.undone], [3, 3]);
});

test("shells and dice lie as their throws say", () => {
  const [shells, dice] = ["standard", "chaupar"].map((rules) => new Game(rules));
  for (const game of [shells, dice]) analysis.playOut(game, "greedy", { seed: 1 });
  const throwsOf = (game) => [...game.history].filter(({ kind }) => kind === "throw");
  for (const event of throwsOf(shells)) {
    assert.equal(shells.throws[event.shells.filter(Boolean).length].value, event.value);
  }
  assert.ok(throwsOf(dice).every(({ faces, text }) => [...faces].sort().join("+") === text));
  assert.ok(throwsOf(dice).some(({ faces, text }) => faces.join("+") !== text));
  dice.seed = null;
  assert.ok(throwsOf(dice).every(({ faces, text }) => faces.join("+") === text));
  has(dice, { dice: 3, cowries: 0, faces: [1, 2, 5, 6], castles: [] });
  has(dice.throws[1], { value: 112, faces: [1, 1, 2], mouths: null, chance: 3 / 64 });
});

test("a stack moves as one", () => {
  const game = Game.fromPosition("0,9,9,20/0,0,0,0/0,0,0,0/0,0,0,0 S 3 rules=pairs=fuse");
  assert.deepEqual(game.preview("9-12").pieces, [piece(0, 1), piece(0, 2)]);
  game.play("9-12");
  assert.deepEqual(game.history.at(-1).pieces, [piece(0, 1), piece(0, 2)]);
});

test("a tap on any square finds its step, from every seat's view", () => {
  const game = new Game("castle-steps=11/22");
  for (const viewer of pachisi.SEATS) {
    for (let step = pachisi.WAITING; step <= pachisi.HOME; step++) {
      const { x, y, isCastle } = game.square("N", step, { viewer });
      assert.ok(pachisi.stepsAt("N", x, y, { viewer }).includes(step));
      assert.equal(isCastle, game.castles.includes(step));
    }
  }
  assert.deepEqual([pachisi.square(0, 8).isCastle, game.square(0, 8).isCastle], [true, false]);
  assert.deepEqual(pachisi.stepsAt(0, -1, 400), []);
  assert.equal(game.svg(), native(["show", "--svg", game.position]));
  assert.equal(
    new Set([{}, { viewer: "E" }, { labels: true }].map((how) => game.svg(how))).size,
    3,
  );
});

test("every form of a verdict has its data", () => {
  const game = Game.fromPosition(CASTLE);
  const refused = { isLegal: false, rule: 10, seat: 0, step: 25, value: 2, option: "castle" };
  has(game.judge("23-25"), { ...refused, code: "castle-held", pieces: [piece(1, 3)] });
  has(game.judge("23-25").facts, { seat: 0, from: 23, values: [2], lap: false, holders: [1] });
  has(game.judgeMove(23, 25), refused);
  has(game.judgePiece("S", 3), refused);
  has(game.judgeThrow(3), { reason: "move-due" });
  has(game.judgePass({ seat: "E" }), { reason: "wrong-seat" });
  has(game.judgeResign("E"), { isLegal: true, status: "ok", rule: null, code: null });

  const other = Game.fromPosition(CAPTURE);
  assert.deepEqual(texts(other.judgeMove(24, 27).moves), ["24x27"]);
  const ground = other.judge("24-27").grounds.find(({ rule }) => rule === 9);
  assert.match(ground.message, /^rule 9 .*East/);
  assert.ok(Object.values(ground.facts).some((fact) => fact[0]?.index === 3));
});

test("a refused act throws the referee's grounds, and changes nothing", () => {
  const game = Game.fromPosition(CASTLE, { seed: 1 });
  const { record } = game;
  const [elsewhere] = game.withRules("castle=share").moves;
  for (const [act, rule] of [
    [() => game.play("23-25"), 10],
    [() => game.play(elsewhere), 10],
    [() => game.preview(elsewhere), 10],
    [() => game.roll(), 5],
    [() => game.throw(3), 5],
    [() => game.apply("pass E 99"), 3],
  ]) {
    assert.throws(act, (error) => error instanceof PachisiError && error.verdict.rule === rule);
    assert.equal(game.record, record);
  }
  const quiet = Game.fromPosition("0,0,0,24/0,0,0,0/0,0,0,0/0,0,0,0 S 3").parseMove("24-27");
  assert.throws(() => Game.fromPosition(CAPTURE).play(quiet), /another position; here it is 24x27/);
});

test("a fault in text has its place, code and facts", () => {
  assert.throws(() => new Game("casle=share"), { status: "syntax", suggestion: "castle" });
  assert.throws(() => Game.fromRecord(`${FIRST}S 3 0-3\nE 99`), { line: 2, code: "no-such-throw" });
  assert.throws(() => Game.fromRecord('[Pachisi "9"]'), {
    name: "PachisiError",
    status: "version",
  });
  assert.throws(
    () => new Game("dice=3x1256,last-square=barred"),
    ({ status, facts }) => status === "impossible" && facts.options.includes("dice"),
  );
  const { game, fault } = Game.readPartial(`${FIRST}S 3 0-3 E 99`);
  assert.deepEqual([game.history.length, fault.verdict.rule], [2, 3]);
  assert.throws(() => Game.read('[Seed "1"]\nS 25 E 25 N 25', { audit: true }), {
    status: "illegal",
  });
  const replayed = Game.read('[Rules "lap=no"]\nS 3', { rules: "pass=no", otherRules: true });
  assert.equal(replayed.rules, "pass=no");
});

test("each game keeps its own language", () => {
  const [hindi, english] = [Game.fromPosition(CASTLE, { language: "hi-IN" }), Game.read(CASTLE)];
  const HINDI = /\p{Script=Devanagari}/u;
  for (const game of [hindi, hindi.copy(), hindi.withRules("lap=no")]) {
    assert.match(game.judge("23-25").message, HINDI);
    assert.doesNotMatch(english.judge("23-25").message, HINDI);
    assert.throws(() => game.play("23-25"), HINDI);
  }
  assert.deepEqual(hindi.judge("23-25").facts, english.judge("23-25").facts);
  assert.throws(() => (hindi.language = "tlh"), /"tlh" is not a language.*en, hi/);
  assert.equal(hindi.language, "hi-IN");
  assert.equal(pachisi.translate(pachisi.seatName("S"), "hi"), "दक्षिण");
  assert.equal(pachisi.translate("no text of the library", "hi"), "no text of the library");
});

test("tags, comments and the seed survive a record, bytes and a copy", () => {
  const game = Game.fromRecord(`${FIRST}S 3 0-3`);
  const awkward = '\uFEFF{दाँव} "😀"\n# \\';
  game.tags.set("Event", awkward).set("Site", "here");
  game.startComment = "before";
  game.setComment(-1, awkward);
  game.seed = "18446744073709551615";
  for (const same of [Game.read(new TextEncoder().encode(game.record).buffer), game.copy()]) {
    assert.deepEqual([same.tags.delete("SITE"), same.tags.delete("Site")], [true, false]);
    assert.deepEqual([...same.tags], [["Event", awkward]]);
    has(same, { startComment: "before", seed: 2n ** 64n - 1n });
    assert.deepEqual([same.comment(0), same.history.at(1).comment], ["", awkward]);
  }
  has(game.tags, { size: 2 });
  assert.equal(game.tags.get("none"), undefined);
  assert.equal(Game.fromBytes(game.toBytes()).record, game.record);
});

test("a file's games come one by one, however it is cut", async () => {
  const good = Game.fromRecord(`[Event "पच्चीसी"]\n${FIRST}S 3 0-3`).record;
  const file = Buffer.from(`${good}[Pachisi "1"]\n${FIRST}S 4 0-4 E 99\n${good}`);
  const outline = ({ game, fault }) => [game?.history.length, fault?.line];
  const line = good.split("\n").length + 1;
  const expected = [
    [2, undefined],
    [undefined, line],
    [2, undefined],
  ];
  const parts = [...file].map((byte) => Uint8Array.of(byte));
  for (const each of [file, `${file}`, parts, ["", `${file}`, ""]]) {
    assert.deepEqual([...readGames(each)].map(outline), expected);
  }
  const streamed = [];
  for await (const reading of readGames(Readable.from(parts))) streamed.push(outline(reading));
  assert.deepEqual(streamed, expected);
  assert.deepEqual(outline([...readGames(file, { partial: true })][1]), [2, line]);
  const audited = [
    ...readGames(`${good}${new Game("standard", { seed: 1 }).record}`, { audit: true }),
  ];
  assert.deepEqual(
    audited.map(({ fault }) => fault?.status),
    ["argument", undefined],
  );
  assert.equal([...readGames(good.repeat(3000))].length, 3000);
});

test("the rules that fit a game of a file, or its fault", () => {
  const file = '[First "S"] S 3 50-53\n\n[First "S"] S 1+2+5 6-14';
  assert.deepEqual(pachisi.fitRules(file, { index: 1 }), ["chaupar", "chausar"]);
  assert.throws(
    () => pachisi.fitRules(file),
    ({ code, warnings }) => code === "no-piece" && warnings.at(-1).facts.rules === "standard",
  );
  assert.throws(() => pachisi.fitRules(file, { index: 2 }), RangeError);
});

test("a reader's warnings come with the game, or with the fault", () => {
  const text = '[Variant "ours"]\nS 3';
  for (const game of [Game.read(text), Game.read(text).copy(), [...readGames(text)][0].game]) {
    has(game.warnings[0], { line: 1, code: "idle-tag" });
  }
  assert.throws(
    () => Game.read(`${text} E 99`),
    ({ warnings }) => warnings[0].code === "idle-tag",
  );
  assert.deepEqual(new Game().apply("3"), []);
  assert.equal(new Game().apply(Buffer.from("3 {caf\xE9}", "latin1"))[0].code, "comment-encoding");
});

test("a subclass and a proxy stay games", () => {
  class Match extends Game {}
  const match = Object.assign(Match.fromPosition(CAPTURE), { table: 3 });
  assert.ok(match.copy() instanceof Match && match.withRules("lap=no") instanceof Match);
  assert.equal(match.copy().table, 3);
  new Proxy(match, {}).play(new Proxy(match.moves[0], {}));
  assert.equal(match.history.length, 1);
  match.copyPosition(Game.fromPosition(CASTLE));
  assert.equal(`${match}`, CASTLE);
});

test("analysis gives the library's figures", () => {
  const game = Game.fromPosition(CAPTURE);
  for (const { move, chance } of analysis.hint(game)) {
    const after = game.copy();
    after.play(move);
    assert.equal(chance, analysis.chances(after)[Seat.SOUTH]);
  }
  assert.equal(analysis.hint(game)[0].move, analysis.choose(game));
  const byChance = analysis.hint(game).sort((one, other) => other.chance - one.chance);
  assert.deepEqual(analysis.rank(game), byChance);
  assert.equal(analysis.perft(game, 1), BigInt(game.moves.length));
  const { wins, games, chance, interval } = analysis.rollout(game, "pass", { games: 9, seed: 1 });
  assert.ok(games === 9 && chance === wins / 9 && interval[0] < chance && chance < interval[1]);
  assert.deepEqual(
    analysis.estimate(50, 100).interval.map((end) => end.toFixed(3)),
    ["0.404", "0.596"],
  );
  has(analysis.captureChance(game, "E", 3, { by: "S" }), { chance: 1 });

  assert.deepEqual([agent.mask(game).length, agent.observation(game, "S").length], [57, 59]);
  for (const move of game.moves) {
    assert.equal(agent.mask(game)[agent.action(game, move)], 1);
    assert.equal(agent.move(game, agent.action(game, move)), move);
  }
});

test("a review names a win that was let slip", () => {
  const game = Game.fromPosition("81,84,84,84/81,84,84,84/84,84,84,84/84,84,84,84 S -");
  game.apply("3 pass E 3 81-84");
  const { events, seats, turningPoints, annotated } = analysis.review(game, { annotate: true });
  has(events[1], { before: 1, isChoice: true, isMistake: true, luck: 0 });
  assert.equal(events[1].better.text, "81-84");
  has(events[3], { better: null, loss: 0, text: "" });
  has(seats[0], { after: 0, throws: 1, choices: 1, mistakes: 1, loss: events[1].loss });
  assert.ok(events[0].luck > 0 && turningPoints.includes(1));
  assert.deepEqual([annotated.comment(1), game.comment(1)], [`[review] ${events[1].text}`, ""]);
  assert.equal(analysis.review(new Game("players=2-solo")).seats[Seat.EAST], null);
});

test("a bad argument is named, and never taken for another", () => {
  const game = Game.fromPosition(CAPTURE);
  const { record } = game;
  for (const [call, type, message] of [
    [() => new Game({ seed: 1 }), TypeError, /rules must be a string, not object/],
    [() => new Game("mitra", 42), TypeError, /an object such as \{ seed/],
    [() => new Game("mitra", { sead: 1 }), TypeError, /"sead" is not a setting/],
    [() => new Game("mitra\0,lap=no"), RangeError, /NUL/],
    [() => new Game().roll(), TypeError, /needs a seed/],
    [() => new Game().throw(2 ** 32 + 3), RangeError, /value must be/],
    [() => new Game().throw("3"), TypeError, /value must be a number/],
    [() => new Game().throw(3.5), RangeError, /whole number/],
    [() => new Game("players=2-solo").side("E"), RangeError, /leave East empty/],
    [() => new Move(5), RangeError, /not the number of a move/],
    [() => Game.fromBytes("PCHS"), TypeError, /must be bytes/],
    [() => Game.read(CAPTURE, { audit: "no" }), TypeError, /true or false/],
    [() => (game.seed = 2 ** 53), RangeError, /BigInt/],
    [() => (game.seed = 2n ** 64n), RangeError, /seed must be/],
    [() => (game.seed = -1), RangeError, /seed must be/],
    [() => (game.seed = ""), RangeError, /seed must be/],
    [() => (game.seed = undefined), TypeError, /seed must be/],
    [() => game.play(undefined), TypeError, /not undefined/],
    [() => game.resign(), TypeError, /seat must be/],
    [() => game.resign(4), RangeError, /from 0 to 3/],
    [() => game.resign("Sud"), RangeError, /not a seat/],
    [() => game.undo(), RangeError, /no event to undo/],
    [() => game.seek(1), RangeError, /from 0 to 0/],
    [() => game.skipOpening(0), RangeError, /only in a new game/],
    [() => game.setComment(-1, "x"), RangeError, /no event -1/],
    [() => game.tags.set("Event", "\uD83D"), RangeError, /half a character/],
    [() => game.tags.set("Seed", "1"), RangeError, /Seed/],
    [() => game.alternatives("pass", "legal"), RangeError, /status must be/],
    [() => game.copyPosition({}), TypeError, /must be a Game/],
    [() => analysis.choose(game, "best"), RangeError, /not a bot: they are random/],
    [() => analysis.playOut(game, ["easy", "easy", "easy"]), RangeError, /for each side/],
    [() => agent.move(game, 0), RangeError, /not legal now/],
    [() => readGames(7), TypeError, /string or bytes/],
    [() => [...readGames(Readable.from([]))], TypeError, /for await/],
  ]) {
    assert.throws(call, { name: type.name, message }, `${call}`);
    assert.equal(game.record, record);
  }
});
