/** Buttons and links. Each is keyed by its words, so that one never turns into another under a finger. */
import { h } from "../../vendor/preact.js";
import { update } from "../game/state.js";

/** @import { VNode } from "../../vendor/preact.js" */
/** @import { Change } from "../game/state.js" */

export const PRIMARY = { class: "primary" };
/** This is for a control that may be pressed again at once. view/shield.js has the rule. */
export const REPEATS = { "data-repeats": "" };

/**
 * @param {string} text
 * @param {Change | undefined} change Without one, the button is disabled but keeps its place.
 * @param {Record<string, unknown>} [props]
 * @returns {VNode}
 */
export function button(text, change, props = {}) {
  const onClick = change && (() => update(change));
  return h("button", { key: text, type: "button", "aria-disabled": !change, onClick, ...props }, text);
}

/**
 * A button for something that is no change of state, such as copying a text.
 * @param {string} text
 * @param {() => void} onClick
 * @param {Record<string, unknown>} [props]
 * @returns {VNode}
 */
export function command(text, onClick, props = {}) {
  return button(text, undefined, { "aria-disabled": false, onClick, ...props });
}

/**
 * @param {string} text
 * @param {string} href
 * @param {Record<string, unknown>} [props]
 * @returns {VNode} a link that looks like a button
 */
export function link(text, href, props = {}) {
  return h("a", { key: text, href, ...props, class: `button ${props.class ?? ""}` }, text);
}
