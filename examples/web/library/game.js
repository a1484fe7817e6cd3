import { EVENT, PHASE } from "./constants.js";
import { bytesOf } from "./core.js";
import { PIECES, SEATS, lastVerdict, moveOf, piecesIn, range, seatsIn } from "./values.js";

/** @import { Argument, Core } from "./core.js" */
/** @import { Move, Piece } from "./values.js" */

/**
 * @typedef {object} GameEvent
 * @property {number} kind One of `EVENT`.
 * @property {number} seat
 * @property {number} value
 * @property {number} effects A sum of `EFFECT` flags.
 * @property {Move | null} move
 * @property {Piece | null} moved
 * @property {Piece[]} captures
 */

/** A `pachisi_game`. Its members do what the C functions of like names do. Free it after use. */
export class Game {
  #core;
  #handle;

  /**
   * @param {Core} core
   * @param {number} handle
   */
  constructor(core, handle) {
    this.#core = core;
    this.#handle = handle;
  }

  /** Any later call throws, since the library refuses a NULL handle. */
  free() {
    this.#core.call("game_free", this.#handle);
    this.#handle = 0;
  }

  get phase() {
    return this.#int("game_phase");
  }

  get isOver() {
    return this.phase === PHASE.OVER;
  }

  get seat() {
    return this.#int("game_seat");
  }

  get mover() {
    return this.#int("game_mover");
  }

