// Referee: set up a position, try the disputed move, and get the library's verdict.

import { MOVE, OK } from "../library/constants.js";
import { borrow } from "../library/game.js";
import { Board } from "../parts/board.js";
import { find, redraw, seatIcon, wire } from "../parts/dom.js";
import { pachisi } from "../parts/library.js";
import { mark } from "../parts/marks.js";
import { announce, groundsOf, notify, pick } from "../parts/messages.js";
import { placeOf, stacksOn } from "../parts/places.js";
import { faultMarks } from "../parts/scene.js";
import { check, restore, save } from "../parts/storage.js";
import * as words from "../parts/words.js";
import * as disputes from "./dispute.js";
import { chooseRules } from "./rules.js";
import { turnControls } from "./turn.js";
import { summaryOf, trailsOf, verdictCard } from "./verdict.js";

/** @import { Game } from "../library/game.js" */
/** @import { Verdict } from "../library/values.js" */
/** @import { Place, Stack } from "../parts/places.js" */
/** @import { Dispute } from "./dispute.js" */

const STAGES = ["pieces", "throw", "move"];

const positionField = find("input", "referee-position");
const eventField = find("input", "referee-event");
const linkField = find("input", "referee-link");

let { dispute, stage } = restore("dispute", (saved) => {
  check(STAGES.includes(saved?.stage), "stage");
  return { dispute: disputes.reviveDispute(saved.dispute), stage: String(saved.stage) };
}) ?? { dispute: disputes.emptyDispute("standard"), stage: STAGES[0] };

let { game, fault } = disputes.open(dispute);

/** The pieces of which one has been picked up. @type {Stack | null} */
let held = null;

const board = new Board(find("div", "referee-board"), {
  onTap: (place) => (held ? putDown(held, place) : pickUp(place)),
  async onDrag(from, to) {
    await pickUp(from);
    if (held) await putDown(held, to);
  },
  seatToDrag: (place) => stacksOn(place, dispute.steps)[0]?.seat,
  // Any square may be meant for a piece that is held.
  attracts: (place) => !held && stacksOn(place, dispute.steps).length > 0,
});

/** What follows `#referee?` in a link to the dispute; "" while its position is impossible. */
function query() {
  if (!game) return "";
  const link = new URLSearchParams({ position: game.position });
  if (dispute.event) link.set("move", dispute.event);
  return String(link);
}

function heldMarks() {
  if (!held) return [];
  const { seat, step } = held;
  const isMover = stage === "move" && game && !game.isOver && game.mover === seat;
  const moves = isMover ? (game?.moves ?? []) : [];
  const targets = moves
    .filter((move) => !(move.flags & MOVE.PASS) && move.from === step)
    .map((move) => mark(placeOf(seat, move.to), "target"));
  return [mark(placeOf(seat, step), "selected"), ...targets];
}

function turnWords() {
  if (game?.isOver) return words.resultWords(game);
  const has = dispute.hand.length > 0 ? `${words.handWords(dispute.hand)} to play` : "yet to throw";
  return `${words.seatsWords([dispute.seat])} has ${has}.`;
}

/** @param {Stack} stack */
function heldWords({ seat, step, indexes }) {
  const piece = `${words.seatsWords([seat])}'s piece, ${words.stepWords(seat, step)}.`;
  if (stage !== "move" || !game) return `${piece} Tap where it stands.`;
  const verdict = game.judgePiece({ seat, index: indexes[0] });
  const why = verdict.status === OK ? "" : ` It has no move. ${words.verdictWords(verdict)}`;
  return `${piece} Tap where it is to go.${why}`;
}

/** @param {Verdict | null} verdict */
function showBoard(verdict) {
  const isShown = verdict && !held;
  board.show({
    steps: dispute.steps,
    active: [dispute.seat],
    throws: dispute.steps.map((_, seat) => (seat === dispute.seat && dispute.hand.at(-1)) || 0),
    marks: isShown ? faultMarks(verdict, dispute.steps) : heldMarks(),
    trails: isShown && game ? trailsOf(game, dispute.event) : [],
  });
}

function showLink() {
  // Going back in the browser closes a dialog, whose answer then comes after the view has gone.
  if (find("section", "referee-view").hidden) return;
  history.replaceState(null, "", game ? `#referee?${query()}` : "#referee");
  linkField.value = game ? location.href : "";
  copyButton.disabled = !game;
  copyButton.textContent = "Copy link";
  positionField.value = game?.position ?? disputes.positionOf(dispute);
  eventField.value = dispute.event;
  find("p", "referee-typing").textContent = "";
}

