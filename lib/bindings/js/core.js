// The calling conventions of pachisi.h, in terms of WebAssembly's memory.

import { ERROR } from "./constants.js";
import { instance } from "./wasm.js";

/** @typedef {(...args: any[]) => number} CFunction */
/** @typedef {number | bigint | string | Uint8Array} Argument A C string; a pointer and length. */
/**
 * @template T
 * @typedef {{
 *   BYTES_PER_ELEMENT: number, new (buffer: ArrayBuffer, at: number, count: number): Iterable<T>
 * }} ArrayOf
 */

/** The library's functions. Those that take only numbers can be called as they are. */
export const c = /** @type {Record<string, CFunction>} */ (instance.exports);
const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
c._initialize();

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** The memory grows when it is full, and never shrinks. */
export const memorySize = () => memory.buffer.byteLength;

/** @param {string} text */
export const encode = (text) => encoder.encode(text);

/**
 * A `const char *`.
 * @param {number} pointer
 */
export function string(pointer) {
  const rest = new Uint8Array(memory.buffer, pointer >>> 0);
  return decoder.decode(rest.subarray(0, rest.indexOf(0)));
}

/**
 * An `int` result. A failure is thrown, as `why` if the fault is the caller's.
 * @param {number} result
 * @param {string} [why]
 */
export function checked(result, why = "the library refused an argument") {
  if (result >= 0) return result;
  throw new RangeError(result === ERROR.MEMORY ? "out of memory" : why);
}

/** @param {number} size */
const allocate = (size) => c.malloc(Math.max(size, 1)) >>> 0 || checked(ERROR.MEMORY);

/**
 * Calls a function with its text copied in.
 * @param {CFunction} f
 * @param {Argument[]} args
 */
export function call(f, ...args) {
  /** @type {number[]} */
  const copies = [];
  const copy = (/** @type {Uint8Array} */ data) => {
    const pointer = allocate(data.length);
    copies.push(pointer);
    new Uint8Array(memory.buffer).set(data, pointer);
    return pointer;
  };
  try {
    const numbers = [];
    for (const arg of args) {
      if (typeof arg === "string") numbers.push(copy(encode(`${arg}\0`)));
      else if (typeof arg === "object") numbers.push(copy(arg), arg.length);
      else numbers.push(arg);
    }
    return f(...numbers);
  } finally {
    for (const pointer of copies) c.free(pointer);
  }
}

/**
 * Lends `use` some room.
 * @template T
 * @param {number} size
 * @param {(pointer: number) => T} use
 */
function withBuffer(size, use) {
  const pointer = allocate(size);
  try {
    return use(pointer);
  } finally {
    c.free(pointer);
  }
}

/**
 * Lends `fill` room for so many items, and returns what it stored there.
 * @template T
 * @param {ArrayOf<T>} type
 * @param {number} count
 * @param {(out: number) => unknown} fill
 */
export const withArray = (type, count, fill) =>
  withBuffer(count * type.BYTES_PER_ELEMENT, (out) => {
    fill(out);
    // A view made before the call would be empty if memory grew during it.
    return [...new type(memory.buffer, out, count)];
  });

/**
 * What a function stores through its last parameter.
 * @template T
 * @param {ArrayOf<T>} type
 * @param {CFunction} f
 * @param {Argument[]} args
 */
export const readValue = (type, f, ...args) =>
  withArray(type, 1, (out) => checked(call(f, ...args, out)))[0];

/**
 * What a function stores through its last two parameters.
 * @template T
 * @param {ArrayOf<T>} type
 * @param {CFunction} f
 * @param {Argument[]} args
 */
export const readPair = (type, f, ...args) =>
  withArray(type, 2, (out) => checked(call(f, ...args, out, out + type.BYTES_PER_ELEMENT)));

/**
 * The list that a function writes to its last two parameters, `out` and `capacity`.
 * @template T
 * @param {ArrayOf<T>} type
 * @param {CFunction} f
 * @param {Argument[]} args
 */
export function readList(type, f, ...args) {
  const count = checked(call(f, ...args, 0, 0));
  return count ? withArray(type, count, (out) => checked(call(f, ...args, out, count))) : [];
}

/**
 * The bytes that a function writes to its last two parameters. They are asked for only once if
 * `likely` is room enough.
 * @param {number} likely
 * @param {CFunction} f
 * @param {Argument[]} args
 * @returns {Uint8Array<ArrayBuffer>}
 */
export const readBytes = (likely, f, ...args) =>
  withBuffer(likely, (out) => {
    const count = checked(call(f, ...args, out, likely));
    return count > likely
      ? readBytes(count, f, ...args)
      : new Uint8Array(memory.buffer, out, count).slice();
  });

/**
 * The text that a function writes to its last two parameters. It is asked for only once if `room`
 * is enough.
 * @param {number} room
 * @param {CFunction} f
 * @param {Argument[]} args
 * @returns {string}
 */
export const readTextIn = (room, f, ...args) =>
  withBuffer(room, (out) => {
    const length = checked(call(f, ...args, out, room));
    return length < room ? string(out) : readTextIn(length + 1, f, ...args);
  });

/**
 * The same, with room for most text.
 * @param {CFunction} f
 * @param {Argument[]} args
 */
export const readText = (f, ...args) => readTextIn(256, f, ...args);

/**
 * @template T
 * @param {number} count
 * @param {(index: number) => T} item
 */
export const times = (count, item) => Array.from({ length: count }, (_, index) => item(index));

/**
 * The pointers of a list that ends at the first NULL.
 * @param {(index: number) => number} item
 */
export function untilNull(item) {
  const pointers = [];
  for (let pointer; (pointer = item(pointers.length));) pointers.push(pointer);
  return pointers;
}
