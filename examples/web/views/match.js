// A game with people and bots in its seats, saved at every change.

import { EFFECT, EVENT, MOVE, PHASE } from "../library/constants.js";
import { SEATS } from "../library/values.js";
import { pachisi } from "../parts/library.js";
import { check, restore, save } from "../parts/storage.js";
import { PERSON, PLAYERS } from "./new-game.js";

export const randomSeed = () => crypto.getRandomValues(new BigUint64Array(1))[0];

export class Match {
  /**
   * @param {import("../library/game.js").Game} game
   * @param {string[]} players
   */
  constructor(game, players) {
    this.game = game;
    this.players = players;
  }

  /** @param {import("./new-game.js").Table} table */
  static start({ rules, players, seed }) {
    const game = pachisi.newGame(rules);
    game.setSeed(seed ?? randomSeed());
    return new Match(game, players);
  }

  static restore() {
    return restore("game", (saved) => {
      const players = SEATS.map((seat) => saved?.players?.[seat]);
      const areKnown = players.every((player) => PLAYERS.includes(player));
      check(areKnown, "players");
      check(typeof saved.record === "string", "record");
      const game = pachisi.fromRecord(saved.record);
      check(game.hasSeed, "seed");
      return new Match(game, players);
    });
  }

  save() {
    save("game", { record: this.game.record, players: this.players });
  }

  /** The seats of people who could resign. */
  get people() {
    return this.game.isOver ? [] : this.game.seats.filter((seat) => this.#isPerson(seat));
  }

  /** Whether the game waits for a person. A forced pass is made for them. */
  get waitsForPerson() {
    const { game } = this;
    if (game.isOver || !this.#isPerson(game.seat)) return false;
    return game.phase === PHASE.THROW || game.moves.some(({ flags }) => !(flags & MOVE.PASS));
  }

  /** Makes the event that no person need choose. */
  advance() {
    const { game } = this;
    if (game.phase === PHASE.THROW) game.roll();
    else if (this.#isPerson(game.seat)) game.play(game.moves[0]);
    // A bot's seed has only to differ from move to move, and must tell it nothing of the throws.
    else game.play(game.choose(this.players[game.seat], BigInt(game.eventCount)));
  }

  /** The index of the last event that a person chose, to which Undo goes back; -1 if none. */
  get lastChoice() {
    for (let index = this.game.eventCount - 1; index >= 0; index--) {
      const { kind, seat, effects } = this.game.event(index);
      if (kind !== EVENT.THROW && !(effects & EFFECT.FORCED) && this.#isPerson(seat)) return index;
    }
    return -1;
  }

  /** @param {number} seat */
  #isPerson(seat) {
    return this.players[seat] === PERSON;
  }
}
