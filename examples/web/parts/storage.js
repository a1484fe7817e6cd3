// What a reload must not lose, kept as JSON in localStorage.

import { causeOf, notify } from "./messages.js";

const NO_STORAGE =
  "This browser's storage is full or switched off, so a reload would lose your work. " +
  "You can still download a record from Replay, or copy a link from Referee.";

let hasWarned = false;

/** @param {string} name */
const keyOf = (name) => `pachisi.${name}`;

/**
 * Browsers refuse storage when it is full or switched off. The page works on without it.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    if (!hasWarned) notify(NO_STORAGE);
    hasWarned = true;
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function save(name, value) {
  withStorage((storage) => storage.setItem(keyOf(name), JSON.stringify(value)));
}

/**
 * What `revive` makes of a saved value; null if there is none. A value on which it throws is
 * reported and set aside, where the next save will not overwrite it.
 * @template T
 * @param {string} name
 * @param {(saved: any) => T} revive
 */
export function restore(name, revive) {
  const key = keyOf(name);
  const text = withStorage((storage) => storage.getItem(key));
  if (text === null) return null;
  try {
    return revive(JSON.parse(text));
  } catch (error) {
    withStorage((storage) => {
      storage.removeItem(key);
      storage.setItem(`${key}.damaged`, text);
    });
    const cause = error instanceof SyntaxError ? "its text is garbled" : causeOf(error);
    notify(`The saved ${name} is damaged (${cause}), and is set aside as ${key}.damaged.`);
    return null;
  }
}

/**
 * @param {string} name
 * @param {() => unknown} listener Called when another tab saves that value.
 */
export function onSaveElsewhere(name, listener) {
  addEventListener("storage", ({ key }) => key === keyOf(name) && listener());
}

/**
 * For `revive`: refuses a value of the wrong shape.
 * @param {unknown} holds
 * @param {string} part
 * @returns {asserts holds}
 */
export function check(holds, part) {
  if (!holds) throw new Error(`it has no valid ${part}`);
}
