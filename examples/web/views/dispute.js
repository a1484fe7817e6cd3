// A disputed position as someone sets it up. On the way it may be one that the library refuses, so
// it is plain data, and becomes a game by being written as a position's text.

import { PHASE, STEP, THROW } from "../library/constants.js";
import { borrow } from "../library/game.js";
import { PIECES, SEATS, range } from "../library/values.js";
import { pachisi } from "../parts/library.js";
import { groundsOf } from "../parts/messages.js";
import { check } from "../parts/storage.js";

/** @import { Game } from "../library/game.js" */

/**
 * @typedef {object} Dispute
 * @property {string} rules
 * @property {number[][]} steps
 * @property {number} seat
 * @property {number[]} hand
 * @property {boolean[][]} shells For each throw of the turn, which shells lay mouth up.
 * @property {string[]} fields The rest of the position's text, such as "free=EW".
 * @property {string} event The disputed act, as a record has it; "" if there is none yet.
 */

/**
 * What a position says of a seat's past, which cannot be seen on the board.
 * @type {{field: string, words: string, seats: (game: Game) => number[]}[]}
 */
const PAST = [
  { field: "free=", words: "may enter a piece with any throw", seats: (game) => game.freeEntry },
  { field: "captured=", words: "has captured before", seats: (game) => game.captured },
];

/** @param {number} seat */
export const letterOf = (seat) => pachisi.seatName(seat)[0];

/** @param {Dispute} dispute */
export function positionOf({ steps, seat, hand, fields, rules }) {
  const board = steps.map((own) => own.join(",") || "-").join("/");
  return [board, letterOf(seat), hand.join(",") || "-", ...fields, `rules=${rules}`].join(" ");
}

/**
 * The dispute's game, which is the caller's to free, or else why there is none.
 * @param {Dispute} dispute
 */
export function open(dispute) {
  try {
    return { game: pachisi.fromPosition(positionOf(dispute)), fault: null };
  } catch (error) {
    return { game: null, fault: groundsOf(error) };
  }
}

/** @param {Dispute} dispute */
function stands(dispute) {
  const { game } = open(dispute);
  game?.free();
  return game !== null;
}

/**
 * Drops the fields that a change has made false.
 * @param {Dispute} dispute
 */
function tidied(dispute) {
  const bare = { ...dispute, fields: [] };
  if (stands(dispute) || !stands(bare)) return dispute;
  const fields = dispute.fields.filter((field) => stands({ ...bare, fields: [field] }));
  return { ...dispute, fields };
}

/**
 * @param {Game} game
 * @param {number} mouths
 */
const shellsWith = (game, mouths) => range(game.throwValues.length - 1).map((at) => at < mouths);

/**
 * @param {Game} game
 * @param {string} event
 * @returns {Dispute}
 */
export function disputeOf(game, event) {
  // A hand is listed by value, but the throws that earned another must have come first.
  const again = (/** @type {number} */ mouths) => game.throwFlags(mouths) & THROW.AGAIN;
  const counts = game.hand
    .map((value) => game.throwValues.indexOf(value))
    .filter((mouths) => mouths >= 0)
    .sort((a, b) => again(b) - again(a));
  const [, , , ...fields] = game.position.split(" ");
  return {
    rules: game.rules,
    steps: game.steps,
    seat: game.isOver ? game.seats[0] : game.seat,
    hand: game.hand,
    shells: counts.map((mouths) => shellsWith(game, mouths)),
    fields: fields.filter((field) => !field.startsWith("rules=")),
    event,
  };
}

/**
 * Throws these shells in an empty game, to learn the hand that they make. Throws that the turn has
 * no room for are dropped, and those that it still needs are added, with half the shells up.
 * @param {Dispute} dispute
 * @param {boolean[][]} wanted
 * @returns {Dispute}
 */