function show() {
  const verdict = game && stage === "move" && dispute.event ? game.judge(dispute.event) : null;
  const card = game && verdict ? verdictCard(game, dispute.event, verdict, tryEvent) : "";
  for (const name of STAGES) {
    find("button", `referee-to-${name}`).setAttribute("aria-pressed", String(name === stage));
    find("div", `referee-${name}`).hidden = name !== stage;
  }
  showBoard(verdict);
  showLink();
  find("p", "referee-prompt").replaceChildren(seatIcon(dispute.seat), turnWords());
  find("p", "referee-held").textContent = held ? heldWords(held) : "";
  find("p", "referee-fault").textContent = fault ? words.verdictWords(fault) : "";
  find("span", "referee-rules").textContent = words.rulesWords(dispute.rules);
  redraw(find("div", "referee-turn"), ...turnControls(dispute, game, changeTurn));
  redraw(find("div", "referee-verdict"), card);
  return verdict;
}

/**
 * @param {Dispute} next
 * @param {string} [news] What a screen reader should hear of the change.
 */
function change(next, news) {
  game?.free();
  dispute = next;
  held = null;
  ({ game, fault } = disputes.open(dispute));
  save("dispute", { dispute, stage });
  const verdict = show();
  if (news) announce(news);
  if (fault) announce(words.verdictWords(fault));
  if (!verdict) return;
  const { title, grounds } = summaryOf(dispute.event, verdict);
  announce(`${title}. ${grounds}`);
}

/** @param {Dispute} next */
function changeTurn(next) {
  change(next);
  announce(turnWords());
}

/** @param {string} event */
function tryEvent(event) {
  change({ ...dispute, event });
}

/** @param {Place} place */
async function pickUp(place) {
  const label = (/** @type {Stack} */ stack) => [seatIcon(stack.seat), words.stackWords(stack)];
  held = await pick("Which piece?", stacksOn(place, dispute.steps), label);
  show();
  if (held) announce(heldWords(held));
}

/**
 * @param {Stack} stack
 * @param {Place} place
 */
async function putDown({ seat, step: from, indexes }, place) {
  const name = words.seatsWords([seat]);
  const steps = place.steps[seat];
  if (steps.length === 0) {
    const refusal = `${name}'s pieces never come to ${place.name}. Tap another square.`;
    find("p", "referee-held").textContent = refusal;
    return announce(refusal);
  }
  const label = (/** @type {number} */ step) => [words.capitalised(words.stepWords(seat, step))];
  const to = await pick(`${name}'s route has ${place.name} twice. Which?`, steps, label);
  if (to === null || to === from) return change(dispute);
  if (stage === "move") {
    const isMover = game && !game.isOver && game.mover === seat;
    return tryEvent(`${isMover ? "" : `${disputes.letterOf(seat)} `}${from}-${to}`);
  }
  const piece = { seat, index: indexes[indexes.length - 1] };
  change(disputes.withPiece(dispute, piece, to), `${name}: ${words.stepWords(seat, to)}.`);
}

/**
 * Takes up a dispute given as text. Throws, and changes nothing, if its position is refused.
 * @param {string} position
 * @param {string} event
 */
function openText(position, event) {
  const next = borrow(pachisi.fromPosition(position), (read) => disputes.disputeOf(read, event));
  stage = "move";
  change(next);
}

/** @param {URLSearchParams} link */
function enter(link) {
  held = null;
  show();
  if (String(link) === "" || String(link) === query()) return;
  try {
    openText(link.get("position") ?? "", link.get("move") ?? "");
  } catch (error) {
    notify(`This link's position cannot be opened. ${words.verdictWords(groundsOf(error))}`);
  }
}

async function copyLink() {
  try {
    await navigator.clipboard.writeText(linkField.value);
    copyButton.textContent = "Copied";
    announce("The link is copied.");
  } catch {
    // There is no clipboard on plain HTTP, and a browser may refuse it anywhere.
    linkField.select();
    copyButton.textContent = "Copy it by hand";
  }
}

for (const name of STAGES) {
  wire(`referee-to-${name}`, () => {
    stage = name;
    change(dispute);
  });
}
wire("referee-clear", () => change(disputes.emptyDispute(dispute.rules), "The board is cleared."));
wire("referee-pass", () => tryEvent("pass"));
const copyButton = wire("referee-copy", copyLink);
find("form", "referee-text").addEventListener("submit", (event) => {
  event.preventDefault();
  try {
    openText(positionField.value, eventField.value.trim());
  } catch (error) {
    find("p", "referee-typing").textContent = words.faultWords(groundsOf(error));
  }
});

/** @type {import("./tabs.js").View} */
export const view = {
  enter,
  async showRules() {
    const rules = await chooseRules(dispute.rules, "Judge by these");
    if (rules) change(disputes.withRules(dispute, rules));
  },
};
