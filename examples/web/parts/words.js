// What the library reports, put into sentences.

import { EFFECT, EVENT, MOVE, STEP } from "../library/constants.js";
import { pachisi } from "./library.js";
import { isHomeward, placeOf } from "./places.js";

/** @import { Game, GameEvent } from "../library/game.js" */
/** @import { Move, Piece, Verdict } from "../library/values.js" */

const lists = new Intl.ListFormat("en-GB");

/** @param {number[]} seats */
export const seatsWords = (seats) => lists.format(seats.map((seat) => pachisi.seatName(seat)));

/** @param {number[]} hand */
export const handWords = (hand) => lists.format(hand.map(String));

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} chance */
export const percent = (chance) => `${Math.round(chance * 100)}%`;

/** @param {string} rules */
export const rulesWords = (rules) =>
  pachisi.presets.find((preset) => preset.rules === rules)?.name ?? rules.replaceAll(",", ", ");

/**
 * @param {number} count
 * @param {number} seat
 */
const piecesWords = (count, seat) =>
  `${count} ${pachisi.seatName(seat)} ${count === 1 ? "piece" : "pieces"}`;

/**
 * @param {number} seat
 * @param {number} step
 */
export function stepWords(seat, step) {
  if (step === STEP.WAITING) return "waiting";
  if (step === STEP.HOME) return "home";
  if (placeOf(seat, step).steps[seat].length === 1) return `on step ${step}`;
  return `on step ${step}, on the way ${isHomeward(seat, step) ? "home" : "out"}`;
}

/** @param {import("./places.js").Stack} stack */
export const stackWords = ({ seat, step, indexes }) =>
  `${piecesWords(indexes.length, seat)} ${stepWords(seat, step)}`;

/**
 * For a button.
 * @param {Move} move
 */
export function moveLabel({ from, to, flags }) {
  if (flags & MOVE.PASS) return "Pass";
  return `${flags & MOVE.ENTRY ? "Enter" : from} → ${flags & MOVE.HOME ? "home" : to}`;
}

/**
 * What is worth knowing about a move besides its label.
 * @param {Move} move
 * @param {number} seat
 */
export const moveNotes = ({ to, flags }, seat) =>
  [
    flags & MOVE.CAPTURE ? "captures" : "",
    flags & MOVE.LAP ? "goes round again" : "",
    placeOf(seat, to).isCastle ? "castle" : "",
  ].filter(Boolean);

/** @param {Piece[]} captures */
function capturesWords(captures) {
  const seats = [...new Set(captures.map(({ seat }) => seat))];
  const count = (/** @type {number} */ of) => captures.filter(({ seat }) => seat === of).length;
  return lists.format(seats.map((seat) => piecesWords(count(seat), seat)));
}

/** @param {GameEvent} event */
function deedWords({ kind, seat, value, effects, move, moved, captures }) {
  if (kind === EVENT.RESIGN) return "resigns";
  if (effects & EFFECT.VOID) return `throws ${value}, which is void and ends the turn`;
  if (effects & EFFECT.TIE) return `throws ${value}. The highest are tied, and throw again`;
  if (!move) return `throws ${value}${effects & EFFECT.OPENING ? " for the first turn" : ""}`;
  if (!moved) return effects & EFFECT.FORCED ? "cannot move" : "passes";

  const piece = moved.seat === seat ? "a piece" : `a piece of ${pachisi.seatName(moved.seat)}'s`;
  if (move.flags & MOVE.HOME) return `brings ${piece} home`;
  const { name, isCastle } = placeOf(moved.seat, move.to);
  const landing = `${move.to} (${isCastle ? "castle " : ""}${name})`;
  const lap = move.flags & MOVE.LAP ? "round again " : "";
  const went =
    move.flags & MOVE.ENTRY
      ? `enters ${piece} on ${landing}`
      : `moves ${piece} ${lap}from ${move.from} to ${landing}`;
  return captures.length > 0 ? `${went}, capturing ${capturesWords(captures)}` : went;
}

/** @param {GameEvent} event */
export function eventWords(event) {
  const again = event.move && event.effects & EFFECT.AGAIN ? ", and throws again" : "";
  return `${pachisi.seatName(event.seat)} ${deedWords(event)}${again}.`;
}

/** @param {Game} game A game that is over. */
export function resultWords({ winners }) {
  if (winners.length === 0) return "The game is drawn.";
  return `${seatsWords(winners)} ${winners.length === 1 ? "wins" : "win"}!`;
}

/** @param {Verdict} verdict */
export const verdictWords = ({ message }) => capitalised(message).replace(/[^.?]$/, "$&.");

/**
 * A fault in some text, with where it is.
 * @param {Verdict} fault
 */
export function faultWords(fault) {
  const where = fault.line ? `Line ${fault.line}, column ${fault.column}: ` : "";
  return where + verdictWords(fault);
}
