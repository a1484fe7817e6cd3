// libpachisi for JavaScript. Nothing in this directory touches the page, so it also runs in Node.

import { OK, READ } from "./constants.js";
import { Core, PachisiError, bytesOf } from "./core.js";
import { Game } from "./game.js";
import { lastVerdict, range } from "./values.js";

export class Pachisi {
  #core;

  /** @param {BufferSource} wasm The contents of pachisi.wasm. */
  static async load(wasm) {
    const { instance } = await WebAssembly.instantiate(wasm);
    return new Pachisi(instance);
  }

  /** @param {WebAssembly.Instance} instance */
  constructor(instance) {
    this.#core = new Core(instance);
  }

  newGame(rules = "") {
    return this.#open("game_new", rules);
  }

  /** @param {string} text */
  fromPosition(text) {
    return this.#open("game_from_position", bytesOf(text));
  }

  /** @param {string} text */
  fromRecord(text) {
    return this.#open("game_from_record", bytesOf(text));
  }

  /**
   * Opens a position, a record or bytes. A faulty record opens as far as its fault.
   * @param {string | Uint8Array} data
   */
  read(data) {
    const game = this.#open("game_read", bytesOf(data), 0, READ.PARTIAL);
    const verdict = lastVerdict(this.#core);
    return { game, fault: verdict.status === OK ? null : verdict };
  }

  /** @param {number} seat */
  seatName(seat) {
    return this.#core.string("seat_name", seat);
  }

  /**
   * @param {number} seat
   * @param {number} step
   */
  square(seat, step) {
    return {
      name: this.#core.text("board_name", seat, step),
      x: this.#core.int("board_x", seat, step),
      y: this.#core.int("board_y", seat, step),
      isCastle: this.#core.int("board_is_castle", step) === 1,
    };
  }

  /** @param {number} number */
  rule(number) {
    return {
      number,
      title: this.#core.string("rule_title", number),
      text: this.#core.string("rule_text", number),
      ruling: this.#core.string("rule_ruling", number),
    };
  }

  get rules() {
    return range(this.#core.int("rule_count")).map((index) => this.rule(index + 1));
  }

  get options() {
    const core = this.#core;
    return range(core.int("option_count")).map((option) => ({
      name: core.string("option_name", option),
      text: core.string("option_text", option),
      rule: core.int("option_rule", option),
      isOpen: core.int("option_is_open", option) === 1,
      values: range(core.int("option_value_count", option)).map((value) => ({
        name: core.string("option_value_name", option, value),
        text: core.string("option_value_text", option, value),
      })),
    }));
  }

  get presets() {
    return range(this.#core.int("preset_count")).map((preset) => ({
      name: this.#core.string("preset_name", preset),
      rules: this.#core.string("preset_rules", preset),
      source: this.#core.string("preset_source", preset),
    }));
  }

  /** Their names, weakest first. */
  get bots() {
    return range(this.#core.int("bot_count")).map((bot) => this.#core.string("bot_name", bot));
  }

  /**
   * @param {string} name A function that returns a game.
   * @param {import("./core.js").Argument[]} args
   */
  #open(name, ...args) {
    const handle = this.#core.call(name, ...args, this.#core.error);
    if (handle) return new Game(this.#core, handle);
    const verdict = lastVerdict(this.#core);
    throw new PachisiError(verdict.status, verdict.message, verdict);
  }
}
