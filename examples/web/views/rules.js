// The settings dialog. Every preset, option, value and word of explanation is the library's.

import { borrow } from "../library/game.js";
import { find, html, wire } from "../parts/dom.js";
import { pachisi } from "../parts/library.js";
import { groundsOf, showDialog } from "../parts/messages.js";
import { explain, prose, quoteRule } from "../parts/rulebook.js";
import { verdictWords } from "../parts/words.js";

const dialog = find("dialog", "rules");
const presetMenu = find("select", "rules-preset");
const problem = find("p", "rules-problem");
const use = wire("rules-use", () => dialog.close(chosenRules()));

/** @param {typeof pachisi.options[number]} option */
function optionRow(option) {
  const id = `option-${option.name}`;
  const values = option.values.map(({ name }) => html("option", { value: name }, name));
  const typed = { id, list: `${id}-values`, autocapitalize: "off", spellcheck: "false" };
  const control = option.isOpen ? html("input", typed) : html("select", { id }, ...values);
  const meaning = html("p", { class: "meaning", id: `${id}-meaning` });
  control.setAttribute("aria-describedby", meaning.id);
  const element = html(
    "div",
    { class: "option" },
    html("label", { for: id }, option.name, html("small", {}, ` rule ${option.rule}`)),
    control,
    html("p", {}, ...prose(option.text)),
    meaning,
    option.isOpen ? html("datalist", { id: typed.list }, ...values) : "",
  );
  return { option, control, meaning, element };
}

const rows = pachisi.options.map(optionRow);

/** The canonical text of what the controls say. Throws if the library refuses it. */
function chosenRules() {
  const text = rows.map(({ option, control }) => `${option.name}=${control.value}`).join(",");
  return borrow(pachisi.newGame(text), (game) => game.rules);
}

function refresh() {
  for (const { option, control, meaning, element } of rows) {
    meaning.replaceChildren(...explain(`${option.name}=${control.value}`));
    element.classList.toggle("changed", control.value !== option.values[0].name);
  }
  try {
    const rules = chosenRules();
    presetMenu.value = pachisi.presets.find((preset) => preset.rules === rules)?.name ?? "";
    problem.textContent = "";
  } catch (error) {
    presetMenu.value = "";
    problem.textContent = verdictWords(groundsOf(error));
  }
  use.disabled = problem.textContent !== "";
  find("p", "rules-source").replaceChildren(...explain(presetMenu.value));
}

/** @param {string} rules */
function setControls(rules) {
  borrow(pachisi.newGame(rules), (game) => {
    for (const { option, control } of rows) control.value = game.option(option.name);
  });
  refresh();
}

presetMenu.prepend(...pachisi.presets.map(({ name }) => html("option", { value: name }, name)));
presetMenu.addEventListener("change", () => setControls(presetMenu.value));
find("div", "rules-options").append(...rows.map(({ element }) => element));
find("div", "rules-options").addEventListener("input", refresh);
find("div", "rules-book").append(...pachisi.rules.map(({ number }) => quoteRule(number)));
wire("rules-close", () => dialog.close());

/**
 * Shows a rule set, and gives the one that is chosen instead, or "".
 * @param {string} rules
 * @param {string} [action] What choosing does. Without one, the rules are only shown.
 */
export function chooseRules(rules, action) {
  setControls(rules);
  find("fieldset", "rules-fields").disabled = !action;
  use.hidden = !action;
  use.textContent = action ?? "";
  return showDialog(dialog);
}
