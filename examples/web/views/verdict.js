// The referee's answer: in words on a card, and as an arrow on the board.

import { ERROR, OK, STEP } from "../library/constants.js";
import { range } from "../library/values.js";
import { button, html } from "../parts/dom.js";
import { explain, quoteRule } from "../parts/rulebook.js";
import { trailOf } from "../parts/scene.js";
import { verdictWords } from "../parts/words.js";
import { letterOf } from "./dispute.js";

/** @import { Game } from "../library/game.js" */
/** @import { Verdict } from "../library/values.js" */

/** For each kind of verdict: its look, its title, and the heading for house rules that give it. */
const KINDS = new Map([
  [OK, { look: "legal", title: "Allowed", elsewhere: "Allowed under these house rules" }],
  [ERROR.ILLEGAL, { look: "illegal", title: "Not allowed", elsewhere: "Refused under these" }],
  [ERROR.AMBIGUOUS, { look: "open", title: "Which move?", elsewhere: "Ambiguous under these" }],
]);

const UNREADABLE = { look: "open", title: "That move cannot be read" };

/** @param {string} rules */
const explained = (rules) => [html("code", {}, rules), " ", ...explain(rules)];

/**
 * @param {Game} game
 * @param {string} event
 * @param {Verdict} verdict
 */
function houseRules(game, event, verdict) {
  const lists = [...KINDS].flatMap(([status, { elsewhere }]) => {
    const items = game
      .alternatives(event, status)
      .map((rules) => html("li", {}, ...explained(rules)));
    const heading = status === verdict.status ? "Refused by another rule under these" : elsewhere;
    return items.length > 0 ? [html("h3", {}, heading), html("ul", {}, ...items)] : [];
  });
  return lists.length > 0 ? lists : [html("p", {}, "No single house rule would change this.")];
}

/**
 * @param {string} event
 * @param {Verdict} verdict
 */
export function summaryOf(event, verdict) {
  const { look, title } = KINDS.get(verdict.status) ?? UNREADABLE;
  const grounds = verdict.status === OK ? `The rules allow ${event}.` : verdictWords(verdict);
  return { look, title, grounds };
}

/**
 * @param {Game} game
 * @param {string} event
 * @param {Verdict} verdict
 * @param {(event: string) => unknown} retry
 */
export function verdictCard(game, event, verdict, retry) {
  const { look, title, grounds } = summaryOf(event, verdict);
  const { option } = verdict;
  const fitting = verdict.moves.map(({ text, value }) =>
    button(() => retry(text), {}, `With the ${value}`),
  );
  return html(
    "div",
    { class: `verdict ${look}` },
    html("h2", {}, title),
    html("p", { class: "grounds" }, grounds),
    html("div", { class: "row" }, ...fitting),
    ...(KINDS.has(verdict.status) ? houseRules(game, event, verdict) : []),
    verdict.rule ? quoteRule(verdict.rule, true) : "",
    option ? html("p", {}, "In force: ", ...explained(`${option}=${game.option(option)}`)) : "",
  );
}

/**
 * The arrow for a disputed move, if its text names two steps. The library gives the way of a legal
 * move. Any other is drawn along the steps between, or straight if it goes back.
 * @param {Game} game
 * @param {string} event
 */
export function trailsOf(game, event) {
  const [, letter, ...ends] = /^(?:([A-Z]) )?(\d+)[-x](\d+)/.exec(event) ?? [];
  const [from, to] = ends.map((end) => Math.min(Number(end), STEP.HOME));
  if (game.isOver || from === to) return [];
  const seat = game.seats.find((named) => letterOf(named) === letter) ?? game.mover;
  const legal = game.moves.find((move) => move.from === from && move.to === to);
  const path = to > from ? range(to + 1).slice(from + 1) : [to];
  return [trailOf(seat, legal ?? { from, path })];
}
