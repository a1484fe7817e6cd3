import assert from "node:assert/strict";
import { DESKTOP, PHONE, browserTests, button, labelOf, marked, place } from "./browser.js";
import { reload, saved, shows, storing } from "./browser.js";
import { native, nativeGame, pachisi } from "./support.js";

const PEOPLE = ["person", "person", "person", "person"];

/** A device whose saved game starts from a position. */
function from(position, { device = DESKTOP, players = PEOPLE, pace = "0" } = {}) {
  const game = JSON.stringify({ record: `[Position "${position}"]\n[Seed "1"]\n`, players });
  return { ...device, prepare: storing({ game, pace: JSON.stringify(pace) }) };
}

const recordOf = async (page) => (await saved(page, "game")).record;
const lastEvent = (page, text) => shows(page, "#play-log li:first-child", text);

async function startGame(page, seed, players) {
  await page.getByLabel("Pace").selectOption("Instant");
  await button(page, "New game").click();
  for (const [seat, player] of Object.entries(players)) {
    await page.getByLabel(seat, { exact: true }).selectOption(player);
  }
  await page.getByLabel("Seed for the throws").fill(seed);
  await button(page, "Start").click();
}

browserTests("Play", {
  async "a person plays a seeded game to its end, and the focus follows"(visit) {
    const page = await visit();
    await startGame(page, "18446744073709551615", {
      East: "greedy",
      North: "random",
      West: "greedy",
    });
    await page.locator("#play-actions button").first().focus();
    for (let press = 0; press < 6; press++) {
      await page.locator("#play-actions button:focus").waitFor();
      await page.keyboard.press("Enter");
    }
    // The other few hundred presses are made from inside, without a round trip for each.
    await page.evaluate(async () => {
      const deadline = Date.now() + 120_000;
      while (!document.querySelector(".prompt.result") && Date.now() < deadline) {
        document.querySelector("#play-actions button:focus")?.click();
        await new Promise((resolve) => setTimeout(resolve));
      }
    });

    const record = await recordOf(page);
    assert.match(record, /\[Seed "18446744073709551615"\]/);
    assert.equal(native(["convert", "-", "--to", "record"], record), record);
    const result = native(["check", "--audit", "-"], record).trim().split("\n").at(-1);
    const winners = { SN: "South and North win!", EW: "East and West win!" }[result];
    assert.equal(await page.locator("#play-prompt").textContent(), winners);
    await shows(page, "#announcer p:last-child", winners);

    await button(page, "Replay this game").click();
    await shows(page, "#replay-prompt", winners);
  },

  async "a tapped piece shows where it may go, a lap too, and goes there"(visit) {
    const page = await visit("", from("0,0,30,74/0,0,0,0/0,0,0,0/0,0,0,0 S 4", { device: PHONE }));
    assert.deepEqual(await marked(page, "movable"), ["Er4", "Sl7"]);
    await place(page, "Sl7").tap();
    assert.deepEqual(await marked(page, "target"), ["Sm6", "Sr7"]);
    await place(page, "Sr7").tap();
    await lastEvent(page, "South moves a piece round again from 74 to 10 (Sr7)");
    assert.match(await recordOf(page), /S 74-10/);
  },

  async "a capture is marked, made, and heard"(visit) {
    const page = await visit("", from("0,0,0,24/0,0,0,10/0,0,0,0/0,0,0,0 S 3"));
    assert.deepEqual(await marked(page, "capture"), ["Er7"]);
    await place(page, "El8").dragTo(place(page, "Er7"));
    await shows(page, "#announcer", "capturing 1 East piece, and throws again.");
    await button(page, "Throw the shells").waitFor();
    assert.equal(await labelOf(page, "East's mat"), "East's mat, 4 East pieces waiting");
  },

  async "a piece that cannot move says why"(visit) {
    const page = await visit("", from("0,0,10,23/0,0,0,8/0,0,0,0/0,0,0,0 S 2"));
    await place(page, "El7").click();
    await shows(page, "#play-remark", "Rule 10 (Castles)");
  },

  async "a tap on a piece that is also a target asks which is meant"(visit) {
    const page = await visit("", from("0,0,9,11/0,0,0,0/0,0,0,0/0,0,0,0 S 2"));
    await place(page, "Sr8").click();
    await place(page, "Sr6").click();
    await button(page, "Move the piece that is here instead").click();
    await shows(page, "#announcer", "It may go to Sr4.");
    await place(page, "Sr4").click();
    await lastEvent(page, "from 11 to 13");
  },

  async "a second tab follows the game"(visit) {
    const page = await visit("", from("0,0,0,9/0,0,0,0/0,0,0,0/0,0,0,0 S 2"));
    const other = await page.context().newPage();
    await other.goto(page.url());
    await button(other, /9 → 11/).click();
    await lastEvent(page, "from 9 to 11");
  },

  async "bots in the page play a seeded game as the native library does"(visit) {
    const page = await visit();
    const greedy = { South: "greedy", East: "greedy", North: "greedy", West: "greedy" };
    await startGame(page, "42", greedy);
    await button(page, "Play again").waitFor();
    assert.equal(await recordOf(page), nativeGame("standard", "greedy", 42n));
  },

  async "two values that reach one square are told apart"(visit) {
    const rules = "rules=collect=yes";
    const page = await visit("", from(`0,0,0,83/0,0,0,0/0,0,0,0/0,0,0,0 S 10,25 ${rules}`));
    await place(page, "Sm1").click();
    await place(page, "centre").click();
    await page.locator("#question").getByText("with the 25").click();
    await lastEvent(page, "South brings a piece home");
    assert.match(await recordOf(page), /83-84\/25/);
  },

  async "a piece travels square by square, unless motion is unwanted"(visit) {
    const framesOfMove = async (reducedMotion) => {
      const device = { ...DESKTOP, reducedMotion };
      const page = await visit(
        "",
        from("0,0,0,9/0,0,0,0/0,0,0,0/0,0,0,0 S 5", { device, pace: "1" }),
      );
      return button(page, /9 → 14/).evaluate((element) => {
        element.click();
        const motion = document.querySelector(".piece.lifted")?.getAnimations()[0];
        return motion?.effect.getKeyframes().map(({ transform }) => transform) ?? [];
      });
    };
    const landings = (await framesOfMove("no-preference")).filter((frame) => /1\.05/.test(frame));
    assert.equal(new Set(landings).size, 6);
    assert.deepEqual(await framesOfMove("reduce"), []);
  },

  async "undo in the middle of a piece's travel puts it back"(visit) {
    const device = { ...DESKTOP, reducedMotion: "no-preference" };
    const page = await visit(
      "",
      from("0,0,0,9/0,0,0,0/0,0,0,0/0,0,0,0 S 10", { device, pace: "1" }),
    );
    await button(page, /9 → 19/).click();
    await button(page, "Throw the shells").click();
    await page.locator("#play-actions button").first().waitFor();
    const [before, after] = await page.evaluate(async () => {
      const pieces = [...document.querySelectorAll("#play-board .piece")];
      const standing = () => pieces.map(({ style }) => style.transform);
      const start = standing();
      document.querySelector("#play-actions button").click();
      document.querySelector("#play-undo").click();
      await new Promise(requestAnimationFrame);
      return [start, standing()];
    });
    assert.deepEqual(after, before);
  },

  async "the hint is the strong bot's move"(visit) {
    const position = "0,5,24,40/0,0,0,10/0,0,0,0/0,0,0,0 S 3";
    const { from: start, to } = pachisi.fromPosition(position).choose("strong", 0n);
    const page = await visit("", from(position));
    await button(page, "Hint").click();
    await shows(page, "#play-remark", `Best: ${start} → ${to}`);
    await shows(page, "#play-actions .primary", /\d+% to win/);
  },

  async "undo goes back past the bots to the person's choice, and a reload keeps it"(visit) {
    const players = ["person", "strong", "greedy", "random"];
    const page = await visit("", from("0,0,9,30/0,0,0,1/0,0,0,1/0,0,0,1 S 2", { players }));
    assert.ok(await button(page, "Undo").isDisabled());
    await button(page, /9 → 11/).click();
    await button(page, "Throw the shells").waitFor();
    const record = await recordOf(page);
    assert.match(record, /\nW /);

    await reload(page);
    assert.equal(await recordOf(page), record);
    await button(page, "Undo").click();
    await reload(page);
    await button(page, /9 → 11/).click();
    await button(page, "Throw the shells").waitFor();
    assert.equal(await recordOf(page), record);
  },

  async "resigning asks first, and can be undone"(visit) {
    const page = await visit("", from("0,0,0,9/0,0,0,0/0,0,0,0/0,0,0,0 S 2"));
    await button(page, "Resign").click();
    await button(page, "Cancel").click();
    await button(page, "Resign").click();
    const isMadeAtOnce = await button(page, "West").evaluate(async (choice) => {
      choice.click();
      for (let turn = 0; turn < 100; turn++) await Promise.resolve();
      return localStorage.getItem("pachisi.game").includes("W resign");
    });
    assert.ok(isMadeAtOnce, "no other tap can come between an answer and its effect");
    await shows(page, "#play-prompt", "South and North win!");
    await button(page, "Undo").click();
    await shows(page, "#play-prompt", "South to move with 2.");
  },

  async "the settings are the library's lists, and start a game"(visit) {
    const page = await visit();
    await button(page, "Rules").click();
    for (const { name, values } of pachisi.options) {
      const listed = await page.locator(`.option:has(#option-${name}) option`).allTextContents();
      assert.deepEqual(
        listed,
        values.map((value) => value.name),
      );
    }
    assert.equal(await page.locator("#rules-book details").count(), 19);

    await page.locator("#option-must-capture").selectOption("yes");
    await page.locator("#option-lap").selectOption("no");
    await shows(page, "#rules-problem", "lap");
    assert.ok(await button(page, "New game with these").isDisabled());

    await page.getByLabel("Preset").selectOption("mitra");
    await page.locator("#option-players").selectOption("2");
    await button(page, "New game with these").click();
    await page.getByLabel("East and West").selectOption("person");
    await page.getByLabel("Seed for the throws").fill("18446744073709551616");
    await button(page, "Start").click();
    assert.equal(await saved(page, "game"), null);
    await page.getByLabel("Seed for the throws").fill("");
    await button(page, "Start").click();
    await shows(page, "#play-rules", "players=2");
    const { record, players } = await saved(page, "game");
    assert.equal(pachisi.fromRecord(record).rules, pachisi.newGame("mitra,players=2").rules);
    assert.deepEqual(players, PEOPLE);
  },
});
