// Play: a game between people and bots.

import { MOVE, OK, PHASE } from "../library/constants.js";
import { Board } from "../parts/board.js";
import { button, find, html, pause, redraw, seatIcon, wire } from "../parts/dom.js";
import { mark } from "../parts/marks.js";
import { announce, ask, pick, withdrawQuestion } from "../parts/messages.js";
import { placeOf, stacksOn } from "../parts/places.js";
import * as scene from "../parts/scene.js";
import { check, onSaveElsewhere, restore, save } from "../parts/storage.js";
import * as words from "../parts/words.js";
import { Match } from "./match.js";
import { chooseTable, firstTable, playerWords } from "./new-game.js";
import { openRecord } from "./replay.js";
import { chooseRules } from "./rules.js";

/** @import { Move } from "../library/values.js" */
/** @import { Place } from "../parts/places.js" */

/** Milliseconds at the usual pace. */
const HOP = 110;
const TOSS = 420;
const THOUGHT = 450;

/** Milliseconds between drawings when there is no pause to draw in. */
const GLIMPSE = 50;

const SELECT = "Move the piece that is here instead";

const section = find("section", "play-view");
const tray = find("div", "play-tray");
const prompt = find("p", "play-prompt");
const paceMenu = find("select", "play-pace");

let match = Match.restore() ?? Match.start(firstTable());

/** The moves that a person may choose from now. @type {Move[]} */
let choices = [];

/** The place whose moves are shown. @type {Place | undefined} */
let selected;

/** The chance of winning after each move, once a hint is asked for. @type {Map<number, number>} */
let chances = new Map();

/** Counts interruptions, so that a run of events can tell that it is no longer wanted. */
let epoch = 0;

const paced = (/** @type {number} */ milliseconds) => milliseconds * Number(paceMenu.value);
const isPass = (/** @type {Move} */ move) => Boolean(move.flags & MOVE.PASS);
const startOf = (/** @type {Move} */ move) => placeOf(match.game.mover, move.from);
const endOf = (/** @type {Move} */ move) => placeOf(match.game.mover, move.to);
const pieceMoves = () => choices.filter((move) => !isPass(move));
const movesFrom = (/** @type {Place | undefined} */ place) =>
  pieceMoves().filter((move) => startOf(move) === place);
const trailsOf = (/** @type {Move[]} */ moves) =>
  moves.filter((move) => !isPass(move)).map((move) => scene.trailOf(match.game.mover, move));

const board = new Board(find("div", "play-board"), {
  onTap: (place) => choose(place, true),
  onDrag(from, to) {
    selected = from;
    return choose(to, false);
  },
  seatToDrag: (place) => (movesFrom(place).length > 0 ? match.game.mover : undefined),
  attracts: (place) =>
    marks().some((marked) => marked.place === place) ||
    stacksOn(place, match.game.steps).length > 0,
});

function marks() {
  const starts = new Set(pieceMoves().map(startOf));
  return [
    ...[...starts].map((place) => mark(place, place === selected ? "selected" : "movable")),
    ...movesFrom(selected).map((move) =>
      mark(endOf(move), move.flags & MOVE.CAPTURE ? "capture" : "target"),
    ),
  ];
}

/** @param {Move} move */
function moveContent(move) {
  const chance = chances.get(move.number);
  const notes = isPass(move) ? [] : words.moveNotes(move, match.game.mover);
  if (!isPass(move) && match.game.hand.length > 1) notes.unshift(`with the ${move.value}`);
  if (chance !== undefined) notes.push(`${words.percent(chance)} to win`);
  return [words.moveLabel(move), " ", html("small", {}, notes.join(", "))];
}

/** @param {Move} move */
function moveButton(move) {
  const isBest = chances.size > 0 && move === choices[0];
  const attributes = { class: isBest ? "primary" : "", "data-key": move.text };
  const element = button(() => play(move), attributes, ...moveContent(move));
  for (const name of ["pointerenter", "focus"]) {
    element.addEventListener(name, () => board.showTrails(trailsOf([move])));
  }
  element.addEventListener("pointerleave", () => board.showTrails(trailsOf(movesFrom(selected))));
  return element;
}

function actions() {
  const { game } = match;
  if (game.isOver) return [button(() => newGame(), { class: "primary" }, "Play again")];
  if (!match.waitsForPerson) return [];
  if (game.phase === PHASE.MOVE) return choices.map(moveButton);
  return [button(() => run(() => game.roll()), { class: "primary" }, "Throw the shells")];
}

function promptWords() {
  const { game } = match;
  if (game.isOver) return words.resultWords(game);
  const seat = words.seatsWords([game.seat]);
  if (game.phase === PHASE.MOVE) return `${seat} to move with ${words.handWords(game.hand)}.`;
  return `${seat} to throw${game.opening.length > 0 ? " for the first turn" : ""}.`;
}

function showBoard() {
  const { game, players } = match;
  board.show({
    ...scene.sceneOf(game),
    captions: players.map(playerWords),
    marks: marks(),
    trails: choices.length > 0 ? trailsOf(movesFrom(selected)) : scene.lastTrail(game),
  });
}

function show() {
  const { game } = match;
  showBoard();
  scene.showShells(tray, game);
  scene.showLog(find("ol", "play-log"), game);
  prompt.replaceChildren(...scene.sceneOf(game).active.map(seatIcon), promptWords());
  prompt.classList.toggle("result", game.isOver);
  find("p", "play-remark").textContent = "";
  undoButton.disabled = match.lastChoice < 0;
  find("p", "play-welcome").hidden = !undoButton.disabled || game.isOver;
  find("span", "play-rules").textContent = words.rulesWords(game.rules);
  redraw(find("div", "play-actions"), ...actions());
  hintButton.disabled = choices.length === 0;
  resignButton.disabled = match.people.length === 0;
}

