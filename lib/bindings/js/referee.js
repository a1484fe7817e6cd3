// Verdicts on acts, and what a move would do. Nothing here changes the game.

import { asSeat, cString, flag, integer, pieceIndex, settings, withLength } from "./arguments.js";
import { ERROR, MOVE, MOVES, OK, SEAT, STEP, effectsIn } from "./constants.js";
import { c, readList, readText, withArray } from "./core.js";
import { callOrThrow, callWithError, lastVerdict, refusal } from "./errors.js";
import { pointerOf } from "./handle.js";
import { State, seatInPlay } from "./state.js";
import { Move, moveOf, pieceOf, piecesIn } from "./values.js";

/** @import { SeatLike, Text } from "./arguments.js" */
/** @import { Effects } from "./constants.js" */
/** @import { Argument, CFunction } from "./core.js" */
/** @import { Verdict } from "./errors.js" */
/** @import { Piece } from "./values.js" */

/**
 * What a move would do.
 * @typedef {object} Preview
 * @property {Piece | null} piece The piece that would move; null for the pass.
 * @property {Piece[]} pieces All that would move: one, a pair, or under `pairs=fuse` a stack.
 * @property {number[]} spends What it would take from the hand, ascending.
 * @property {Piece[]} captures
 * @property {Effects} effects
 */

/** @typedef {{capture?: boolean, pair?: boolean, seat?: SeatLike | null}} MoveOptions */

const STATUSES = new Map([
  ["ok", OK],
  ["illegal", ERROR.ILLEGAL],
  ["ambiguous", ERROR.AMBIGUOUS],
]);

/** @param {SeatLike | null} [seat] */
const actor = (seat = null) => (seat === null ? SEAT.NONE : asSeat(seat));

/**
 * @param {number} number
 * @param {string} name
 */
const stepOrValue = (number, name, low = 0) => integer(number, name, low, 9999);

/** @param {number | null} [value] */
const valueOrAny = (value = null) => (value === null ? 0 : stepOrValue(value, "value", 1));

/** @param {{capture?: boolean, pair?: boolean}} claims */
const moveFlags = ({ capture = false, pair = false }) =>
  (flag(capture, "capture") ? MOVE.CAPTURE : 0) | (flag(pair, "pair") ? MOVE.PAIR : 0);

/** @param {Move | Text} event */
const textOf = (event) => withLength(event instanceof Move ? event.text : event, "event");

/**
 * @param {CFunction} f
 * @param {Referee} game
 * @param {Argument[]} act
 */
function verdictOf(f, game, ...act) {
  callWithError(game, f, pointerOf(game), ...act);
  return lastVerdict();
}

/**
 * The move, if it is legal; if not, the referee's grounds are thrown.
 * @param {Referee} game
 * @param {Move | Text} move
 */
export function requireLegal(game, move) {
  if (!(move instanceof Move)) return game.parseMove(move);
  if (!game.moves.includes(moveOf(move.number))) throw refusal(game.judge(move));
  return move;
}

export class Referee extends State {
  /**
   * The verdict on a move, or on events as a record writes them: "25", "S 23-25", "pass", a chain,
   * or a run such as "25 0-25 25", which is judged as far as the first that is not allowed.
   * @param {Move | Text} event
   * @returns {Verdict}
   */
  judge(event) {
    if (!(event instanceof Move))
      return verdictOf(c.pachisi_game_judge, this, withLength(event, "event"));
    if (event.isPass) return this.judgePass();
    const { from, to, value, isCapture: capture, isPair: pair } = event;
    const verdict = this.judgeMove(from, to, { value, capture, pair });
    if (!verdict.isLegal || verdict.moves[0].number === event.number) return verdict;
    const message = `${event} is a move of another position; here it is ${verdict.moves[0]}.`;
    const said = { message, short: { ...verdict.short, message, code: "", facts: verdict.facts } };
    return { ...verdict, ...said, isLegal: false, status: "illegal", grounds: [], moves: [] };
  }

  /**
   * The verdict on a throw by a seat, or by whoever is to act.
   * @param {number} value
   * @param {{seat?: SeatLike | null}} [options]
   */
  judgeThrow(value, options = {}) {
    const { seat } = settings(options, "seat");
    return verdictOf(c.pachisi_game_judge_throw, this, actor(seat), stepOrValue(value, "value"));
  }

  /**
   * The verdict on moving a piece, with `value` or with whichever fits. `capture` claims that it
   * captures, and `pair` that two move together. A legal move is in the verdict's `moves`. A chain
   * is not one move: it is ambiguous, for the reason "several-moves".
   * @param {number} from
   * @param {number} to
   * @param {MoveOptions & {value?: number | null}} [options]
   * @returns {Verdict}
   */
  judgeMove(from, to, options = {}) {
    const { value, seat } = settings(options, "value", "capture", "pair", "seat");
    const act = [actor(seat), stepOrValue(from, "from"), stepOrValue(to, "to"), valueOrAny(value)];
    const flags = moveFlags(options);
    const [number] = withArray(Uint32Array, 1, (out) =>
      callWithError(this, c.pachisi_game_judge_move, pointerOf(this), ...act, flags, out),
    );
    const verdict = lastVerdict();
    return verdict.isLegal ? { ...verdict, moves: [moveOf(number)] } : verdict;
  }

