import assert from "node:assert/strict";
import { PHONE, browserTests, button, labelOf, linkTo, marked, place } from "./browser.js";
import { reload, shows } from "./browser.js";
import { CASTLE, pachisi } from "./support.js";

const positionOf = (page) => page.locator("#referee-position").inputValue();
const verdict = (page, text) => shows(page, "#referee-verdict", text);

async function tap(page, ...names) {
  for (const name of names) await place(page, name).tap();
}

async function assertCastleVerdict(page) {
  await verdict(page, "Not allowed");
  await verdict(page, "Rule 10 (Castles)");
  await verdict(page, pachisi.rule(10).text.replaceAll("`", "").split("\n")[0]);
  await shows(page, "#referee-verdict li", "castle=share");
  assert.deepEqual(await marked(page, "fault"), ["Em8"]);
  assert.equal(await positionOf(page), CASTLE);
}

browserTests("Referee", {
  async "a castle dispute is settled by taps on a phone, and its link reopens it"(visit) {
    const page = await visit("", PHONE);
    await page.getByRole("link", { name: "Referee" }).tap();
    await page.locator("#referee-view").waitFor();
    await tap(page, "South's mat", "El7", "East's mat", "Em8");
    await button(page, "On step 8, on the way out").tap();
    await button(page, "2 Throw").tap();
    await button(page, "Shell 1 mouth up").tap();
    await shows(page, "#referee-prompt", "South has 2 to play.");
    await button(page, "3 Move").tap();
    await tap(page, "El7", "Em8");
    await assertCastleVerdict(page);
    await shows(page, "#announcer", "Not allowed. Rule 10");

    const link = await page.getByLabel("Link to this dispute").inputValue();
    assert.equal(link, page.url());
    await assertCastleVerdict(await visit(link, PHONE));

    await button(page, "Rules").tap();
    await page.locator("#option-castle").selectOption("share");
    await button(page, "Judge by these").tap();
    await verdict(page, "The rules allow 23-25.");
  },

  async "a finger drags a piece, and the page stays still"(visit) {
    const page = await visit("#referee", { ...PHONE, viewport: { width: 360, height: 500 } });
    const session = await page.context().newCDPSession(page);
    const touch = async (type, name) => {
      const box = name && (await place(page, name).boundingBox());
      const touchPoints = box ? [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }] : [];
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await touch("touchStart", "South's mat");
    for (const name of ["El5", "Er5", "Nl3"]) await touch("touchMove", name);
    await touch("touchEnd");
    await shows(page, "#announcer", "South: on step 36.");
    assert.equal(await page.evaluate(() => scrollY), 0);
  },

  async "a square that is two steps asks which, for a piece and for a move"(visit) {
    const page = await visit("#referee");
    await place(page, "South's mat").dragTo(place(page, "Sm3"));
    await button(page, "On step 81, on the way home").click();
    await shows(page, "#announcer", "step 81");
    await place(page, "South's mat").dragTo(place(page, "Sm3"));
    await button(page, "On step 3, on the way out").click();
    await shows(page, "#announcer", "step 3");
    assert.match(await positionOf(page), /^0,0,3,81\//);

    await button(page, "3 Move").click();
    await place(page, "Sm3").click();
    await button(page, "1 South piece on step 3, on the way out").click();
    await shows(page, "#referee-held", "step 3");
    await place(page, "Sm6").click();
    await button(page, "On step 6, on the way out").click();
    await verdict(page, "The rules allow 3-6.");
  },

  async "the keyboard reaches every place, and puts a piece on one"(visit) {
    const page = await visit("#referee");
    const unreached = await page.locator("#referee-board .board").evaluate((board) => {
      const reached = new Set([board.querySelector('[tabindex="0"]')]);
      for (const start of reached) {
        for (const key of ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]) {
          start.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
          reached.add(document.activeElement);
        }
      }
      return [...board.querySelectorAll(".place")].filter((one) => !reached.has(one)).length;
    });
    assert.equal(unreached, 0);
    assert.equal(await page.locator('#referee-board [tabindex="0"]').count(), 1);

    await place(page, "South's mat").focus();
    for (const key of ["Enter", "ArrowLeft", "ArrowDown", "Space"]) await page.keyboard.press(key);
    await shows(page, "#announcer", /South: on step 1\d\./);
  },

  async "an impossible position is shown with its cause, and outlasts a reload"(visit) {
    const page = await visit("#referee", PHONE);
    await tap(page, "South's mat", "Em3");
    await shows(page, "#referee-held", "South's pieces never come to Em3.");
    await tap(page, "El2", "East's mat", "El2");
    await reload(page);
    await shows(page, "#referee-fault", "El2");
    assert.match(await labelOf(page, "El2"), /1 South piece.*1 East piece/);
    assert.ok(await button(page, "Copy link").isDisabled());
  },

  async "the wrong seat's move, and a pass, get verdicts"(visit) {
    const page = await visit(linkTo(`0,0,0,20/0,0,0,9/0,0,0,0/0,0,0,0 S 2 rules=pass=no`), PHONE);
    await tap(page, "Er8", "Er6");
    await verdict(page, "Rule 5");
    await button(page, "Try a pass").tap();
    await verdict(page, "Rule 13");
    await reload(page);
    await verdict(page, "pass=ends-turn");
  },

  async "free entry, which the board cannot show, can be switched off"(visit) {
    const page = await visit(linkTo("0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0 S 3", "0-3"));
    await verdict(page, "The rules allow 0-3.");
    await button(page, "2 Throw").click();
    await page.getByRole("switch", { name: "South may enter a piece with any throw" }).click();
    await button(page, "3 Move").click();
    await verdict(page, "Rule 7");
    assert.match(page.url(), /free%3DENW/);
  },

  async "gathered throws each get a row of shells, and an ambiguous move a choice"(visit) {
    const position = "0,0,0,83/0,0,0,0/0,0,0,0/0,0,0,0 S 3,10,25 rules=collect=yes";
    const page = await visit(linkTo(position, "83-84"));
    await button(page, "With the 25").click();
    await verdict(page, "The rules allow 83-84/25.");
    await button(page, "2 Throw").click();
    const values = await page.locator("#referee-turn .value").allTextContents();
    assert.deepEqual(values, ["10", "25", "3"]);
    for (const shell of [2, 1]) await button(page, `Shell ${shell} mouth up`).first().click();
    await shows(page, "#referee-prompt", "South has 3 and 10 to play.");
    assert.equal(await page.locator("#referee-turn .tray").count(), 2);
  },

  async "other rules keep the pieces that they have seats for"(visit) {
    const page = await visit(linkTo(CASTLE, "23-25"));
    await button(page, "Rules").click();
    await page.getByLabel("Preset").selectOption("seven-cowries");
    await page.locator("#option-players").selectOption("2-solo");
    await button(page, "Judge by these").click();
    await shows(page, "#referee-rules", "2-solo");
    assert.match(await positionOf(page), /^0,0,0,23\/-\/0,0,0,0\/- S 4 /);
  },

  async "a bad link says why, and leaves the last dispute"(visit) {
    const page = await visit(linkTo(CASTLE, "23-25"));
    await page.goto(page.url().replace(/#.*/, linkTo("0,0,0/0 S")));
    await shows(page, "#notices", "This link's position cannot be opened.");
    await assertCastleVerdict(page);
    await page.goto(page.url().replace(/#.*/, "#umpire"));
    await shows(page, "#notices", "This link names no part of the page");
  },

  async "a link's text stays text"(visit) {
    const page = await visit(linkTo(CASTLE, "<i>x</i>"));
    await verdict(page, "That move cannot be read");
    assert.equal(await page.locator("#referee-event").inputValue(), "<i>x</i>");
    assert.equal(await page.locator("i").count(), 0);
  },
});
