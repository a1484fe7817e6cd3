// How a game is shown, in whichever view: on the board, in the tray of shells and in the log.

import { EVENT, STEP } from "../library/constants.js";
import { SEATS, range } from "../library/values.js";
import { html, picture, seatIcon, wantsMotion } from "./dom.js";
import { pachisi } from "./library.js";
import { mark } from "./marks.js";
import { placeOf } from "./places.js";
import { eventWords } from "./words.js";

/** @import { Game } from "../library/game.js" */
/** @import { Verdict } from "../library/values.js" */

const RECENT_EVENTS = 30;

/**
 * The latest events, newest first.
 * @param {Game} game
 */
function recentEvents(game) {
  const count = game.eventCount;
  const indexes = range(Math.min(count, RECENT_EVENTS)).map((back) => count - 1 - back);
  return indexes.map((index) => ({ index, ...game.event(index) }));
}

/**
 * @param {Game} game
 * @returns {import("./board.js").Scene}
 */
export function sceneOf(game) {
  const throws = recentEvents(game).filter(({ kind }) => kind === EVENT.THROW);
  return {
    steps: game.steps,
    active: game.isOver ? game.winners : [game.seat],
    throws: SEATS.map((seat) => throws.find((event) => event.seat === seat)?.value ?? 0),
  };
}

/**
 * The places on a move's way. A piece that enters sets out from the centre.
 * @param {number} seat
 * @param {{from: number, path: number[]}} move
 */
export const trailOf = (seat, { from, path }) =>
  [from === STEP.WAITING ? STEP.HOME : from, ...path].map((step) => placeOf(seat, step));

/**
 * The way of the last event, if it moved a piece.
 * @param {Game} game
 */
export function lastTrail(game) {
  if (game.eventCount === 0) return [];
  const { move, moved } = game.event(game.eventCount - 1);
  return move && moved ? [trailOf(moved.seat, move)] : [];
}

/**
 * @param {Verdict} verdict
 * @param {number[][]} steps
 */
export function faultMarks({ square, pieces }, steps) {
  const marks = pieces.map(({ seat, index }) => mark(placeOf(seat, steps[seat][index]), "culprit"));
  if (square) marks.push(mark(placeOf(square.seat, square.step), "fault"));
  return marks;
}

/** @param {boolean} isUp */
export const cowrie = (isUp) => picture(isUp ? "cowrie-up" : "cowrie-down", "cowrie");

/**
 * Shows the shells as they lay in the latest throw.
 * @param {HTMLElement} tray
 * @param {Game} game
 */
export function showShells(tray, game) {
  const thrown = recentEvents(game).find(({ kind }) => kind === EVENT.THROW);
  const shells = thrown ? game.shells(thrown.index) : game.throwValues.slice(1).map(() => false);
  const mouths = shells.filter(Boolean).length;
  const label = thrown
    ? `${pachisi.seatName(thrown.seat)} threw ${thrown.value}: ${mouths} of ${shells.length} up`
    : "The shells have not been thrown";
  tray.setAttribute("aria-label", label);
  tray.replaceChildren(
    html("div", { class: "shells" }, ...shells.map(cowrie)),
    html("b", { class: "value" }, ...(thrown ? [seatIcon(thrown.seat), String(thrown.value)] : [])),
  );
}

/**
 * Tumbles the shells into the tray.
 * @param {HTMLElement} tray
 * @param {number} duration
 */
export async function toss(tray, duration) {
  if (duration === 0 || !wantsMotion()) return;
  const scatter = (/** @type {number} */ most) => Math.round((Math.random() * 2 - 1) * most);
  const motions = [...tray.querySelectorAll(".cowrie")].map((shell) => {
    const aloft = `translate(${scatter(24)}px, -22px) rotate(${scatter(400)}deg) scale(1.35)`;
    return shell.animate({ transform: [aloft, "none"] }, { duration, easing: "ease-out" });
  });
  tray.querySelector(".value")?.animate({ opacity: [0, 0, 1] }, duration);
  await Promise.allSettled(motions.map(({ finished }) => finished));
}

/**
 * @param {HTMLElement} log
 * @param {Game} game
 */
export function showLog(log, game) {
  log.replaceChildren(
    ...recentEvents(game).map((event) => html("li", {}, seatIcon(event.seat), eventWords(event))),
  );
}
