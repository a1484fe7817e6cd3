// How a game is shown on the board, in whichever view.

import { HOME, SEATS, WAITING } from "pachisi";
import { recentEvents } from "../parts/history.js";
import { t } from "../parts/language.js";
import { givenName } from "../parts/words.js";
import { mark } from "./marks.js";
import { placeOf } from "./places.js";

/** @import { Game, Verdict } from "pachisi" */

/** @param {Game} game */
export const castlesOf = (game) => [...new Set(game.castles.map((at) => placeOf(SEATS[0], at)))];

/**
 * For each seat, what has put it out of the race, or "".
 * @param {Game} game
 * @param {number[]} seated The seats that the game began with.
 */
export function fatesOf(game, seated) {
  const { seats, stranded } = game;
  return SEATS.map((seat) => {
    if (!seats.includes(seat)) return seated.includes(seat) ? t("Resigned") : "";
    const isLost = stranded.some((piece) => game.side(piece.seat) === game.side(seat));
    return isLost && !game.winners.includes(seat) ? t("Cannot win") : "";
  });
}

/**
 * For each seat, its place where the game is played for places; else null.
 * @param {Game} game
 * @param {number[]} seated
 */
export function placingsOf(game, seated) {
  const { playsForPlaces } = game;
  return SEATS.map((seat) => (playsForPlaces && seated.includes(seat) ? game.place(seat) : null));
}

/**
 * For each seat, the word for its mat on how it has fared, or "".
 * @param {Game} game
 * @param {number[]} seated
 */
export function outcomesOf(game, seated) {
  const fates = fatesOf(game, seated);
  return placingsOf(game, seated).map((place, seat) =>
    place ? t("Place {place}", { place }) : fates[seat],
  );
}

/**
 * @param {Game} game
 * @returns {import("./board.js").Scene}
 */
export function sceneOf(game) {
  const throws = recentEvents(game).filter(({ kind }) => kind === "throw");
  return {
    steps: game.steps,
    castles: castlesOf(game),
    names: SEATS.map((seat) => givenName(seat, game)),
    route: game.mover ?? game.winners[0] ?? SEATS[0],
    active: game.seat === null ? game.winners : [game.seat],
    throws: SEATS.map((seat) => throws.find((event) => event.seat === seat)?.text ?? ""),
  };
}

/**
 * The places on a move's way. A piece that enters sets out from the centre.
 * @param {number} seat
 * @param {{from: number, path: readonly number[]}} move
 */
export const trailOf = (seat, { from, path }) =>
  [from === WAITING ? HOME : from, ...path].map((step) => placeOf(seat, step));

/**
 * The way of the last event, if it moved a piece.
 * @param {Game} game
 */
export function lastTrail(game) {
  const { move, piece } = game.history.at(-1) ?? {};
  return move && piece ? [trailOf(piece.seat, move)] : [];
}

/**
 * @param {Verdict} verdict
 * @param {number[][]} steps
 */
export function faultMarks({ seat, step, pieces }, steps) {
  const marks = pieces.map((piece) => mark(piece.seat, steps[piece.seat][piece.index], "culprit"));
  if (seat !== null && step !== null && step <= HOME) marks.push(mark(seat, step, "fault"));
  return marks;
}