export function withShells(dispute, wanted) {
  return borrow(pachisi.newGame(dispute.rules), (game) => {
    const usual = shellsWith(game, (game.throwValues.length - 1) / 2);
    const shells = [];
    game.skipOpening(dispute.seat);
    while (game.phase === PHASE.THROW && game.seat === dispute.seat) {
      /** @type {boolean[]} */
      const thrown = wanted[shells.length] ?? usual;
      game.throw(game.throwValues[thrown.filter(Boolean).length]);
      shells.push(thrown);
    }
    const isPast = (/** @type {string} */ text) => PAST.some(({ field }) => text.startsWith(field));
    return { ...dispute, shells, hand: game.hand, fields: dispute.fields.filter(isPast) };
  });
}

/** @param {string} rules */
export const emptyDispute = (rules) =>
  borrow(pachisi.newGame(rules), (game) => withShells(disputeOf(game, ""), []));

/**
 * @param {Dispute} dispute
 * @param {import("../library/values.js").Piece} piece
 * @param {number} step
 */
export function withPiece(dispute, { seat, index }, step) {
  const steps = dispute.steps.map((own) => [...own]);
  steps[seat][index] = step;
  return tidied({ ...dispute, steps, event: "" });
}

/**
 * @param {Dispute} dispute
 * @param {number} seat
 */
export const withSeat = (dispute, seat) => tidied({ ...dispute, seat, event: "" });

/** @param {string} rules */
export const throwValuesOf = (rules) => borrow(pachisi.newGame(rules), (game) => game.throwValues);

/**
 * The same dispute under other rules, as far as those have its seats and its throws.
 * @param {Dispute} dispute
 * @param {string} rules
 */
export function withRules(dispute, rules) {
  const empty = emptyDispute(rules);
  const steps = empty.steps.map((waiting, seat) =>
    waiting.map((step, index) => dispute.steps[seat][index] ?? step),
  );
  const seat = steps[dispute.seat].length > 0 ? dispute.seat : empty.seat;
  const changed = tidied({ ...dispute, rules, steps, seat });
  const isSameTable = String(throwValuesOf(rules)) === String(throwValuesOf(dispute.rules));
  if (isSameTable && stands(changed)) return changed;
  return tidied(withShells(changed, isSameTable ? dispute.shells : []));
}

/**
 * The facts about the mover's past that could be otherwise, each with the dispute in which it is.
 * @param {Dispute} dispute
 * @param {Game} game
 */
export function pastOf(dispute, game) {
  const { mover } = game;
  return PAST.map(({ field, words, seats }) => {
    const holds = seats(game).includes(mover);
    const others = SEATS.filter((seat) => (seat === mover ? !holds : seats(game).includes(seat)));
    const fields = dispute.fields.filter((text) => !text.startsWith(field));
    fields.push(field + (others.map(letterOf).join("") || "-"));
    return { words, holds, otherwise: { ...dispute, fields } };
  }).filter(({ otherwise }) => stands(otherwise));
}

/**
 * Checks the shape of a saved dispute.
 * @param {any} saved
 * @returns {Dispute}
 */
export function reviveDispute(saved) {
  /** @type {(list: unknown, test: (item: any) => boolean) => boolean} */
  const isListOf = (list, test) => Array.isArray(list) && list.every(test);
  const isStep = (/** @type {any} */ step) => range(STEP.HOME + 1).includes(step);
  const isText = (/** @type {any} */ text) => typeof text === "string";

  check(isText(saved?.rules), "rules");
  const { rules, steps, seat, hand, shells, fields, event } = saved;
  const empty = emptyDispute(rules);
  const isOwn = (/** @type {any} */ own) => isListOf(own, isStep) && own.length <= PIECES.length;
  const isThrow = (/** @type {any} */ thrown) =>
    Array.isArray(thrown) && thrown.length === empty.shells[0].length;
  check(isListOf(steps, isOwn) && steps.length === SEATS.length, "pieces");
  check(SEATS.includes(seat) && empty.steps[seat].length > 0, "seat");
  check(isListOf(hand, Number.isInteger) && isListOf(shells, isThrow), "throw");
  check(isListOf(fields, isText) && isText(event), "move");
  return { rules, steps, seat, hand, shells, fields, event };
}
