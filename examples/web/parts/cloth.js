// The part of the board that never changes: the cross, its squares and its embroidery.

import { SEATS, range } from "../library/values.js";
import { svg } from "./dom.js";
import { CELL, INNER, OUTER, places, pointsText, seen, translation } from "./places.js";

/** @import { Place } from "./places.js" */

export const HEM = 7;

/** @param {number} margin */
const cross = (margin) =>
  pointsText(
    SEATS.flatMap((seat) => [
      seen(seat, OUTER + margin, -INNER - margin),
      seen(seat, OUTER + margin, INNER + margin),
      seen(seat, INNER + margin, INNER + margin),
    ]),
  );

/**
 * The square that a place covers, less a margin.
 * @param {Place} place
 * @param {number} margin
 */
export function boxOf({ x, y, size, kind }, margin = 0) {
  const side = size - 2 * margin;
  const rx = kind === "mat" ? side / 2 : 1.5;
  return { x: x - side / 2, y: y - side / 2, width: side, height: side, rx };
}

/** @param {Place} place */
function square(place) {
  const visitors = SEATS.filter((seat) => place.steps[seat].length > 0);
  const shade = ((place.x + place.y) / CELL) % 2 === 0 ? "light" : "dark";
  const tint = visitors.length === 1 ? `column seat-${visitors[0]}` : "";
  const className = place.isCastle ? "castle" : `${shade} ${tint}`;
  return svg("rect", { class: `square ${className}`, ...boxOf(place, 0.55) });
}

/**
 * @param {number} seat
 * @param {number} side 1 or -1.
 */
function tassel(seat, side) {
  const corner = seen(seat, OUTER + HEM - 5, side * (INNER + HEM));
  const towards = seen(seat, 0, side);
  const degrees = (Math.atan2(towards.y, towards.x) * 180) / Math.PI;
  return svg("use", { href: "#tassel", transform: `${translation(corner)} rotate(${degrees})` });
}

/** @param {number} seat */
const quarter = (seat) =>
  svg("polygon", {
    class: `quarter seat-${seat}`,
    points: pointsText([seen(seat, 0, 0), seen(seat, INNER, -INNER), seen(seat, INNER, INNER)]),
  });

/**
 * Shows which way the pieces go, on the first square of a route that other seats also use.
 * @param {number} seat
 */
function signpost(seat) {
  const ahead = places.filter(({ kind, isCastle }) => kind === "square" && !isCastle);
  const [from, to] = ahead
    .filter((place) => place.steps.every((steps) => steps.length > 0))
    .sort((a, b) => a.steps[seat][0] - b.steps[seat][0]);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return svg("use", { href: "#signpost", transform: `${translation(from)} rotate(${degrees})` });
}

export function drawCloth() {
  const squares = places.filter(({ kind }) => kind === "square");
  const castles = squares.filter(({ isCastle }) => isCastle);
  const petals = range(8).map((at) =>
    svg("use", { href: "#petal", transform: `rotate(${45 * at})` }),
  );
  return svg(
    "g",
    {},
    svg("polygon", { class: "cloth-shadow", points: cross(HEM), transform: "translate(0 2)" }),
    ...SEATS.flatMap((seat) => [tassel(seat, 1), tassel(seat, -1)]),
    svg("polygon", { class: "cloth", points: cross(HEM) }),
    svg("polygon", { class: "stitches", points: cross(HEM / 2) }),
    ...squares.map(square),
    ...castles.map((place) => svg("use", { href: "#castle", transform: translation(place) })),
    ...SEATS.map(signpost),
    ...SEATS.map(quarter),
    ...petals,
    svg("circle", { class: "boss", r: 3.5 }),
    svg("polygon", { class: "weave", points: cross(HEM) }),
  );
}
