/** On a graph, a peg may have two ways into one hole. The player then says which peg it jumps over. */
import { t } from "../game/language.js";
import { button } from "../play/controls.js";
import { markAll } from "../play/marks.js";
import { choices, select } from "../play/play.js";

/** @import { State } from "../game/state.js" */
/** @import { Scene } from "../play/scene.js" */

/**
 * @param {State} state
 * @returns {Scene | undefined} the question, once such a hole has been tapped
 */
export function twinsScene(state) {
  const overs = choices(state).flatMap(([, over, to]) => (to === state.landing ? [over] : []));
  if (overs.length < 2) return undefined;
  const text = t("twins.question");
  const cancel = button(t("menu.cancel"), (/** @type {State} */ now) => select(now, -1));
  return { card: { name: "twins", text, buttons: [cancel] }, marks: markAll(overs, "works") };
}
