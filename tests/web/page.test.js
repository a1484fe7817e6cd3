// What holds in every view.

import assert from "node:assert/strict";
import { DESKTOP, PHONE, browserTests, button, linkTo, saved, shows, storing } from "./browser.js";
import { CASTLE } from "./support.js";

const players = ["person", "strong", "strong", "strong"];

const DAMAGE = [
  { game: '{"record": "[Pachisi', dispute: "null", record: "17", pace: '"7"' },
  {
    game: JSON.stringify({ record: '[Seed "1"]\nS 3 0-99', players }),
    dispute: JSON.stringify({ stage: "move", dispute: { rules: "standard", steps: [[200]] } }),
    record: '""',
  },
  { game: JSON.stringify({ record: "S 3", players }) },
];

browserTests("The page", {
  async "damaged storage is reported and set aside, and the page works"(visit) {
    for (const texts of DAMAGE) {
      const page = await visit("", { ...DESKTOP, prepare: storing(texts) });
      await button(page, "Throw the shells").click();
      for (const [name, text] of Object.entries(texts)) {
        await shows(page, "#notices", `The saved ${name} is damaged`);
        const key = `pachisi.${name}.damaged`;
        assert.equal(await page.evaluate((kept) => localStorage.getItem(kept), key), text);
      }
      assert.match((await saved(page, "game")).record, /\nS \d+/);
    }
  },

  async "without storage the page says so once, and works"(visit) {
    const prepare = (page) =>
      page.addInitScript(() => {
        Object.defineProperty(window, "localStorage", {
          get() {
            throw new DOMException("denied", "SecurityError");
          },
        });
      });
    const page = await visit("", { ...DESKTOP, prepare });
    await shows(page, "#notices", "storage is full or switched off");
    await button(page, "Dismiss").click();
    await button(page, "Throw the shells").click();
    await shows(page, "#play-log", "South throws");
    assert.equal(await page.locator("#notices").textContent(), "");
  },

  async "a damaged pachisi.wasm is reported"(visit) {
    const prepare = (page) => page.route("**/*.wasm", (route) => route.fulfill({ body: "no" }));
    await shows(await visit("", { ...DESKTOP, prepare }), "#notices", "The game could not start");
  },

  async "nothing is wider than a phone"(visit) {
    const page = await visit(linkTo(`${CASTLE} rules=herklots-7`, "23-25"), PHONE);
    const steps = [
      button(page, "2 Throw"),
      button(page, "3 Move"),
      page.getByRole("link", { name: "Replay" }),
      button(page, "Try a game of bots"),
      page.getByRole("link", { name: "Play", exact: true }),
      button(page, "Enlarge the board"),
      button(page, "New game"),
      button(page, "Change rules"),
    ];
    for (const step of steps) {
      await step.tap();
      const overflowing = await page
        .locator("html, .panel:visible, .body:visible")
        .evaluateAll((all) =>
          all.filter((box) => box.scrollWidth > Math.min(box.clientWidth, 360)),
        );
      assert.equal(overflowing.length, 0, String(step));
    }
  },
});
