// The calling conventions of pachisi.h, in terms of WebAssembly's memory.

import { ERROR } from "./constants.js";

/**
 * A string is passed as a C string, and bytes as a pointer and a length.
 * @typedef {number | bigint | string | Uint8Array} Argument
 */

/** @typedef {Int32ArrayConstructor | Uint32ArrayConstructor | Float64ArrayConstructor} Item */

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** @param {string | Uint8Array} data */
export const bytesOf = (data) => (typeof data === "string" ? encoder.encode(data) : data);

/** A call that the library refused. */
export class PachisiError extends Error {
  /**
   * @param {number} status
   * @param {string} message
   * @param {import("./values.js").Verdict} [verdict] The grounds, if the call gives any.
   */
  constructor(status, message, verdict) {
    super(message);
    this.name = "PachisiError";
    this.status = status;
    this.verdict = verdict;
  }
}

/** Calls the library's functions by their names, less the `pachisi_` prefix. */
export class Core {
  #functions;
  #memory;

  /** @param {WebAssembly.Instance} instance */
  constructor({ exports }) {
    this.#functions = /** @type {Record<string, (...args: (number | bigint)[]) => number>} */ (
      exports
    );
    this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.#functions._initialize();
    /** The one `pachisi_error` that serves every call. */
    this.error = this.call("error_new");
  }

  /**
   * The function's own result, even if that is a failure.
   * @param {string} name
   * @param {Argument[]} args
   */
  call(name, ...args) {
    /** @type {number[]} */
    const copies = [];
    const copy = (/** @type {Uint8Array} */ bytes) => {
      const pointer = this.#allocate(bytes.length);
      copies.push(pointer);
      new Uint8Array(this.#memory.buffer).set(bytes, pointer);
      return pointer;
    };
    try {
      const numbers = args.flatMap((arg) => {
        if (arg instanceof Uint8Array) return [copy(arg), arg.length];
        if (typeof arg !== "string") return [arg];
        if (arg.includes("\0")) throw new PachisiError(ERROR.ARGUMENT, "the text holds a NUL");
        return [copy(bytesOf(`${arg}\0`))];
      });
      return this.#functions[`pachisi_${name}`](...numbers);
    } finally {
      copies.forEach((pointer) => this.#functions.free(pointer));
    }
  }

  /**
   * An `int` result. A failure is thrown.
   * @param {string} name
   * @param {Argument[]} args
   */
  int(name, ...args) {
    const result = this.call(name, ...args);
    if (result >= 0) return result;
    throw new PachisiError(result, `pachisi_${name}: ${this.string("status_name", result)}`);
  }

  /**
   * A `const char *` result.
   * @param {string} name
   * @param {Argument[]} args
   */
  string(name, ...args) {
    const pointer = this.call(name, ...args);
    if (!pointer) throw new PachisiError(ERROR.ARGUMENT, `pachisi_${name}: argument`);
    return this.#stringAt(pointer);
  }

  /**
   * The text that a function writes to its last two parameters, `out` and `capacity`.
   * @param {string} name
   * @param {Argument[]} args
   */
  text(name, ...args) {
    const capacity = this.int(name, ...args, 0, 0) + 1;
    return this.#borrow(capacity, (out) => {
      this.int(name, ...args, out, capacity);
      return this.#stringAt(out);
    });
  }

  /**
   * The list that a function writes to its last two parameters, `out` and `capacity`.
   * @param {Item} type
   * @param {string} name
   * @param {Argument[]} args
   */
  list(type, name, ...args) {
    const count = this.int(name, ...args, 0, 0);
    return this.filled(type, count, (out) => this.int(name, ...args, out, count));
  }

  /**
   * Lends `fill` room for so many items, and returns what it stored there.
   * @param {Item} type
   * @param {number} count
   * @param {(out: number) => unknown} fill
   * @returns {number[]}
   */
  filled(type, count, fill) {
    return this.#borrow(count * type.BYTES_PER_ELEMENT, (out) => {
      fill(out);
      // A view made before the call would be empty if memory grew during it.
      return [...new type(this.#memory.buffer, out, count)];
    });
  }

  /** @param {number} size */
  #allocate(size) {
    const pointer = this.#functions.malloc(Math.max(size, 1));
    if (!pointer) throw new PachisiError(ERROR.MEMORY, "out of memory");
    return pointer;
  }

  /**
   * @template T
   * @param {number} size
   * @param {(pointer: number) => T} use
   */
  #borrow(size, use) {
    const pointer = this.#allocate(size);
    try {
      return use(pointer);
    } finally {
      this.#functions.free(pointer);
    }
  }

  /** @param {number} pointer */
  #stringAt(pointer) {
    const memory = new Uint8Array(this.#memory.buffer);
    return decoder.decode(memory.subarray(pointer, memory.indexOf(0, pointer)));
  }
}
