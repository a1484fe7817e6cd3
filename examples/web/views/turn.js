// The referee's controls for the turn: whose it is, how the shells fell, and what went before.

import { SEATS } from "../library/values.js";
import { button, html, seatIcon } from "../parts/dom.js";
import { cowrie } from "../parts/scene.js";
import { seatsWords } from "../parts/words.js";
import { pastOf, throwValuesOf, withSeat, withShells } from "./dispute.js";

/** @import { Dispute } from "./dispute.js" */
/** @typedef {(dispute: Dispute) => unknown} Change */

/**
 * @param {Dispute} dispute
 * @param {Change} change
 */
function seatRow(dispute, change) {
  const buttons = SEATS.filter((seat) => dispute.steps[seat].length > 0).map((seat) => {
    const attributes = {
      "aria-pressed": String(seat === dispute.seat),
      "data-key": `seat ${seat}`,
    };
    const label = [seatIcon(seat), seatsWords([seat])];
    return button(() => change(withSeat(dispute, seat)), attributes, ...label);
  });
  return html("div", { class: "row seats", role: "group", "aria-label": "Whose turn" }, ...buttons);
}

/**
 * @param {Dispute} dispute
 * @param {Change} change
 */
function shellRows(dispute, change) {
  const values = throwValuesOf(dispute.rules);
  const isThrown = dispute.shells.length > 0;
  const throws = isThrown ? dispute.shells : [values.slice(1).map(() => false)];
  return throws.map((shells, row) => {
    const buttons = shells.map((isUp, shell) => {
      const turned = shells.map((other, at) => (at === shell ? !isUp : other));
      const wanted = throws.map((other) => (other === shells ? turned : other));
      const attributes = {
        "aria-label": `Shell ${shell + 1} mouth up`,
        "aria-pressed": String(isUp),
        "data-key": `shell ${row} ${shell}`,
      };
      return button(() => change(withShells(dispute, wanted)), attributes, cowrie(isUp));
    });
    return html(
      "div",
      { class: "tray", role: "group", "aria-label": `Throw ${row + 1}` },
      html("div", { class: "shells" }, ...buttons),
      html("b", { class: "value" }, isThrown ? `${values[shells.filter(Boolean).length]}` : ""),
    );
  });
}

/**
 * @param {Dispute} dispute
 * @param {import("../library/game.js").Game} game
 * @param {Change} change
 */
const pastRows = (dispute, game, change) =>
  pastOf(dispute, game).map(({ words, holds, otherwise }) => {
    const attributes = { role: "switch", "aria-checked": String(holds), "data-key": words };
    return button(() => change(otherwise), attributes, `${seatsWords([game.mover])} ${words}`);
  });

/**
 * @param {Dispute} dispute
 * @param {import("../library/game.js").Game | null} game
 * @param {Change} change
 */
export const turnControls = (dispute, game, change) => [
  seatRow(dispute, change),
  ...shellRows(dispute, change),
  ...(game && !game.isOver ? pastRows(dispute, game, change) : []),
];
