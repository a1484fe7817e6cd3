// The library's numbers, sets and errors as plain values, which need no freeing.

import { SEAT, STEP } from "./constants.js";

/** @import { Core } from "./core.js" */

/** @typedef {{seat: number, index: number}} Piece */

/**
 * @typedef {object} Move
 * @property {number} number Its `pachisi_move`.
 * @property {string} text
 * @property {number} from
 * @property {number} to
 * @property {number} value
 * @property {number} flags A sum of `MOVE` flags.
 * @property {number[]} path Every step on its way.
 */

/**
 * What a `pachisi_error` holds.
 * @typedef {object} Verdict
 * @property {number} status
 * @property {string} message
 * @property {number} line
 * @property {number} column
 * @property {number} rule
 * @property {string} option
 * @property {{seat: number, step: number} | null} square The square at fault.
 * @property {Piece[]} pieces The pieces in the way.
 * @property {Move[]} moves The moves that an ambiguous one fits.
 */

/** @param {number} count */
export const range = (count) => Array.from({ length: count }, (_, index) => index);

export const SEATS = range(SEAT.NONE);

/** The indexes of a seat's pieces. */
export const PIECES = range(4);

/** @param {number} set */
export const seatsIn = (set) => SEATS.filter((seat) => set & (1 << seat));

/**
 * @param {number} set
 * @returns {Piece[]}
 */
export const piecesIn = (set) =>
  SEATS.flatMap((seat) => PIECES.map((index) => ({ seat, index }))).filter(
    (_, bit) => set & (1 << bit),
  );

/**
 * @param {Core} core
 * @param {number} number
 * @returns {Move}
 */
export function moveOf(core, number) {
  return {
    number,
    text: core.text("move_to_text", number),
    from: core.int("move_from", number),
    to: core.int("move_to", number),
    value: core.int("move_value", number),
    flags: core.int("move_flags", number),
    path: core.list(Int32Array, "move_path", number),
  };
}

/**
 * The outcome of the last call that was given `core.error`.
 * @param {Core} core
 * @returns {Verdict}
 */
export function lastVerdict(core) {
  const { error } = core;
  const seat = core.int("error_seat", error);
  const step = core.int("error_step", error);
  return {
    status: core.call("error_status", error),
    message: core.string("error_message", error),
    line: core.int("error_line", error),
    column: core.int("error_column", error),
    rule: core.int("error_rule", error),
    option: core.string("error_option", error),
    square: seat === SEAT.NONE || step === STEP.NONE ? null : { seat, step },
    pieces: piecesIn(core.int("error_pieces", error)),
    moves: core.list(Uint32Array, "error_moves", error).map((move) => moveOf(core, move)),
  };
}
