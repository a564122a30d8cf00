/** Reading the element's attributes. They are other people's text, and become only data. */

import { FIELDS, fieldOf } from "../game/fields.js";

/** The engine reads each of these as it stands. */
const TEXTS = ["moves", "notation", "figure", "diagram", "goal", "symbols"];
/** These are the command line's names for some fields. */
const ALIASES = new Map([
  ["pegs", "start"],
  ["final-sweep", "final_sweep"],
  ["jump-list", "jump_list"],
]);
/** The page's words for labels are known, and so are those of pegsol render. */
const LABELS = new Map(
  Object.entries({ "": "", none: "", names: "names", algebraic: "names", numbers: "numbers", dudeney: "numbers" }),
);
/** HTML ends an attribute at the first space if an editor has made its quotation marks curly. */
const CURLY = /^[“”„‘’«]/;
const REQUEST = [...new Set([...FIELDS, ...TEXTS, ...ALIASES.keys()])];

export const ATTRIBUTES = [...REQUEST, "labels", "lang", "hints", "replay"];

/**
 * @typedef {object} Setup
 * @property {Record<string, any>} request It has the fields that ask the engine for the problem and its moves.
 * @property {boolean} hints
 * @property {boolean} replay
 * @property {string} labels
 * @property {{name: string, text: string}} [fault] This attribute cannot be read.
 */

/**
 * @param {Pick<Element, "getAttribute">} element
 * @returns {Setup}
 */
export function readAttributes(element) {
  // Some frameworks write a switch that is off as "false".
  const isOn = (/** @type {string} */ name) => (element.getAttribute(name) ?? "false") !== "false";
  const written = element.getAttribute("labels") ?? "";
  const labels = LABELS.get(written.trim().toLowerCase());
  /** @type {Setup} */
  const setup = { request: {}, hints: isOn("hints"), replay: isOn("replay"), labels: labels ?? "" };
  if (labels === undefined) setup.fault = { name: "labels", text: written };
  for (const name of REQUEST) {
    const [text, field] = [element.getAttribute(name), ALIASES.get(name) ?? name];
    // A template writes an empty attribute where it has no value.
    if (!text?.trim()) continue;
    const value = TEXTS.includes(name) ? text : readField(field, text);
    if (value === undefined || CURLY.test(text) || field in setup.request) setup.fault = { name, text };
    setup.request[field] = value;
  }
  return setup;
}

/**
 * @param {string} name
 * @param {string} text a list with commas or spaces, or the field in JSON
 * @returns {unknown}
 */
function readField(name, text) {
  // A hole's name may begin with a bracket, but JSON has quotation marks too, unless it is an empty list.
  if (/^\s*([[{][\s[]*"|\[\]\s*$)/.test(text)) {
    try {
      return JSON.parse(text);
    } catch {
      return undefined;
    }
  }
  return fieldOf(name, text.split(/[\s,]+/).filter(Boolean));
}