  get seats() {
    return seatsIn(this.#int("game_seats"));
  }

  get winners() {
    return seatsIn(this.#int("game_winners"));
  }

  get opening() {
    return seatsIn(this.#int("game_opening"));
  }

  get freeEntry() {
    return seatsIn(this.#int("game_free_entry"));
  }

  get captured() {
    return seatsIn(this.#int("game_captured"));
  }

  get hand() {
    return this.#core.list(Int32Array, "game_hand", this.#handle);
  }

  /** The steps of each seat's pieces. A seat that is not in play has none. */
  get steps() {
    const { seats } = this;
    return SEATS.map((seat) =>
      seats.includes(seat) ? PIECES.map((piece) => this.#int("game_step", seat, piece)) : [],
    );
  }

  /** The seats in play, in a list for each side. */
  get sides() {
    return this.#seatsBy("game_side");
  }

  /** The seats in play, in a list for each player. */
  get players() {
    return this.#seatsBy("game_player");
  }

  /** The value of a throw, for each count of mouths up. */
  get throwValues() {
    const counts = range(this.#int("game_cowries") + 1);
    return counts.map((mouths) => this.#int("game_throw_value", mouths));
  }

  /** @param {number} mouths */
  throwFlags(mouths) {
    return this.#int("game_throw_flags", mouths);
  }

  get moves() {
    const numbers = this.#core.list(Uint32Array, "game_moves", this.#handle);
    return numbers.map((number) => moveOf(this.#core, number));
  }

  get rules() {
    return this.#text("game_to_rules");
  }

  get position() {
    return this.#text("game_to_position");
  }

  get record() {
    return this.#text("game_to_record");
  }

  get tags() {
    return range(this.#int("game_tag_count")).map((index) => {
      const name = this.#text("game_tag_name", index);
      return { name, value: this.#text("game_tag", name) };
    });
  }

  /** @param {string} name */
  option(name) {
    return this.#text("game_option", name);
  }

  get hasSeed() {
    return this.#int("game_seed", 0) === 1;
  }

  /** @param {bigint} seed */
  setSeed(seed) {
    if (seed !== BigInt.asUintN(64, seed)) throw new RangeError("a seed has 64 bits and no sign");
    this.#int("game_set_seed", seed);
  }

  /** @param {number} seat */
  skipOpening(seat) {
    this.#int("game_skip_opening", seat);
  }

  roll() {
    return this.#int("game_roll");
  }

  /** @param {number} value */
  throw(value) {
    this.#int("game_throw", value);
  }

  /** @param {Move} move */
  play(move) {
    this.#int("game_play", move.number);
  }

  /** @param {number} seat */
  resign(seat) {
    this.#int("game_resign", seat);
  }

  get eventCount() {
    return this.#int("game_event_count");
  }

  /** @param {number} count */
  seek(count) {
    this.#int("game_seek", count);
  }

  /**
   * @param {number} index
   * @returns {GameEvent}
   */
  event(index) {
    const kind = this.#int("game_event_kind", index);
    const piece = this.#core.call("game_event_piece", this.#handle, index);
    return {
      kind,
      seat: this.#int("game_event_seat", index),
      value: this.#int("game_event_value", index),
      effects: this.#int("game_event_effects", index),
      move: kind === EVENT.MOVE ? this.#storedMove("game_event_move", index) : null,
      moved: piece < 0 ? null : { seat: this.#int("game_event_mover", index), index: piece },
      captures: piecesIn(this.#int("game_event_captures", index)),
    };
  }

  /**
   * Whether each shell of a throw lay mouth up. Of a throw that no seed made only the count is
   * known, and the first so many stand for it.
   * @param {number} index
   */
  shells(index) {
    const seeded = this.#core.call("game_event_shells", this.#handle, index);
    const mouths = this.throwValues.indexOf(this.#int("game_event_value", index));
    return range(this.#int("game_cowries")).map((shell) =>
      seeded < 0 ? shell < mouths : Boolean(seeded & (1 << shell)),
    );
  }

  /** @param {string} event Written as in a record. */
  judge(event) {
    return this.#verdict("game_judge", bytesOf(event));
  }

  /** @param {Piece} piece */
  judgePiece({ seat, index }) {
    return this.#verdict("game_judge_piece", seat, index, 0);
  }

  /**
   * The options and presets under which an event would get another verdict, of this status.
   * @param {string} event
   * @param {number} status
   */
  alternatives(event, status) {
    return this.#text("game_alternatives", bytesOf(event), status).split(" ").filter(Boolean);
  }

  /**
   * @param {string} bot
   * @param {bigint} seed
   */
  choose(bot, seed) {
    return this.#storedMove("bot_choose", bot, seed);
  }

  /**
   * @param {string} bots
   * @param {bigint} seed
   * @param {bigint} number
   */
  playOut(bots, seed, number) {
    this.#int("bot_play_out", bots, seed, number);
  }

  /** For each seat, the chance that its side wins. */
  get chances() {
    return this.#core.list(Float64Array, "analysis_chances", this.#handle);
  }

  /** The legal moves, best first. */
  rank() {
    const count = this.#int("game_moves", 0, 0);
    /** @type {number[]} */
    let chances = [];
    const numbers = this.#core.filled(Uint32Array, count, (moves) => {
      chances = this.#core.filled(Float64Array, count, (out) =>
        this.#int("analysis_rank", moves, out, count),
      );
    });
    return numbers.map((number, at) => ({ move: moveOf(this.#core, number), chance: chances[at] }));
  }

  /**
   * @param {string} name
   * @param {Argument[]} args
   */
  #int(name, ...args) {
    return this.#core.int(name, this.#handle, ...args);
  }

  /**
   * @param {string} name
   * @param {Argument[]} args
   */
  #text(name, ...args) {
    return this.#core.text(name, this.#handle, ...args);
  }

  /**
   * @param {string} name
   * @param {Argument[]} args
   */
  #storedMove(name, ...args) {
    const [number] = this.#core.filled(Uint32Array, 1, (out) => this.#int(name, ...args, out));
    return moveOf(this.#core, number);
  }

  /**
   * @param {string} name
   * @param {Argument[]} args
   */
  #verdict(name, ...args) {
    this.#core.call(name, this.#handle, ...args, this.#core.error);
    return lastVerdict(this.#core);
  }

  /** @param {string} name A function that gives a seat's group. */
  #seatsBy(name) {
    const { seats } = this;
    const groups = SEATS.map((group) => seats.filter((seat) => this.#int(name, seat) === group));
    return groups.filter((group) => group.length > 0);
  }
}

/**
 * Uses a game once and frees it.
 * @template T
 * @param {Game} game
 * @param {(game: Game) => T} use
 */
export function borrow(game, use) {
  try {
    return use(game);
  } finally {
    game.free();
  }
}
