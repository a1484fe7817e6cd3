// Where things are drawn, worked out from the cells that the library gives for each seat's steps.

import { STEP } from "../library/constants.js";
import { PIECES, SEATS, range } from "../library/values.js";
import { pachisi } from "./library.js";

/** @typedef {{x: number, y: number}} Point */

/**
 * Somewhere that a piece can be: a square, the centre, or a seat's mat.
 * @typedef {object} Place
 * @property {"square" | "home" | "mat"} kind
 * @property {string} name
 * @property {number} x
 * @property {number} y
 * @property {number} size
 * @property {boolean} isCastle
 * @property {number[][]} steps For each seat, the steps of its route that are here.
 */

/** The side of a square, in the drawing's units. */
export const CELL = 20;

const centre = pachisi.square(SEATS[0], STEP.HOME);

/**
 * The drawing's origin is the centre of the board.
 * @param {Point} cell
 */
const pointOf = ({ x, y }) => ({ x: (x - centre.x) * CELL, y: (y - centre.y) * CELL });

const routes = SEATS.map((seat) => range(STEP.HOME + 1).map((step) => pachisi.square(seat, step)));
const firstSquares = routes.map((route) => pointOf(route[STEP.WAITING + 1]));

/** From the origin to the edge of the centre, and to the end of an arm. */
export const INNER = Math.hypot(firstSquares[0].x, firstSquares[0].y) - CELL / 2;
export const OUTER = Math.max(...routes.flat().map((cell) => pointOf(cell).x)) + CELL / 2;

/**
 * A point as a seat sees it: so far out along its arm, and so far towards the next seat's.
 * @param {number} seat
 * @param {number} out
 * @param {number} across
 * @returns {Point}
 */
export function seen(seat, out, across) {
  const [own, next] = [firstSquares[seat], firstSquares[(seat + 1) % SEATS.length]];
  return {
    x: Math.sign(own.x) * out + Math.sign(next.x) * across,
    y: Math.sign(own.y) * out + Math.sign(next.y) * across,
  };
}

/**
 * Sixteen pieces would be too small to tap in the centre, so waiting ones sit on a mat beside their
 * seat's arm.
 * @param {number} seat
 * @param {number} step
 * @returns {Omit<Place, "steps">}
 */
function describe(seat, step) {
  const { name, isCastle, ...cell } = routes[seat][step];
  if (step === STEP.HOME) return { kind: "home", name, isCastle, x: 0, y: 0, size: 2 * INNER };
  if (step !== STEP.WAITING)
    return { kind: "square", name, isCastle, ...pointOf(cell), size: CELL };
  const middle = (INNER + OUTER + CELL) / 2;
  return {
    kind: "mat",
    name: `${pachisi.seatName(seat)}'s mat`,
    isCastle,
    ...seen(seat, middle, middle),
    size: OUTER - INNER - CELL,
  };
}

/** @type {Map<string, Place>} */
const byName = new Map();

const byStep = routes.map((route, seat) =>
  route.map((_, step) => {
    const described = describe(seat, step);
    const place = byName.get(described.name) ?? { ...described, steps: SEATS.map(() => []) };
    place.steps[seat].push(step);
    byName.set(place.name, place);
    return place;
  }),
);

export const places = [...byName.values()];

/**
 * @param {number} seat
 * @param {number} step
 */
export const placeOf = (seat, step) => byStep[seat][step];

/**
 * How far to the right of its mat's middle a piece waits.
 * @param {number} index
 */
export const slotOf = (index) => (index - (PIECES.length - 1) / 2) * CELL * 1.3;

/**
 * Whether a route has been on this step's square before.
 * @param {number} seat
 * @param {number} step
 */
export const isHomeward = (seat, step) => placeOf(seat, step).steps[seat][0] !== step;

/**
 * Pieces of one seat on one step.
 * @typedef {{seat: number, step: number, indexes: number[]}} Stack
 */

/**
 * @param {Place} place
 * @param {number[][]} steps The steps of each seat's pieces.
 * @returns {Stack[]}
 */
export const stacksOn = (place, steps) =>
  SEATS.flatMap((seat) =>
    place.steps[seat].map((step) => ({
      seat,
      step,
      indexes: steps[seat].flatMap((at, index) => (at === step ? [index] : [])),
    })),
  ).filter(({ indexes }) => indexes.length > 0);

/**
 * @param {Point} from
 * @param {Point} to
 */
export const distance = (from, to) => Math.hypot(to.x - from.x, to.y - from.y);

/** @param {Point[]} points */
export const pointsText = (points) => points.map(({ x, y }) => `${x},${y}`).join(" ");

/** @param {Point} point */
export const translation = ({ x, y }) => `translate(${x} ${y})`;