/** @param {string} text */
function remark(text) {
  find("p", "play-remark").textContent = text;
  announce(text);
}

/** Stops whatever is under way, and gives a test of whether that has happened again. */
function interrupt() {
  const mine = ++epoch;
  board.pieces.settle();
  choices = [];
  selected = undefined;
  chances = new Map();
  return () => mine !== epoch;
}

/** Saves, tells and animates the event that was just made. */
async function present() {
  const { game } = match;
  const event = game.event(game.eventCount - 1);
  match.save();
  announce(words.eventWords(event));
  redraw(find("div", "play-actions"));
  board.clearMarks();
  if (event.move && event.moved) {
    await board.pieces.travel(event.moved, event.move.path, paced(HOP));
  } else if (event.value) {
    scene.showShells(tray, game);
    await scene.toss(tray, paced(TOSS));
  }
}

/**
 * Makes a person's event, if there is one, then all that follow until a person is needed again.
 * @param {() => unknown} [act]
 */
async function run(act) {
  const isInterrupted = interrupt();
  if (act) {
    act();
    await present();
  }
  let shownAt = performance.now();
  while (!isInterrupted() && !match.game.isOver && !match.waitsForPerson) {
    if (paced(THOUGHT) > 0 || performance.now() - shownAt > GLIMPSE) {
      show();
      await pause(paced(THOUGHT));
      shownAt = performance.now();
    }
    if (isInterrupted()) return;
    match.advance();
    await present();
  }
  if (isInterrupted()) return;
  choices = match.game.moves;
  const starts = new Set(pieceMoves().map(startOf));
  if (starts.size === 1) [selected] = starts;
  show();
  announce(promptWords());
}

/** @param {Move} move */
const play = (move) => run(() => match.game.play(move));

/**
 * Plays the selected piece to a place, or else selects the piece there. A tap that could mean
 * either is asked about.
 * @param {Place} place
 * @param {boolean} maySelect
 */
async function choose(place, maySelect) {
  if (choices.length === 0) return;
  /** @type {(Move | typeof SELECT)[]} */
  const meanings = movesFrom(selected).filter((move) => endOf(move) === place);
  if (meanings.length === 0 || (maySelect && movesFrom(place).length > 0)) meanings.push(SELECT);
  const meant = await pick("Which move?", meanings, (one) =>
    one === SELECT ? [SELECT] : moveContent(one),
  );
  if (meant === SELECT) select(place);
  else if (meant) await play(meant);
}

/** @param {Place} place */
function select(place) {
  const { game } = match;
  const moves = movesFrom(place);
  const own = stacksOn(place, game.steps).find(({ seat }) => seat === game.mover);
  selected = moves.length > 0 ? place : undefined;
  show();
  if (selected) {
    announce(`It may go to ${moves.map((move) => endOf(move).name).join(" or ")}.`);
  } else if (own) {
    const verdict = game.judgePiece({ seat: own.seat, index: own.indexes[0] });
    if (verdict.status !== OK) remark(words.verdictWords(verdict));
  }
}

function hint() {
  if (choices.length === 0) return;
  const ranked = match.game.rank();
  const [{ move, chance }] = ranked;
  choices = ranked.map((entry) => entry.move);
  chances = new Map(ranked.map((entry) => [entry.move.number, entry.chance]));
  selected = isPass(move) ? undefined : startOf(move);
  show();
  board.showTrails(trailsOf([move]));
  remark(`Best: ${words.moveLabel(move)}, ${words.percent(chance)} to win.`);
}

function undo() {
  match.game.seek(match.lastChoice);
  match.save();
  announce("Taken back.");
  return run();
}

/**
 * Holds the bots still while a dialog is open, and then makes the event that it gives, if any.
 * @param {() => Promise<(() => unknown) | void>} dialog
 */
async function pausedFor(dialog) {
  interrupt();
  const act = await dialog();
  if (!section.hidden) await run(act || undefined);
}

const resign = () =>
  pausedFor(async () => {
    const label = (/** @type {number} */ seat) => [seatIcon(seat), words.seatsWords([seat])];
    const seat = await ask("Who resigns?", match.people, label);
    return seat === null ? undefined : () => match.game.resign(seat);
  });

/** @param {string} rules */
async function replaceMatch(rules) {
  const { game, players } = match;
  const table = await chooseTable({ rules, players }, game.eventCount > 0 && !game.isOver);
  if (!table) return;
  match.game.free();
  match = Match.start(table);
  match.save();
}

const newGame = () => pausedFor(() => replaceMatch(match.game.rules));

const hintButton = wire("play-hint", hint);
const undoButton = wire("play-undo", undo);
const resignButton = wire("play-resign", resign);
wire("play-new", newGame);
wire("play-review", () => openRecord(match.game.record));

// A tab that was left open must not overwrite the game that another has played on.
onSaveElsewhere("game", () => {
  const newer = Match.restore();
  if (!newer) return;
  interrupt();
  match.game.free();
  match = newer;
  if (section.hidden) return;
  withdrawQuestion();
  run();
});

paceMenu.addEventListener("change", () => save("pace", paceMenu.value));
restore("pace", (saved) => {
  const isListed = [...paceMenu.options].some(({ value }) => value === saved);
  check(isListed, "value");
  paceMenu.value = saved;
});

/** @type {import("./tabs.js").View} */
export const view = {
  enter: () => run(),
  leave: interrupt,
  showRules: () =>
    pausedFor(async () => {
      const rules = await chooseRules(match.game.rules, "New game with these");
      if (rules) await replaceMatch(rules);
    }),
};
