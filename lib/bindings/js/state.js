// What can be asked about a game's position and rules.

import { PIECES_PER_SEAT, asSeat, cString, flag, settings } from "./arguments.js";
import { square } from "./board.js";
import { PHASE, SEAT, STEP, SVG, THROW } from "./constants.js";
import { c, call, checked, readList, readPair, readText, readValue, times } from "./core.js";
import { callToTell } from "./errors.js";
import { handleOf, pointerOf } from "./handle.js";
import { OPTIONS } from "./rulebook.js";
import { SEATS, facesOf, moveOf, piecesIn, seatName, seatsIn } from "./values.js";
import { asSeatNames, useLanguage } from "./wording.js";

/** @import { Seat, SeatLike } from "./arguments.js" */
/** @import { Square, View } from "./board.js" */
/** @import { CFunction } from "./core.js" */

/**
 * A row of the table of throws.
 * @typedef {object} Throw
 * @property {number} value With dice, its digits are the faces: `1+5+6` is 156.
 * @property {number | null} mouths How many cowries lie mouth up; null with dice.
 * @property {number[]} faces The dice's faces, ascending; none with cowries.
 * @property {number} chance `numerator / denominator`, which are exact.
 * @property {number} numerator
 * @property {number} denominator The same for every throw of a game.
 * @property {boolean} again Whether it earns another throw (rule 8).
 * @property {boolean} enters Whether it may enter a piece (rule 7).
 * @property {boolean} extraStep Whether a separate step of 1 comes with it (rule 5).
 */

/**
 * @param {number} game
 * @param {number} row
 * @returns {Throw}
 */
function throwOf(game, row) {
  const flags = c.pachisi_game_throw_flags(game, row);
  const odds = readPair(BigUint64Array, c.pachisi_game_throw_odds, game, row);
  const [numerator, denominator] = odds.map(Number);
  const value = c.pachisi_game_throw_value(game, row);
  const hasDice = c.pachisi_game_dice(game) > 0;
  return {
    value,
    mouths: hasDice ? null : row,
    faces: hasDice ? facesOf(value) : [],
    chance: numerator / denominator,
    numerator,
    denominator,
    again: Boolean(flags & THROW.AGAIN),
    enters: Boolean(flags & THROW.ENTER),
    extraStep: Boolean(flags & THROW.STEP),
  };
}

/** @param {number} result */
const seatUnlessOver = (result) => (result < 0 ? null : /** @type {Seat} */ (result));

/**
 * @param {CFunction} f
 * @param {State} game
 * @param {SeatLike} seat
 */
const ofSeat = (f, game, seat) =>
  checked(f(pointerOf(game), asSeat(seat)), `these rules leave ${seatName(seat)} empty`);

/**
 * @param {State} game
 * @param {SeatLike} seat
 */
export function seatInPlay(game, seat) {
  if (!game.seats.includes(asSeat(seat))) throw new RangeError(`${seatName(seat)} is not in play`);
  return asSeat(seat);
}

export class State {
  /** The language of the game's verdicts and errors: a tag such as "hi" or "hi-IN". */
  get language() {
    return handleOf(this).language;
  }

  set language(language) {
    handleOf(this).language = useLanguage(language);
  }

  /**
   * What the game's messages call each seat, such as ["Red", "Green"]. Null, or no name, leaves a
   * seat its own. The names are never translated or saved, and facts still hold the seats.
   */
  get seatNames() {
    return handleOf(this).seatNames;
  }

  set seatNames(names) {
    handleOf(this).seatNames = asSeatNames(names);
  }

  /** What is due. */
  get phase() {
    const phase = c.pachisi_game_phase(pointerOf(this));
    return phase === PHASE.THROW ? "throw" : phase === PHASE.MOVE ? "move" : "over";
  }

  /** Whether the game has been won or drawn. */
  get isOver() {
    return this.phase === "over";
  }

  /**
   * The legal moves, by value, then from, then to: single pieces', then pairs', and the pass last.
   * When a move is due there is at least one; otherwise there are none.
   */
  get moves() {
    return readList(Uint32Array, c.pachisi_game_moves, pointerOf(this)).map(moveOf);
  }

  /** The seat whose turn it is; null once the game is over. */
  get seat() {
    return seatUnlessOver(c.pachisi_game_seat(pointerOf(this)));
  }

  /** The seat whose pieces are moved: `seat` or, under rule 17, its partner. */
  get mover() {
    return seatUnlessOver(c.pachisi_game_mover(pointerOf(this)));
  }

  /** The seats in play: those that the rules seat, less those that have resigned. */
  get seats() {
    return seatsIn(c.pachisi_game_seats(pointerOf(this)));
  }

  /** The seats that have won; none while the game goes on, and in a draw. */
  get winners() {
    return seatsIn(c.pachisi_game_winners(pointerOf(this)));
  }

  /**
   * A seat's place, from 1; null while that is open. Once the game is over all have one.
   * @param {SeatLike} seat
   */
  place(seat) {
    return ofSeat(c.pachisi_game_place, this, seat) || null;
  }

  /** Whether the other seats play on for their places once one is home. */
  get playsForPlaces() {
    return c.pachisi_game_plays_for_places(pointerOf(this)) === 1;
  }

