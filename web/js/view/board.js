/** The picture of the board: a button for each hole, with the scene's marks and arrows on top. */

import { h } from "../../vendor/preact.js";
import { t } from "../game/language.js";
import { labelsOf } from "../game/words.js";
import { REPEATS } from "../play/controls.js";
import { choices, shown } from "../play/play.js";
import { plateOf } from "./plate.js";

/** @import { VNode } from "../../vendor/preact.js" */
/** @import { Extras, Scene } from "../play/scene.js" */
/** @import { State } from "../game/state.js" */

/**
 * While an address is loading the plate is bare, so that no tap can reach the game that was there.
 * @param {State} state
 * @param {Scene} scene
 * @param {Extras["layers"]} [layers]
 * @returns {VNode}
 */
export function boardView(state, scene, layers = state.extras?.layers) {
  const game = shown(state);
  const { box, picture } = plateOf(game.rules);
  const props = {
    id: "board",
    class: game.solved && !scene.takeover ? "board won" : "board",
    style: { "--across": box[2], "--down": box[3] },
    "data-labels": scene.weights ? "" : labelsOf(state),
    dir: "ltr",
    "aria-label": t("board.name"),
    "aria-describedby": "keys",
    "aria-busy": state.loading,
  };
  const layer = { viewBox: box.join(" "), "aria-hidden": "true" };
  const { under, over } = layers?.(game, scene) ?? {};
  return h(
    "fieldset",
    props,
    picture,
    h("svg", { class: "shading", ...layer }, under),
    state.loading ? h("span", { class: "spinner" }) : holeViews(state, scene),
    h("svg", { class: "arrows", ...layer }, over),
  );
}

/**
 * @param {State} state
 * @param {Scene} scene
 * @returns {VNode[]}
 */
function holeViews(state, { takeover, marks = {}, ringsFinish, weights, lettered }) {
  const game = shown(state);
  const [left, top] = plateOf(game.rules).box;
  const pegs = takeover ? new Set(takeover.pegs) : game.pegs;
  const finish = takeover?.finish ?? (state.mode.aim && !ringsFinish ? [] : (game.rules.finish ?? []));
  const targets = takeover ? [] : choices(state).map(([, , to]) => to);
  const [lastFrom, , lastTo] = (!takeover && !weights && game.jumps[game.at - 1]) || [];
  const cursor = Math.min(state.cursor, game.rules.holes.length - 1);

  /** @type {(hole: number) => "peg" | "selected" | "target" | "empty"} */
  const stateOf = (hole) => {
    if (pegs.has(hole)) return hole === state.selected && !takeover ? "selected" : "peg";
    return targets.includes(hole) ? "target" : "empty";
  };
  return game.rules.holes.map(({ name, x, y }, hole) => {
    const [mark, absent] = [marks[hole], takeover?.absent?.includes(hole)];
    const words = [
      labelsOf(state) === "numbers" && hole + 1,
      name,
      absent ? t("board.noHole") : t(`board.state.${stateOf(hole)}`),
      finish.includes(hole) && t("board.finish"),
      lettered?.[hole]?.words,
      mark && t(`board.mark.${mark}`),
    ];
    const props = {
      ...REPEATS,
      key: name,
      type: "button",
      class: "hole",
      tabIndex: hole === cursor ? 0 : -1,
      style: { "--x": x - left, "--y": y - top, "--swirl": `${hole * 137}deg` },
      "aria-label": words.filter(Boolean).join(", "),
      "data-hole": name,
      "data-state": stateOf(hole),
      "data-mark": mark,
      "data-finish": finish.includes(hole) ? "" : undefined,
      "data-absent": absent ? "" : undefined,
      "data-last": { [lastFrom ?? -1]: "from", [lastTo ?? -1]: "to" }[hole],
    };
    const label = h("span", { class: "label", "aria-hidden": "true", "data-name": name, "data-number": hole + 1 });
    return h("button", props, h("span", { class: "marble", ...lettered?.[hole]?.marble }), label);
  });
}
