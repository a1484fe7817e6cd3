// The library's rule texts, as elements.

import { html } from "./dom.js";
import { pachisi } from "./library.js";

/**
 * The texts' only markup is backquotes round an option.
 * @param {string} text
 */
export const prose = (text) =>
  text.split("`").map((part, at) => (at % 2 === 1 ? html("code", {}, part) : part));

/** @param {string} text */
const paragraphs = (text) =>
  text.split(/\n+/).flatMap((line) => (line ? [html("p", {}, ...prose(line))] : []));

/** @param {number} number */
export function quoteRule(number, isOpen = false) {
  const { title, text, ruling } = pachisi.rule(number);
  return html(
    "details",
    { class: "rule", open: isOpen },
    html("summary", {}, `Rule ${number}: ${title}`),
    ...paragraphs(text),
    ...paragraphs(ruling && `Ruling: ${ruling}`),
  );
}

/**
 * What a preset, or an option with its value, stands for.
 * @param {string} rules Such as "mitra" or "castle=share".
 */
export function explain(rules) {
  const [name, value] = rules.split("=");
  const option = pachisi.options.find((listed) => listed.name === name);
  const preset = pachisi.presets.find((listed) => listed.name === name);
  return prose(
    option?.values.find((listed) => listed.name === value)?.text ?? preset?.source ?? "",
  );
}