  /**
   * The verdict on a drag: taking a piece from one step to another, by a move or a chain. If it is
   * legal, its `moves` are those to play in turn.
   * @param {number} from
   * @param {number} to
   * @param {MoveOptions} [options]
   * @returns {Verdict}
   */
  judgeChain(from, to, options = {}) {
    const { seat } = settings(options, "capture", "pair", "seat");
    const act = [actor(seat), stepOrValue(from, "from"), stepOrValue(to, "to"), moveFlags(options)];
    const given = [pointerOf(this), ...act];
    let count = 0;
    const numbers = withArray(Uint32Array, MOVES.MAX, (out) => {
      count = callWithError(this, c.pachisi_game_judge_chain, ...given, out, MOVES.MAX);
    });
    const verdict = lastVerdict();
    return verdict.isLegal ? { ...verdict, moves: numbers.slice(0, count).map(moveOf) } : verdict;
  }

  /**
   * The steps, ascending, to which a move or a chain can take the mover's piece, or its pair.
   * @param {number} from
   * @param {{pair?: boolean}} [options]
   */
  destinations(from, options = {}) {
    const asked = [integer(from, "from", 0, STEP.HOME), moveFlags(settings(options, "pair"))];
    return readList(Int32Array, c.pachisi_game_destinations, pointerOf(this), ...asked);
  }

  /**
   * The verdict on passing.
   * @param {{seat?: SeatLike | null}} [options]
   */
  judgePass(options = {}) {
    return verdictOf(c.pachisi_game_judge_pass, this, actor(settings(options, "seat").seat));
  }

  /**
   * The verdict on resigning.
   * @param {SeatLike} seat
   */
  judgeResign(seat) {
    return verdictOf(c.pachisi_game_judge_resign, this, asSeat(seat));
  }

  /**
   * Why can this piece not move, with `value` or with any in the hand? It is legal if it can.
   * @param {SeatLike} seat The piece's owner.
   * @param {number} index
   * @param {{value?: number | null}} [options]
   */
  judgePiece(seat, index, options = {}) {
    const value = valueOrAny(settings(options, "value").value);
    const piece = [seatInPlay(this, seat), pieceIndex(index)];
    return verdictOf(c.pachisi_game_judge_piece, this, ...piece, value);
  }

  /**
   * As `judge`, with other house rules and the past taken from the history. If the answer hangs on
   * a past that nobody stated, a last ground says so: its code starts with "if-".
   * @param {string} changes Options in place of the game's own, or a rule set from a preset on.
   * @param {Move | Text} event
   */
  judgeWith(changes, event) {
    return verdictOf(c.pachisi_game_judge_with, this, cString(changes, "changes"), textOf(event));
  }

  /**
   * The house rules under which an event would get another verdict, of this status, or lead
   * somewhere else. First come single options, in place of the game's own, then whole presets.
   * @param {Move | Text} event
   * @param {Verdict["status"]} [status]
   */
  alternatives(event, status = "ok") {
    const text = textOf(event);
    const wanted = STATUSES.get(status);
    if (wanted === undefined) throw new RangeError("status must be ok, illegal or ambiguous");
    // The library lists them without saying why it cannot read an event, but the referee does.
    this.judge(text);
    const names = readText(c.pachisi_game_alternatives, pointerOf(this), text, wanted);
    return names ? names.split(" ") : [];
  }

  /**
   * The legal move that a text names.
   * @param {Text} text
   */
  parseMove(text) {
    const given = [pointerOf(this), withLength(text, "a move's text")];
    const [number] = withArray(Uint32Array, 1, (out) =>
      callOrThrow(this, c.pachisi_game_parse_move, ...given, out),
    );
    return moveOf(number);
  }

  /**
   * What a legal move would do.
   * @param {Move | Text} move
   * @returns {Preview}
   */
  preview(move) {
    const { number, isPass } = requireLegal(this, move);
    const game = pointerOf(this);
    const mover = c.pachisi_game_mover(game);
    return {
      piece: isPass ? null : pieceOf(mover, c.pachisi_game_move_piece(game, number)),
      pieces: piecesIn(c.pachisi_game_move_pieces(game, number)),
      spends: readList(Int32Array, c.pachisi_game_move_spends, game, number),
      captures: piecesIn(c.pachisi_game_move_captures(game, number)),
      effects: effectsIn(c.pachisi_game_move_effects(game, number)),
    };
  }
}
