// What tests/web/run has built: the site, and the native command to compare it with.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const { PACHISI_SITE, PACHISI_COMMAND } = process.env;
if (!PACHISI_SITE || !PACHISI_COMMAND) throw new Error("run these tests with tests/web/run");

export const site = PACHISI_SITE;
export const wasm = readFileSync(join(site, "pachisi.wasm"));

export const fromSite = (path) => import(pathToFileURL(join(site, path)));
export const source = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
export const native = (args, input = "", encoding = "utf8") =>
  execFileSync(PACHISI_COMMAND, args, { input: Buffer.from(input), encoding, maxBuffer: Infinity });

/** The record of a seeded game between bots, played by the native library. */
export function nativeGame(rules, bots, seed) {
  const folder = mkdtempSync(join(tmpdir(), "pachisi-web-"));
  const file = join(folder, "game.pachisi");
  try {
    native(["play", "--rules", rules, "--bots", bots, "--seed", `${seed}`, "--save", file]);
    return readFileSync(file, "utf8").replace(/^\[Bots .*\n/m, "");
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const { Pachisi } = await fromSite("library/pachisi.js");
export const pachisi = await Pachisi.load(wasm);

/** South's 2 would land on a castle that East holds. */
export const CASTLE = "0,0,0,23/0,0,0,8/0,0,0,0/0,0,0,0 S 2";
