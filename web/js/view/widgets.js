/** Controls that several modes and dialogs share. */

import { h } from "../../vendor/preact.js";
import { meanwhile } from "../game/agenda.js";
import { hasMessage, t } from "../game/language.js";
import { set, setSetting, update } from "../game/state.js";
import { go } from "../play/address.js";
import { command, PRIMARY } from "../play/controls.js";

/** @import { Child, VNode } from "../../vendor/preact.js" */
/** @import { Answer } from "../game/agenda.js" */
/** @import { Change, State } from "../game/state.js" */

/**
 * @param {Child} text
 * @returns {VNode} a paragraph that is read out when it changes
 */
export function statusLine(text) {
  return h("p", { role: "status" }, text);
}

/**
 * A large choice in a dialog. A link in one takes the dialog's place in the history.
 * @param {string} title
 * @param {Child} detail
 * @param {string | Change} action an address, or an event
 * @param {Child} [picture]
 * @param {Record<string, unknown>} [props]
 * @returns {VNode}
 */
export function tile(title, detail, action, picture, props = {}) {
  const children = [picture, title, detail && h("small", null, detail)];
  if (typeof action !== "string") {
    return h("button", { type: "button", class: "tile", onClick: () => update(action), ...props }, children);
  }
  const onClick = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    update(go(action));
  };
  return h("a", { href: action, class: "tile", onClick, ...props }, children);
}

/**
 * @param {Child[]} children
 * @param {string} [size]
 * @returns {VNode}
 */
export function tiles(children, size = "") {
  return h("div", { class: `tiles ${size}` }, children);
}

/**
 * @param {string} label
 * @param {Record<string, string>} options the text for each value
 * @param {string} value
 * @param {(value: string) => Change} change
 * @returns {VNode}
 */
export function choice(label, options, value, change) {
  const onChange = (/** @type {{target: HTMLSelectElement}} */ { target }) => update(change(target.value));
  const entries = Object.entries(options).map(([option, text]) => h("option", { value: option }, text));
  return h("label", { key: label }, label, h("select", { "aria-label": label, value, onChange }, entries));
}

/**
 * @param {readonly string[]} values
 * @param {(value: string) => string} textOf
 * @returns {Record<string, string>} the options of a choice
 */
export function optionsOf(values, textOf) {
  return Object.fromEntries(values.map((value) => [value, textOf(value)]));
}

/**
 * A choice that is remembered.
 * @param {State} state
 * @param {string} label
 * @param {string} name
 * @param {Record<string, string>} options
 * @returns {VNode}
 */
export function settingChoice(state, label, name, options) {
  return choice(label, options, state.settings[name] ?? "", (value) => setSetting(name, value));
}

/**
 * A tick box whose last choice is stored as a setting.
 * @param {string} label
 * @param {string} name
 * @param {boolean} checked
 * @param {(checked: boolean) => Partial<State>} [fields] what else the choice sets
 * @returns {VNode}
 */
export function settingBox(label, name, checked, fields = () => ({})) {
  const onChange = (/** @type {{target: HTMLInputElement}} */ { target: { checked } }) =>
    update((state) => ({ ...setSetting(name, checked ? "on" : "")(state), flash: "", ...fields(checked) }));
  return h("label", { key: label }, h("input", { type: "checkbox", checked, onChange }), label);
}

/**
 * @param {string} label
 * @param {object} attributes
 * @returns {VNode} a labelled box for lines of text
 */
export function textBox(label, attributes) {
  const text = h("textarea", { dir: "ltr", spellcheck: false, autocapitalize: "off", ...attributes });
  return h("p", null, h("label", { class: "stack" }, label, text));
}

/**
 * A box to paste into. Its button puts the text into the state, for the dialog to have it read.
 * @param {string} label
 * @param {object} attributes
 * @param {string} action
 * @param {Answer<unknown>} answer what came of reading it
 * @returns {VNode}
 */
export function pasteBox(label, attributes, action, answer) {
  const read = () => update(set({ pasted: document.querySelector("textarea")?.value ?? "", flash: "" }));
  return h("div", null, textBox(label, attributes), command(action, read, PRIMARY), statusLine(meanwhile(answer)));
}

/**
 * @param {string} text
 * @param {Partial<State>} [refused] what to show if the browser will not copy it
 */
export async function copy(text, refused = {}) {
  try {
    await navigator.clipboard.writeText(text);
    update(set({ flash: t("menu.copied") }));
  } catch {
    update(set({ flash: t("menu.notCopied"), ...refused }));
  }
}

/**
 * Puts a text among the player's downloads.
 * @param {string} name
 * @param {string} type
 * @param {string} text
 */
export function saveFile(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/**
 * @param {string} name that of a board or a figure, such as "triangle5"
 * @returns {string} such as "Triangle 5", or the name itself if the catalogue lacks it
 */
export function titleOf(name) {
  const [, word, size = ""] = name.match(/^([a-z]+)(\d*)$/) ?? [];
  const code = size ? `name.${word}.sized` : `name.${word}`;
  return hasMessage(code) ? t(code, { size }) : name;
}
