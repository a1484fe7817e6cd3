// Files of many games, and the rules that fit one.

import { integer, settings, withLength } from "./arguments.js";
import { c, call, checked, readTextIn, withArray } from "./core.js";
import { callOrThrow, callWithError, lastFailure, lastNotes } from "./errors.js";
import { Game } from "./game.js";
import { adopt } from "./handle.js";
import { READ_OPTIONS, readArguments } from "./reading.js";

/** @import { Text } from "./arguments.js" */
/** @import { PachisiError } from "./errors.js" */
/** @import { ReadOptions } from "./reading.js" */

/**
 * A game of a file. A faulty one is null, unless it was read with `partial` as far as its fault.
 * @typedef {{game: Game | null, fault: PachisiError | null}} Reading
 */

const BYTES_AT_ONCE = 65536;

/** With too little room, the search would be made twice. */
const ROOM_FOR_FITS = 65536;

const abandoned = new FinalizationRegistry(c.pachisi_reader_free);

/** A `pachisi_reader`. */
class Reader {
  #pointer;
  #wording;

  /**
   * @param {string} language
   * @param {(string | number)[]} rulesAndFlags
   */
  constructor(language, rulesAndFlags) {
    this.#wording = { language };
    this.#pointer = callOrThrow(this.#wording, c.pachisi_reader_new, ...rulesAndFlags);
    abandoned.register(this, this.#pointer, this);
  }

  /** @param {Text} part */
  *read(part) {
    const bytes = withLength(part, "a file or its part");
    for (let at = 0; at < bytes.length; at += BYTES_AT_ONCE) {
      yield* this.#feed(bytes.subarray(at, at + BYTES_AT_ONCE));
    }
  }

  end() {
    return this.#feed(new Uint8Array());
  }

  free() {
    abandoned.unregister(this);
    c.pachisi_reader_free(this.#pointer);
  }

  /**
   * @param {Uint8Array} bytes
   * @returns {Generator<Reading>}
   */
  *#feed(bytes) {
    checked(call(c.pachisi_reader_feed, this.#pointer, bytes));
    for (;;) {
      let result = 0;
      const [pointer] = withArray(Uint32Array, 1, (out) => {
        result = callWithError(this.#wording, c.pachisi_reader_next, this.#pointer, out);
      });
      if (result === 0) return;
      const game = result > 0 ? adopt(Game, pointer, this.#wording, lastNotes()) : null;
      yield { game, fault: lastFailure() };
    }
  }
}

/**
 * The games of a file that holds records, or bytes, end to end. A faulty one hides no other.
 * @param {Text | Iterable<Text> | AsyncIterable<Text>} file Its contents, or its parts in order. A
 * stream needs `for await`.
 * @param {ReadOptions & {partial?: boolean}} [options]
 * @returns {Iterable<Reading> & AsyncIterable<Reading>}
 */
export function readGames(file, options = {}) {
  const { language = "en", partial = false } = settings(options, ...READ_OPTIONS, "partial");
  const rulesAndFlags = readArguments(options, partial);
  const isInParts =
    typeof file === "object" &&
    file !== null &&
    !ArrayBuffer.isView(file) &&
    (Symbol.iterator in file || Symbol.asyncIterator in file);
  const parts = /** @type {Iterable<Text>} */ (isInParts ? file : [withLength(file, "file")]);
  return {
    *[Symbol.iterator]() {
      if (!(Symbol.iterator in parts)) throw new TypeError("a stream is read with `for await`");
      const reader = new Reader(language, rulesAndFlags);
      try {
        for (const part of parts) yield* reader.read(part);
        yield* reader.end();
      } finally {
        reader.free();
      }
    },
    async *[Symbol.asyncIterator]() {
      const reader = new Reader(language, rulesAndFlags);
      try {
        for await (const part of parts) yield* reader.read(part);
        yield* reader.end();
      } finally {
        reader.free();
      }
    },
  };
}

/**
 * The rules under which all of a file's game is legal, whatever rules it names: the presets that
 * fit, or else each with one change, or else two. If none fits, the fault under those that go
 * furthest is thrown.
 * @param {Text} data
 * @param {{index?: number, language?: string}} [options]
 */
export function fitRules(data, options = {}) {
  const { index = 0, language = "en" } = settings(options, "index", "language");
  const asked = [withLength(data, "data"), integer(index, "index")];
  return readTextIn(ROOM_FOR_FITS, (...room) =>
    callOrThrow({ language }, c.pachisi_fit_rules, ...asked, ...room),
  ).split(" ");
}
