// The wrapper and the WebAssembly, in Node.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { CASTLE, fromSite, nativeGame, pachisi, site, source, wasm } from "./support.js";

const { ERROR, MOVE, PHASE } = await fromSite("library/constants.js");
const { Pachisi } = await fromSite("library/pachisi.js");
const { borrow } = await fromSite("library/game.js");

function playToEnd(game, bot, seed) {
  game.setSeed(seed);
  while (!game.isOver) {
    if (game.phase === PHASE.THROW) game.roll();
    else game.play(game.choose(bot, 0n));
  }
  return game.record;
}

for (const { name } of pachisi.presets) {
  test(`a seeded game of ${name} gives the native library's record`, () => {
    for (const [bot, seed] of Object.entries({ greedy: 42n, strong: 2n ** 64n - 1n })) {
      assert.equal(playToEnd(pachisi.newGame(name), bot, seed), nativeGame(name, bot, seed));
    }
  });
}

test("a verdict has its rule, square, pieces and option", () => {
  const game = pachisi.fromPosition(CASTLE);
  const { status, rule, square, pieces, option } = game.judge("23-25");
  assert.deepEqual(
    { status, rule, square, pieces, option },
    {
      status: ERROR.ILLEGAL,
      rule: 10,
      square: { seat: 0, step: 25 },
      pieces: [{ seat: 1, index: 3 }],
      option: "castle",
    },
  );
  assert.deepEqual(game.alternatives("23-25", 0), ["castle=share"]);
});

test("a move has its way, and its event the pieces", () => {
  const game = pachisi.fromPosition("0,0,0,75/0,0,0,61/0,0,0,0/0,0,0,0 S 3");
  const [lap] = game.moves;
  assert.deepEqual(
    [lap.text, lap.path, lap.flags],
    ["75x10", [76, 9, 10], MOVE.LAP | MOVE.CAPTURE],
  );
  game.play(lap);
  const { moved, captures } = game.event(0);
  assert.deepEqual([moved, captures], [{ seat: 0, index: 3 }, [{ seat: 1, index: 3 }]]);
});

test("the shells of a throw make its value, with a seed or without", () => {
  const seeded = pachisi.newGame();
  seeded.setSeed(1n);
  seeded.roll();
  for (const game of [seeded, pachisi.fromRecord("S 25"), pachisi.fromRecord("S 4")]) {
    assert.equal(game.throwValues[game.shells(0).filter(Boolean).length], game.event(0).value);
  }
});

test("a refused call throws with its cause, and changes nothing", () => {
  assert.throws(() => pachisi.newGame("casle=share"), { status: -3, message: /castle/ });
  assert.throws(() => pachisi.newGame("mitra\0,lap=no"), { status: ERROR.ARGUMENT });
  const game = pachisi.fromPosition(CASTLE);
  assert.throws(() => game.throw(3), { name: "PachisiError", status: ERROR.ILLEGAL });
  assert.throws(() => game.setSeed(2n ** 64n), RangeError);
  assert.equal(game.position, CASTLE);
  game.free();
  game.free();
  assert.throws(() => game.position, { status: ERROR.ARGUMENT });
});

test("the manual's example runs", () => {
  const [, input] = /```js\n(.*?)```/s.exec(source("doc/web.md"));
  const options = { input, cwd: site, encoding: "utf8" };
  assert.equal(execFileSync(process.execPath, ["--input-type=module"], options), "10\n");
});

async function fresh() {
  const { instance } = await WebAssembly.instantiate(wasm);
  return { library: new Pachisi(instance), size: () => instance.exports.memory.buffer.byteLength };
}

test("results are whole when memory grows during a call", async () => {
  const { library, size } = await fresh();
  const before = size();
  const { game } = library.read(`[Event "Café"]\n# ${"x".repeat(4_000_000)}\nS 3`);
  assert.ok(size() > before);
  assert.deepEqual([game.tags, game.eventCount], [[{ name: "Event", value: "Café" }], 1]);
});

test("calls leave nothing allocated, whether they succeed or fail", async () => {
  const { library, size } = await fresh();
  const use = () => {
    borrow(library.fromPosition(CASTLE), (game) => [game.record, game.rank(), game.judge("23-25")]);
    assert.throws(() => library.fromRecord("S 99"));
  };
  use();
  const settled = size();
  for (let round = 0; round < 5000; round++) use();
  assert.equal(size(), settled);
});
