// The round mat beside each arm: the seat's name, its waiting pieces, and its latest throw.

import { STEP } from "../library/constants.js";
import { PIECES } from "../library/values.js";
import { svg } from "./dom.js";
import { pachisi } from "./library.js";
import { CELL, placeOf, seen, slotOf, translation } from "./places.js";

/**
 * @param {number} seat
 * @param {import("./board.js").Scene} scene
 */
export function drawMat(seat, { steps, active, captions, throws }) {
  const mat = placeOf(seat, STEP.WAITING);
  const radius = mat.size / 2;
  const isEmpty = steps[seat].length === 0;
  const state = isEmpty ? "empty" : active.includes(seat) ? "active" : "";
  const thrown = throws?.[seat];
  const corner = seen(seat, -radius * 0.8, -radius * 0.8);
  const badge = svg(
    "g",
    { class: "thrown", transform: translation(corner) },
    svg("circle", { r: CELL * 0.72 }),
    svg("text", { y: 0.5 }, String(thrown)),
  );
  return svg(
    "g",
    { class: `mat seat-${seat} ${state}`, transform: translation(mat) },
    svg("circle", { class: "scallops", r: radius - 5, pathLength: 36 }),
    svg("circle", { class: "felt", r: radius - 5 }),
    svg("circle", { class: "stitches", r: radius - 9.5 }),
    ...PIECES.map((index) => svg("circle", { class: "slot", cx: slotOf(index), r: 3 })),
    svg("text", { class: "name", y: -CELL * 1.45 }, pachisi.seatName(seat)),
    svg("text", { class: "caption", y: CELL * 1.45 }, isEmpty ? "" : (captions?.[seat] ?? "")),
    thrown && !isEmpty ? badge : "",
  );
}
