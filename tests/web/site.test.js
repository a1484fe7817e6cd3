// The built directory, and what its WebAssembly promises.

import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { fromSite, site, source, wasm } from "./support.js";

const headers = source("include/pachisi.h") + source("include/pachisi_analysis.h");

const filesUnder = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(join(folder, entry.name)) : [join(folder, entry.name)],
  );

const namesUnder = (folder) => filesUnder(folder).map((file) => relative(folder, file));

test("the site holds every file of the page, the WebAssembly, and nothing else", () => {
  const sources = namesUnder(fileURLToPath(new URL("../../examples/web", import.meta.url)));
  const page = sources.filter((name) => !/meson\.build$|\.ini$/.test(name));
  assert.deepEqual(namesUnder(site).sort(), [...page, "pachisi.wasm"].sort());
});

test("the site is under 400 KiB, uncompressed", (t) => {
  const size = filesUnder(site).reduce((sum, file) => sum + statSync(file).size, 0);
  t.diagnostic(`${size} bytes, of which pachisi.wasm has ${wasm.length}`);
  assert.ok(size < 400 * 1024, `${size} bytes`);
});

test("the WebAssembly exports the C API with malloc and free, and imports nothing", async () => {
  const module = await WebAssembly.compile(wasm);
  const declared = headers.match(/(?<=^PACHISI_API [^(]*)\bpachisi_\w+(?=\()/gm);
  assert.deepEqual(
    WebAssembly.Module.exports(module)
      .map(({ name }) => name)
      .sort(),
    [...declared, "malloc", "free", "memory", "_initialize"].sort(),
  );
  assert.deepEqual(WebAssembly.Module.imports(module), []);
});

test("each constant has the value of its macro", async () => {
  const constants = Object.entries(await fromSite("library/constants.js")).flatMap(
    ([name, group]) =>
      typeof group === "number"
        ? [[name, group]]
        : Object.entries(group).map(([member, value]) => [`${name}_${member}`, value]),
  );
  assert.ok(constants.length > 20);
  for (const [name, value] of constants) {
    const macro = new RegExp(`^#define PACHISI_${name} \\(?(-?\\d+)`, "m").exec(headers);
    assert.equal(value, Number(macro?.[1]), name);
  }
});
