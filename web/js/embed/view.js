/** The picture of the element. Its buttons keep their places, so a second tap never lands on another. */

import { h } from "../../vendor/preact.js";
import { direction, language, t } from "../game/language.js";
import { set } from "../game/state.js";
import { command, PRIMARY } from "../play/controls.js";
import { pause, replace } from "../play/play.js";
import { boardView } from "../view/board.js";
import { undoOrRedo } from "../view/input.js";
import { hintLayers } from "../view/layers.js";
import { announcerView, cardView, statsView } from "../view/readout.js";
import { engineFault } from "./engine.js";
import { restarted, run } from "./scene.js";

/** @import { Child, VNode } from "../../vendor/preact.js" */
/** @import { Setup } from "./attributes.js" */
/** @import { Frame } from "../play/loop.js" */
/** @import { Change, State, Update } from "../game/state.js" */

/**
 * @param {Frame} frame
 * @param {Setup} setup
 * @param {Update} update
 * @returns {VNode}
 */
export function elementView({ state, scene, busy }, setup, update) {
  const props = { class: "element", lang: language(), dir: direction(), "data-scene": scene.card.name };
  return h(
    "div",
    { ...props, role: "group", "aria-label": t("page.title"), "data-replay": setup.replay ? "" : undefined },
    statsView(state),
    h("div", { class: "table" }, boardView(state, scene, hintLayers)),
    h("div", { class: "controls" }, buttonViews(state, setup, update)),
    // The card is no landmark of somebody else's page.
    cardView({ ...scene.card, attributes: { ...scene.card.attributes, role: "group" } }, busy),
    announcerView(state, scene),
    h("p", { id: "keys", hidden: true }, !setup.replay && t("article.keys")),
  );
}

/**
 * @param {State} state
 * @param {Setup} setup
 * @param {Update} update
 * @returns {Child}
 */
function buttonViews({ game, guide, advice }, { hints, replay }, update) {
  /** @type {(key: string, text: string, change: Change | false | undefined, props?: object) => VNode} */
  const button = (key, text, change, props) =>
    command(text, () => change && update(change), { key, "aria-disabled": !change, ...props });
  const back = game.at > 0 && undoOrRedo(-1);
  const forward = game.at < game.line.length && undoOrRedo(1);
  const first = restarted(game, replay);
  const restart = button("restart", t("embed.restart"), first && ((now) => replace(now, first)));
  if (replay) {
    const runner = guide?.running ? button("run", t("guide.pause"), pause) : button("run", t("guide.play"), run);
    return [restart, button("back", t("review.back"), back), button("on", t("guide.step"), forward, PRIMARY), runner];
  }
  const hint = !game.ended && set({ advice: advice ? "jump" : "hint" });
  return [
    restart,
    button("back", t("play.undo"), back),
    button("on", t("play.redo"), forward),
    hints && !engineFault() && button("hint", t("coach.hint"), hint),
  ];
}
