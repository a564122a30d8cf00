/** A search that runs out of time says nothing about the size of its problem. The player can give it longer. */
import { t } from "../game/language.js";
import { button } from "../play/controls.js";

/** @import { Child } from "../../vendor/preact.js" */
/** @import { State } from "../game/state.js" */

/** Each try gets this many times as long as the last. */
const GROWTH = 4;

/**
 * @param {State} state
 * @param {number} seconds the time for the first try
 * @returns {{timeout: number}} the field of a request that has the time for this one
 */
export function allowance({ retries }, seconds) {
  return { timeout: Math.min(seconds * GROWTH ** retries, 3600) };
}

/**
 * @param {{limit?: string} | undefined} reply
 * @returns {boolean}
 */
export function ranOutOfTime(reply) {
  return reply?.limit === "time";
}

/**
 * @param {Record<string, unknown>} [props]
 * @returns {Child}
 */
export function tryLonger(props = { class: "plain" }) {
  return button(t("coach.longer"), (state) => ({ ...state, retries: state.retries + 1, plan: undefined }), props);
}
