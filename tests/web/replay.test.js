import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { browserTests, button, labelOf, marked, reload, shows } from "./browser.js";
import { CASTLE, native, pachisi } from "./support.js";

const game = pachisi.newGame("players=3-solo");
game.playOut("greedy", 7n, 0n);
const { record, eventCount } = game;

async function paste(page, text) {
  await button(page, "Paste").click();
  await page.getByLabel("Record", { exact: true }).fill(text);
  await button(page, "Open the record").click();
}

const choose = (page, buffer) =>
  page.locator("#replay-file").setInputFiles({ name: "a.pachisi", mimeType: "text/plain", buffer });

async function download(page) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download").click(),
  ]);
  return readFile(await file.path(), "utf8");
}

browserTests("Replay", {
  async "a record is stepped through with its chances, and a reload keeps the place"(visit) {
    const page = await visit("#replay");
    await paste(page, record);
    await shows(page, "#replay-prompt", "wins!");
    assert.equal(await page.locator(".chart polygon").count(), 3);

    await button(page, "First event").click();
    await page.getByLabel("Event", { exact: true }).fill("100");
    await button(page, "Next event").click();
    await button(page, "Next event").click();
    await button(page, "Previous event").click();
    await reload(page);
    await shows(page, "#replay-prompt", `Event 101 of ${eventCount}`);
    game.seek(101);
    assert.deepEqual(
      await page.locator(".legend b").allTextContents(),
      game.chances.slice(0, 3).map((chance) => `${Math.round(chance * 100)}%`),
    );
    assert.equal(await download(page), record);

    await button(page, "Dispute").click();
    await page.locator("#referee-view").waitFor();
    assert.equal(await page.locator("#referee-position").inputValue(), game.position);
  },

  async "Watch plays on to the end"(visit) {
    const page = await visit("#replay");
    await paste(page, '[First "S"]\nS 3 0-3');
    await button(page, "First event").click();
    await button(page, "Watch").click();
    await page.locator('#replay-watch[aria-pressed="false"]').waitFor();
    assert.equal(await labelOf(page, "Sm3"), "Sm3, 1 South piece on step 3, on the way out");
  },

  async "UTF-16 and the library's bytes open as files, and outlast a reload"(visit) {
    const page = await visit("#replay");
    const utf16 = Buffer.from(`\ufeff${record.replaceAll("\n", "\r\n")}`, "utf16le");
    for (const buffer of [utf16, native(["convert", "-", "--to", "bytes"], record, "buffer")]) {
      await paste(page, "S 3");
      await choose(page, buffer);
      await shows(page, "#replay-prompt", "wins!");
      await reload(page);
      assert.equal(await download(page), record);
    }
  },

  async "a faulty record opens as far as its fault, and says why"(visit) {
    const page = await visit("#replay");
    await paste(
      page,
      `[Position "${CASTLE.replace("23", "13").replace("S 2", "S 10")}"]\n13-23 2 23-25 3`,
    );
    await reload(page);
    await shows(page, "#replay-fault", "Line 2, column 9: Rule 10 (Castles)");
    await shows(page, "#replay-prompt", "Event 2 of 2");
    assert.deepEqual(await marked(page, "fault"), ["Em8"]);
  },

  async "what is no record is refused with its cause, and the last one stays"(visit) {
    const page = await visit("#replay");
    await button(page, "Try a game of bots").click();
    const before = await download(page);
    await paste(page, '[Rules "casle=share"]');
    await shows(page, "#paste-problem", /Line 1, column \d+: .*castle/);
    await button(page, "Cancel").click();
    await choose(page, Buffer.alloc(0));
    await shows(page, "#notices", "a.pachisi cannot be opened.");
    assert.equal(await download(page), before);
  },

  async "a record's text stays text"(visit) {
    const page = await visit("#replay");
    await paste(page, '[Event "</svg><i>Café</i> &amp;"]\nS 3 <i>');
    await shows(page, "#replay-tags dd", "</svg><i>Café</i> &amp;");
    await shows(page, "#replay-fault", "Line 2");
    assert.equal(await page.locator("i").count(), 0);
  },
});
