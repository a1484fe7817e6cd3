// Shows the view that the address names, such as #replay or #referee?position=…

import { find, wire } from "../parts/dom.js";
import { notify } from "../parts/messages.js";
import { view as play } from "./play.js";
import { view as referee } from "./referee.js";
import { view as replay } from "./replay.js";

/**
 * @typedef {object} View
 * @property {(link: URLSearchParams) => unknown} enter
 * @property {() => unknown} [leave]
 * @property {() => unknown} showRules
 */

/** @type {Map<string, View>} */
const views = new Map(Object.entries({ play, referee, replay }));

/** @type {View | undefined} */
let current;

function route() {
  const [asked, ...query] = location.hash.slice(1).split("?");
  if (asked && !views.has(asked)) notify("This link names no part of the page, so here is Play.");
  const shown = views.has(asked) ? asked : "play";
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  current?.leave?.();
  for (const name of views.keys()) {
    find("section", `${name}-view`).hidden = name !== shown;
    find("a", `${name}-tab`).setAttribute("aria-current", name === shown ? "page" : "false");
  }
  scrollTo(0, 0);
  current = views.get(shown);
  current?.enter(new URLSearchParams(query.join("?")));
}

wire("rules-tab", () => current?.showRules());
addEventListener("hashchange", route);
route();
