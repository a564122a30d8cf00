/** A search that runs out of time says nothing about the size of its problem. The player can give it longer. */
import { t } from "../game/language.js";
import { button } from "../play/controls.js";

/** @import { Child } from "../../vendor/preact.js" */

/**
 * @param {Record<string, unknown>} [props]
 * @returns {Child}
 */
export function tryLonger(props = { class: "plain" }) {
  return button(t("coach.longer"), (state) => ({ ...state, retries: state.retries + 1, plan: undefined }), props);
}
