// The rules of Pachisi: games, a referee, notation and bots. This file names all that is public.

import { PASS as PASS_NUMBER, SEAT, STEP } from "./constants.js";
import { c, string } from "./core.js";
import { moveOf } from "./values.js";

export * as agent from "./agent.js";
export * as analysis from "./analysis.js";
export { square, stepsAt } from "./board.js";
export { fitRules, readGames } from "./collections.js";
export { PachisiError } from "./errors.js";
export { Game } from "./game.js";
export { toJSON } from "./json.js";
export { LANGUAGES, translate } from "./language.js";
export { OPTIONS, PRESETS, RULES, title } from "./rulebook.js";
export { Move, SEATS, seatName } from "./values.js";

/** The library's version, as "MAJOR.MINOR.PATCH". */
export const VERSION = string(c.pachisi_version());

/** The step of a piece that has yet to enter. */
export const WAITING = STEP.WAITING;

/** The step at the end of the route. */
export const HOME = STEP.HOME;

/** The move that is the pass. */
export const PASS = moveOf(PASS_NUMBER);

/** The places at the board. Wherever one is asked for, its number, letter or name will do. */
export const Seat = Object.freeze({
  SOUTH: SEAT.SOUTH,
  EAST: SEAT.EAST,
  NORTH: SEAT.NORTH,
  WEST: SEAT.WEST,
});

/** @typedef {import("./arguments.js").SeatLike} SeatLike */
/** @typedef {import("./arguments.js").Seat} Seat */
/** @typedef {import("./arguments.js").Seed} Seed */
/** @typedef {import("./board.js").Square} Square */
/** @typedef {import("./collections.js").Reading} Reading */
/** @typedef {import("./constants.js").Effects} Effects */
/** @typedef {import("./errors.js").Note} Note */
/** @typedef {import("./errors.js").Verdict} Verdict */
/** @typedef {import("./facts.js").Facts} Facts */
/** @typedef {import("./history.js").GameEvent} GameEvent */
/** @typedef {import("./history.js").History} History */
/** @typedef {import("./referee.js").Preview} Preview */
/** @typedef {import("./review.js").Review} Review */
/** @typedef {import("./rulebook.js").Option} Option */
/** @typedef {import("./rulebook.js").Preset} Preset */
/** @typedef {import("./rulebook.js").Rule} Rule */
/** @typedef {import("./state.js").Throw} Throw */
/** @typedef {import("./tags.js").Tags} Tags */
/** @typedef {import("./values.js").Piece} Piece */
