// Replay: step through a record.

import { bytesOf } from "../library/core.js";
import { borrow } from "../library/game.js";
import { Board } from "../parts/board.js";
import { find, html, pause, seatIcon, wire } from "../parts/dom.js";
import { pachisi } from "../parts/library.js";
import { announce, groundsOf, notify, showDialog } from "../parts/messages.js";
import { quoteRule } from "../parts/rulebook.js";
import * as scene from "../parts/scene.js";
import { check, restore, save } from "../parts/storage.js";
import * as words from "../parts/words.js";
import { Chart } from "./chart.js";
import { randomSeed } from "./match.js";
import { chooseRules } from "./rules.js";

/** Milliseconds. */
const HOP = 60;
const DWELL = 600;

/** One byte past the library's limit is enough for it to refuse a file, however large. */
const MOST_BYTES = 16 * 1024 * 1024 + 1;

const board = new Board(find("div", "replay-board"));
const slider = find("input", "replay-slider");
const fileField = find("input", "replay-file");
const pasteField = find("textarea", "paste-text");
const pasteDialog = find("dialog", "paste");

/** @param {Uint8Array} data */
function read(data) {
  const { game, fault } = pachisi.read(data);
  const length = game.eventCount;
  return { game, fault, length, chart: new Chart(find("div", "replay-chart"), game, jump) };
}

// A file may be UTF-16 or the library's bytes, so it is saved as it came, a character to a byte.
const toSaved = (/** @type {Uint8Array} */ data) =>
  Array.from(data, (byte) => String.fromCharCode(byte)).join("");

let replay = restore("record", (saved) => {
  check(typeof saved === "string", "text");
  return read(Uint8Array.from(saved, (character) => character.charCodeAt(0)));
});

restore("place in the record", (saved) => {
  check(Number.isInteger(saved) && saved >= 0, "count");
  replay?.game.seek(Math.min(saved, replay.length));
});

/** Counts interruptions, so that a step under way can tell that it is no longer wanted. */
let epoch = 0;

/** @param {NonNullable<typeof replay>} shown */
function showRecord({ game, fault, length }) {
  const tags = [{ name: "Rules", value: words.rulesWords(game.rules) }, ...game.tags];
  find("dl", "replay-tags").replaceChildren(
    ...tags.flatMap(({ name, value }) => [html("dt", {}, name), html("dd", {}, value)]),
  );
  find("div", "replay-fault").hidden = !fault;
  find("div", "replay-fault").replaceChildren(
    html("h2", {}, `The record opens as far as event ${length}`),
    html("p", { class: "grounds" }, fault ? words.faultWords(fault) : ""),
    fault?.rule ? quoteRule(fault.rule) : "",
  );
  slider.max = String(length);
}

function show() {
  find("div", "replay-empty").hidden = Boolean(replay);
  find("div", "replay-loaded").hidden = !replay;
  downloadButton.disabled = disputeButton.disabled = !replay;
  if (!replay)
    return board.show({ steps: borrow(pachisi.newGame(), (game) => game.steps), active: [] });

  const { game, fault, length, chart } = replay;
  const count = game.eventCount;
  const marks = fault && count === length ? scene.faultMarks(fault, game.steps) : [];
  const shown = scene.sceneOf(game);
  board.show({ ...shown, marks, trails: scene.lastTrail(game) });
  chart.show(game);
  scene.showShells(find("div", "replay-tray"), game);
  scene.showLog(find("ol", "replay-log"), game);
  const where = `Event ${count} of ${length}`;
  const prompt = game.isOver ? words.resultWords(game) : where;
  find("p", "replay-prompt").replaceChildren(...shown.active.map(seatIcon), prompt);
  slider.value = String(count);
  slider.setAttribute("aria-valuetext", where);
}

/** Stops whatever is under way, and gives a test of whether that has happened again. */
function interrupt() {
  const mine = ++epoch;
  board.pieces.settle();
  watchButton.setAttribute("aria-pressed", "false");
  return () => mine !== epoch;
}

