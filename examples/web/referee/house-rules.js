// The house rules under which a dispute would go otherwise, given all that has been said of it.

import { OPTIONS } from "pachisi";
import { attempt } from "../parts/library.js";
import { optionsOf, rulesOf } from "../rules/rule-sets.js";
import { withRules } from "./changes.js";
import { PASTS, eventsOf, gameOf } from "./dispute.js";

/** @import { Game, Note, Verdict } from "pachisi" */
/** @import { Dispute } from "./dispute.js" */

/**
 * @typedef {object} HouseRule
 * @property {string} name Such as "castle=share" or "mitra".
 * @property {Verdict["status"]} status Of its verdict.
 * @property {Note[]} provisos What that supposes of a past that nobody has stated.
 */

/** @type {Verdict["status"][]} */
export const STATUSES = ["ok", "illegal", "ambiguous"];

/**
 * Whether the library's supposition about the past is so; null if nobody has said.
 * @param {Dispute} dispute
 * @param {Note} proviso Its code is such as "if-entered" or "if-not-captured".
 */
function holds(dispute, { code, facts }) {
  const past = PASTS.find(({ name }) => code.endsWith(name));
  const answer = past ? dispute[past.name][Number(facts.seat)] : null;
  return answer === null ? null : answer !== code.startsWith("if-not-");
}

/**
 * A position holds no earlier throws, so where those count otherwise they are made again.
 * @param {Dispute} dispute
 * @param {Game} game
 * @param {string} name
 */
function statusAfterRun(dispute, game, name) {
  if (dispute.run.length < 2 || !dispute.event) return undefined;
  const [option, triple] = name.split("=");
  if (triple && option !== "triple") return undefined;
  const rules = triple ? rulesOf({ ...game.options, triple }).value : name;
  if (!rules || optionsOf(rules).triple === game.options.triple) return undefined;
  const other = withRules(dispute, rules);
  return other.run.length > 0 ? gameOf(other).value?.judge(eventsOf(other)).status : undefined;
}

/**
 * @param {Dispute} dispute
 * @param {Game} game
 * @param {Verdict} verdict
 * @returns {HouseRule[]}
 */
export function houseRulesFor(dispute, game, verdict) {
  const events = eventsOf(dispute);
  const listed = STATUSES.flatMap((status) => game.alternatives(events, status));
  const triples = OPTIONS.get("triple")?.values.map(({ name }) => `triple=${name}`) ?? [];
  return [...new Set([...triples, ...listed])].flatMap((name) => {
    const status = statusAfterRun(dispute, game, name);
    if (status) return status === verdict.status ? [] : [{ name, status, provisos: [] }];

    const other = listed.includes(name) && attempt(() => game.judgeWith(name, events)).value;
    if (!other) return [];
    const supposed = other.grounds.filter(({ code }) => code.startsWith("if-"));
    if (supposed.some((proviso) => holds(dispute, proviso) === false)) return [];
    const provisos = supposed.filter((proviso) => holds(dispute, proviso) === null);
    return [{ name, status: other.status, provisos }];
  });
}
