// The dialog that seats people and bots for a new game.

import { borrow } from "../library/game.js";
import { SEATS } from "../library/values.js";
import { find, html, seatIcon, wire } from "../parts/dom.js";
import { pachisi } from "../parts/library.js";
import { showDialog } from "../parts/messages.js";
import { capitalised, rulesWords, seatsWords } from "../parts/words.js";
import { chooseRules } from "./rules.js";

/**
 * @typedef {object} Table
 * @property {string} rules
 * @property {string[]} players For each seat, `PERSON` or a bot's name.
 * @property {bigint} [seed]
 */

export const PERSON = "person";
export const PLAYERS = [PERSON, ...pachisi.bots];

/** @param {string} player */
export const playerWords = (player) => capitalised(player === PERSON ? player : `${player} bot`);

const dialog = find("dialog", "new-game");
const seedField = find("input", "new-game-seed");

/** @type {Table} */
let table;

/** @param {number[]} seats The seats that one player has. */
function playerRow(seats) {
  const choices = PLAYERS.map((value) => html("option", { value }, playerWords(value)));
  const menu = html("select", { id: `player-${seats[0]}` }, ...choices);
  const seat = () => seats.forEach((each) => (table.players[each] = menu.value));
  menu.value = table.players[seats[0]];
  menu.addEventListener("change", seat);
  seat();
  const label = html("label", { for: menu.id }, ...seats.map(seatIcon), seatsWords(seats));
  return html("div", { class: "field" }, label, menu);
}

function refresh() {
  const { players, sides } = borrow(pachisi.newGame(table.rules), (game) => ({
    players: game.players,
    sides: game.sides,
  }));
  find("div", "new-game-players").replaceChildren(...players.map(playerRow));
  find("p", "new-game-sides").textContent = `${sides.map(seatsWords).join(" against ")}.`;
  find("span", "new-game-rules").textContent = rulesWords(table.rules);
}

wire("new-game-change", async () => {
  table.rules = (await chooseRules(table.rules, "Use these rules")) || table.rules;
  refresh();
});
wire("new-game-cancel", () => dialog.close());
seedField.addEventListener("input", () => {
  const text = seedField.value.trim();
  const isSeed = /^\d*$/.test(text) && BigInt(text) < 2n ** 64n;
  seedField.setCustomValidity(
    isSeed ? "" : `A seed is a whole number from 0 to ${2n ** 64n - 1n}.`,
  );
  table.seed = isSeed && text ? BigInt(text) : undefined;
});

/** One person against the best bot. */
export const firstTable = () => ({
  rules: "",
  players: SEATS.map((seat) => (seat === SEATS[0] ? PERSON : PLAYERS[PLAYERS.length - 1])),
});

/**
 * @param {Table} last
 * @param {boolean} isUnderWay Whether a game would be given up.
 * @returns {Promise<Table | null>}
 */
export async function chooseTable(last, isUnderWay) {
  table = { rules: last.rules, players: [...last.players] };
  seedField.value = "";
  seedField.setCustomValidity("");
  find("p", "new-game-warning").hidden = !isUnderWay;
  refresh();
  return (await showDialog(dialog)) ? table : null;
}
