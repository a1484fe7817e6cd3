// Serves the built site on loopback, and visits it in headless Chromium.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { site } from "./support.js";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

function findChromium() {
  const paths = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  return paths.find(existsSync) ?? assert.fail("chromium is not on the PATH");
}

async function respond(request, response) {
  const { pathname } = new URL(request.url, "http://127.0.0.1");
  const file = join(site, pathname === "/" ? "index.html" : pathname);
  try {
    const body = await readFile(file);
    response.writeHead(200, { "Content-Type": TYPES[extname(file)] }).end(body);
  } catch {
    response.writeHead(404).end();
  }
}

/** Gives `use` a function that opens a fresh profile's page, and lists what went wrong in any. */
export async function withBrowser(use) {
  const browser = await chromium.launch({ executablePath: findChromium(), args: FLAGS });
  const server = createServer(respond);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${server.address().port}/`;
  const problems = [];

  async function visit(hash = "", { prepare, ...device } = DESKTOP) {
    const context = await browser.newContext({ reducedMotion: "reduce", ...device });
    const page = await context.newPage();
    page.on("pageerror", (error) => problems.push(error.stack));
    page.on("console", (said) => said.type() === "error" && problems.push(said.text()));
    page.on("request", (sent) => sent.url().includes(origin) || problems.push(sent.url()));
    await prepare?.(page);
    await page.goto(new URL(hash, origin).href);
    await started(page);
    return page;
  }

  try {
    await use({ visit, problems, browser });
  } finally {
    await browser.close();
    server.close();
  }
}

/** Runs named cases in one browser. An error in a page, or a request elsewhere, fails its case. */
export function browserTests(title, cases) {
  test(title, (suite) =>
    withBrowser(async ({ visit, problems, browser }) => {
      for (const [name, run] of Object.entries(cases)) {
        await suite.test(name, async () => {
          problems.length = 0;
          try {
            await run(visit, problems);
            assert.deepEqual(problems, []);
          } finally {
            await Promise.all(browser.contexts().map((context) => context.close()));
          }
        });
      }
    }),
  );
}

const started = (page) => page.locator("#loading").waitFor({ state: "detached" });

export async function reload(page) {
  await page.reload();
  await started(page);
}

export const button = (page, name) =>
  page.getByRole("button", { name, exact: typeof name === "string" });
export const place = (page, name) => page.locator(`section:visible [data-place="${name}"]`);
export const labelOf = (page, name) => place(page, name).getAttribute("aria-label");

/** Waits for an element to hold some text. */
export const shows = (page, selector, hasText) =>
  page.locator(selector).filter({ hasText }).first().waitFor({ state: "attached" });

/** The names of the places that have a kind of mark. */
export const marked = (page, kind) =>
  page
    .locator(`section:visible .mark.${kind}`)
    .evaluateAll((marks) => marks.map((mark) => mark.dataset.mark).sort());

export const saved = (page, name) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key)), `pachisi.${name}`);

/** A `prepare` that fills the storage before the first visit, and not again at a reload. */
export const storing = (texts) => (page) =>
  page.addInitScript((entries) => {
    if (localStorage.length > 0) return;
    for (const [name, text] of entries) localStorage.setItem(`pachisi.${name}`, text);
  }, Object.entries(texts));

export const linkTo = (position, move = "") =>
  `#referee?${new URLSearchParams({ position, move })}`;