/** @param {number} count */
function seek(count) {
  if (!replay) return null;
  const { game, length } = replay;
  game.seek(Math.min(Math.max(count, 0), length));
  save("place in the record", game.eventCount);
  const event = game.eventCount > 0 ? game.event(game.eventCount - 1) : null;
  announce(event ? words.eventWords(event) : "The start of the record.");
  if (game.isOver) announce(words.resultWords(game));
  return event;
}

/** @param {number} count */
function jump(count) {
  interrupt();
  seek(count);
  show();
}

const place = () => replay?.game.eventCount ?? 0;
const isAtEnd = () => place() === (replay?.length ?? 0);

async function step() {
  if (isAtEnd()) return;
  show();
  const event = seek(place() + 1);
  if (event?.move && event.moved) await board.pieces.travel(event.moved, event.move.path, HOP);
  show();
}

async function watch() {
  const wasWatching = watchButton.getAttribute("aria-pressed") === "true";
  if (isAtEnd() && !wasWatching) jump(0);
  const isInterrupted = interrupt();
  if (wasWatching) return;
  watchButton.setAttribute("aria-pressed", "true");
  while (!isInterrupted() && !isAtEnd()) {
    await step();
    await pause(DWELL);
  }
  if (!isInterrupted()) interrupt();
}

/**
 * Shows a record in place of the last. Throws, and changes nothing, if none of it can be read.
 * @param {string | Uint8Array} data
 */
export function openRecord(data) {
  const next = read(bytesOf(data));
  interrupt();
  replay?.game.free();
  replay = next;
  save("record", toSaved(bytesOf(data)));
  showRecord(next);
  jump(next.length);
  if (next.fault) announce(words.faultWords(next.fault));
  location.hash = "replay";
  scrollTo(0, 0);
}

async function openFile() {
  const [file] = fileField.files ?? [];
  if (!file) return;
  const data = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
  fileField.value = "";
  try {
    openRecord(data);
  } catch (error) {
    notify(`${file.name} cannot be opened. ${words.faultWords(groundsOf(error))}`);
  }
}

function openPasted() {
  try {
    openRecord(pasteField.value);
    pasteDialog.close();
  } catch (error) {
    find("p", "paste-problem").textContent = words.faultWords(groundsOf(error));
  }
}

/** The record of a game between the best bots. */
const sampleRecord = () =>
  borrow(pachisi.newGame(), (game) => {
    game.playOut(pachisi.bots[pachisi.bots.length - 1], randomSeed(), 0n);
    return game.record;
  });

/**
 * Reads something from the game at another event, and comes back.
 * @template T
 * @param {import("../library/game.js").Game} game
 * @param {number} count
 * @param {() => T} look
 */
function peek(game, count, look) {
  const back = game.eventCount;
  game.seek(count);
  const seen = look();
  game.seek(back);
  return seen;
}

function download() {
  if (!replay) return;
  const { game, length } = replay;
  const file = new Blob([peek(game, length, () => game.record)], { type: "text/plain" });
  const href = URL.createObjectURL(file);
  html("a", { href, download: "game.pachisi" }).click();
  // The browser may ask where to save before it reads the file.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function dispute() {
  if (!replay) return;
  location.hash = `referee?${new URLSearchParams({ position: replay.game.position })}`;
}

wire("replay-first", () => jump(0));
wire("replay-back", () => jump(place() - 1));
wire("replay-next", () => {
  interrupt();
  return step();
});
wire("replay-last", () => jump(Infinity));
wire("replay-open", () => fileField.click());
wire("replay-paste", () => {
  find("p", "paste-problem").textContent = "";
  return showDialog(pasteDialog);
});
wire("replay-sample", () => openRecord(sampleRecord()));
wire("paste-open", openPasted);
wire("paste-cancel", () => pasteDialog.close());
const watchButton = wire("replay-watch", watch);
const downloadButton = wire("replay-download", download);
const disputeButton = wire("replay-dispute", dispute);
slider.addEventListener("input", () => jump(slider.valueAsNumber));
fileField.addEventListener("change", openFile);
if (replay) showRecord(replay);

/** @type {import("./tabs.js").View} */
export const view = {
  enter: show,
  leave: interrupt,
  showRules: () => chooseRules(replay?.game.rules ?? ""),
};
