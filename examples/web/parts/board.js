// A board that draws a scene. It knows places and pieces, and nothing of what they may do.

import { SEATS } from "../library/values.js";
import { HEM, boxOf, drawCloth } from "./cloth.js";
import { button, html, picture, svg } from "./dom.js";
import { listen } from "./gestures.js";
import { MARK_WORDS, drawMark, drawTrail } from "./marks.js";
import { drawMat } from "./mats.js";
import { Pieces } from "./pieces.js";
import { OUTER, places, stacksOn } from "./places.js";
import { stackWords } from "./words.js";

/** @import { Place } from "./places.js" */

/**
 * @typedef {object} Scene
 * @property {number[][]} steps The steps of each seat's pieces.
 * @property {number[]} active The seats whose mats are lit.
 * @property {string[]} [captions] For each seat, a word for its mat.
 * @property {number[]} [throws] For each seat, a value for its mat, or 0.
 * @property {import("./marks.js").Mark[]} [marks]
 * @property {Place[][]} [trails]
 */

const REACH = OUTER + HEM + 3;
const viewBox = `${-REACH} ${-REACH} ${2 * REACH} ${2 * REACH}`;

/**
 * @param {Place} place
 * @param {Scene} scene
 */
function labelOf(place, { steps, marks = [] }) {
  const stacks = stacksOn(place, steps).map(stackWords);
  const states = marks.filter((mark) => mark.place === place).map(({ kind }) => MARK_WORDS[kind]);
  const parts = [place.name, place.isCastle ? "castle" : "", ...stacks, ...new Set(states)];
  return parts.filter(Boolean).join(", ");
}

export class Board {
  pieces = new Pieces();
  #mats = svg("g", { "aria-hidden": "true" });
  #trails = svg("g", { "aria-hidden": "true" });
  #marks = svg("g", { "aria-hidden": "true" });
  #targets;

  /**
   * @param {HTMLElement} frame
   * @param {import("./gestures.js").Handlers} [handlers] None for a board that is only looked at.
   */
  constructor(frame, handlers) {
    const role = handlers ? "button" : "img";
    this.#targets = new Map(
      places.map((place) => [
        place,
        svg("rect", { class: "place", role, "data-place": place.name, ...boxOf(place) }),
      ]),
    );
    this.pieces.element.setAttribute("aria-hidden", "true");
    const drawing = svg(
      "svg",
      {
        class: "board",
        viewBox,
        role: "group",
        "aria-label": handlers ? "Board. Arrow keys move about it, and Enter chooses." : "Board",
      },
      this.#mats,
      this.#marks,
      this.#trails,
      this.pieces.element,
      ...this.#targets.values(),
    );
    // In a layer of its own, the cloth is not painted again for each frame of a moving piece.
    const backdrop = svg("svg", { class: "backdrop", viewBox, "aria-hidden": "true" }, drawCloth());
    const viewport = html("div", { class: "viewport" }, backdrop, drawing);
    frame.append(viewport);
    if (!handlers) return;
    listen(drawing, this.#targets, handlers);
    frame.append(zoomButton(viewport));
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#mats.replaceChildren(...SEATS.map((seat) => drawMat(seat, scene)));
    this.#marks.replaceChildren(...(scene.marks ?? []).map(drawMark));
    this.showTrails(scene.trails ?? []);
    this.pieces.show(scene.steps);
    for (const [place, target] of this.#targets) {
      target.setAttribute("aria-label", labelOf(place, scene));
    }
  }

  clearMarks() {
    this.#marks.replaceChildren();
    this.showTrails([]);
  }

  /** @param {Place[][]} trails */
  showTrails(trails) {
    this.#trails.replaceChildren(...trails.map(drawTrail));
  }
}

/**
 * On a phone a square is narrower than a fingertip.
 * @param {HTMLElement} viewport
 */
function zoomButton(viewport) {
  const attributes = { class: "zoom", "aria-label": "Enlarge the board", "aria-pressed": "false" };
  const toggle = () => {
    zoom.setAttribute("aria-pressed", String(viewport.classList.toggle("zoomed")));
    const middle = (viewport.scrollWidth - viewport.clientWidth) / 2;
    viewport.scrollTo(middle, middle);
  };
  const zoom = button(toggle, attributes, picture("lens", "glyph"));
  return zoom;
}
