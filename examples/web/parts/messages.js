// The ways in which the page speaks up: to a screen reader, in a banner, and with a question.

import { PachisiError } from "../library/core.js";
import { button, find, html, wire } from "./dom.js";

/** @import { Verdict } from "../library/values.js" */

const KEPT_ANNOUNCEMENTS = 20;

const announcer = find("div", "announcer");
const notices = find("div", "notices");
const question = find("dialog", "question");

export const withdrawQuestion = () => question.close();

wire("question-cancel", withdrawQuestion);

/** @param {string} text */
export function announce(text) {
  announcer.append(html("p", {}, text));
  if (announcer.childElementCount > KEPT_ANNOUNCEMENTS) announcer.firstElementChild?.remove();
}

/**
 * Shows a problem until it is dismissed.
 * @param {string} text
 */
export function notify(text) {
  if ([...notices.querySelectorAll("p")].some((shown) => shown.textContent === text)) return;
  const notice = html("div", { class: "notice" }, html("p", {}, text));
  notice.append(button(() => notice.remove(), {}, "Dismiss"));
  notices.append(notice);
}

/** @param {unknown} error */
export const causeOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * The library's grounds for refusing some input. Any other error is the page's fault, and goes on.
 * @param {unknown} error
 * @returns {Verdict}
 */
export function groundsOf(error) {
  if (error instanceof PachisiError && error.verdict) return error.verdict;
  throw error;
}

/**
 * Opens a dialog, and gives the value that it is closed with: "" if it was cancelled.
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<string>}
 */
export function showDialog(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    // The close event waits for the next frame, by when another tap may have changed the game.
    new MutationObserver((_, observer) => {
      observer.disconnect();
      resolve(dialog.returnValue);
    }).observe(dialog, { attributeFilter: ["open"] });
  });
}

/**
 * Asks for one of some choices; null if none is taken.
 * @template T
 * @param {string} title
 * @param {T[]} choices
 * @param {(choice: T) => import("./dom.js").Child[]} label
 */
export async function ask(title, choices, label) {
  find("h2", "question-title").textContent = title;
  find("div", "question-choices").replaceChildren(
    ...choices.map((choice, at) => button(() => question.close(`${at}`), {}, ...label(choice))),
  );
  const answer = await showDialog(question);
  return answer ? choices[Number(answer)] : null;
}

/**
 * Asks only if there is a choice.
 * @type {typeof ask}
 */
export const pick = async (title, choices, label) =>
  choices.length > 1 ? ask(title, choices, label) : (choices[0] ?? null);