  /** For each of the four seats, the steps of its pieces, by index; none if it is not in play. */
  get steps() {
    const { seats } = this;
    const game = pointerOf(this);
    return SEATS.map((seat) =>
      times(seats.includes(seat) ? PIECES_PER_SEAT : 0, (at) =>
        c.pachisi_game_step(game, seat, at),
      ),
    );
  }

  /**
   * The side that has a seat, counted from 0 in seat order.
   * @param {SeatLike} seat
   */
  side(seat) {
    return ofSeat(c.pachisi_game_side, this, seat);
  }

  /**
   * The player who has a seat, counted from 0 in seat order.
   * @param {SeatLike} seat
   */
  player(seat) {
    return ofSeat(c.pachisi_game_player, this, seat);
  }

  /** The values thrown and yet to be played, ascending. */
  get hand() {
    return readList(Int32Array, c.pachisi_game_hand, pointerOf(this));
  }

  /** How many throws are owed. */
  get owed() {
    return c.pachisi_game_owed(pointerOf(this));
  }

  /** How many throws in a row have earned another (rule 8); 0 under `triple=off`. */
  get streak() {
    return c.pachisi_game_streak(pointerOf(this));
  }

  /** The seats that may now enter a piece with any value (rule 7). */
  get freeEntry() {
    return seatsIn(c.pachisi_game_free_entry(pointerOf(this)));
  }

  /** The seats that have captured (rule 16); none under `must-capture=no`. */
  get captured() {
    return seatsIn(c.pachisi_game_captured(pointerOf(this)));
  }

  /** The pieces that are stranded (rule 15), whose side can no longer come home. */
  get stranded() {
    return piecesIn(c.pachisi_game_stranded(pointerOf(this)));
  }

  /** The seats in this round of the opening, with their throws; empty once it is over. */
  get opening() {
    const game = pointerOf(this);
    const seats = seatsIn(c.pachisi_game_opening(game));
    return new Map(seats.map((seat) => [seat, c.pachisi_game_opening_throw(game, seat) || null]));
  }

  /** A 64-bit hash of the rules and position. It may change between releases. */
  get key() {
    return readValue(BigUint64Array, c.pachisi_game_key, pointerOf(this));
  }

  /** The position, as one line of text. */
  get position() {
    return readText(c.pachisi_game_to_position, pointerOf(this));
  }

  /** The position with each seat's steps by index, so that a game made from it has the same. */
  get snapshot() {
    return readText(c.pachisi_game_to_snapshot, pointerOf(this));
  }

  /** The result as a record has it: the winning seats, such as "SN"; "draw"; or "*". */
  get result() {
    return readText(c.pachisi_game_to_result, pointerOf(this));
  }

  /** The canonical text of the rule set: the options that differ, or "standard". */
  get rules() {
    return readText(c.pachisi_game_to_rules, pointerOf(this));
  }

  /** The rules in words, as their nearest preset and what differs. */
  describeRules() {
    return callToTell(this, c.pachisi_game_describe_rules, pointerOf(this));
  }

  /** The game's value for every option. */
  get options() {
    const game = pointerOf(this);
    const names = [...OPTIONS.keys()];
    return Object.fromEntries(
      names.map((name) => [name, readText(c.pachisi_game_option, game, name)]),
    );
  }

  /**
   * Whether the other options leave this one anything to decide. Dice leave `triple` nothing.
   * @param {string} name
   */
  optionMatters(name) {
    const matters = call(c.pachisi_game_option_matters, pointerOf(this), cString(name, "name"));
    return checked(matters, `there is no option ${name}`) === 1;
  }

  /** How many cowries are thrown; 0 with dice. */
  get cowries() {
    return c.pachisi_game_cowries(pointerOf(this));
  }

  /** How many dice are thrown; 0 with cowries. */
  get dice() {
    return c.pachisi_game_dice(pointerOf(this));
  }

  /** The faces that each die has, ascending; none with cowries. */
  get faces() {
    return readList(Int32Array, c.pachisi_game_dice_faces, pointerOf(this));
  }

  /** The table of throws: by the number of mouths up, or with dice by value. */
  get throws() {
    const game = pointerOf(this);
    return times(c.pachisi_game_throw_count(game), (row) => throwOf(game, row));
  }

  /** The steps that are castles, which are the same for every seat. */
  get castles() {
    const game = pointerOf(this);
    return times(STEP.HOME, (step) => step).filter((step) => c.pachisi_game_is_castle(game, step));
  }

  /**
   * The square of a seat's step on this game's board.
   * @param {SeatLike} seat
   * @param {number} step
   * @param {View} [view]
   * @returns {Square}
   */
  square(seat, step, view = {}) {
    const standard = square(seat, step, view);
    return { ...standard, isCastle: c.pachisi_game_is_castle(pointerOf(this), step) === 1 };
  }

  /**
   * A picture of the position, with the squares' names if `labels` is true.
   * @param {View & {labels?: boolean}} [options]
   */
  svg(options = {}) {
    const { labels = false, viewer = SEAT.SOUTH } = settings(options, "labels", "viewer");
    const flags = (flag(labels, "labels") ? SVG.LABELS : 0) + SVG.VIEWER * asSeat(viewer);
    return readText(c.pachisi_game_to_svg, pointerOf(this), flags);
  }
}
