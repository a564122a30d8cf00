/** The picture of the page: a state and its scene go in, and a tree of elements comes out. */

import { h } from "../../vendor/preact.js";
import { t } from "../game/language.js";
import { set, update } from "../game/state.js";
import { clockWords, hasClock } from "../play/clock.js";
import { button } from "../play/controls.js";
import { openDialog, shown, toggleCoach } from "../play/play.js";
import { record } from "../saves/store.js";
import { boardView } from "./board.js";
import { repeatWhileHeld, undoOrRedo } from "./input.js";
import { announcerView, cardView, statsView } from "./readout.js";

/** @import { Child, VNode } from "../../vendor/preact.js" */
/** @import { Scene } from "../play/scene.js" */
/** @import { State } from "../game/state.js" */

const UNDO = repeatWhileHeld(() => update(undoOrRedo(-1)));
const REDO = repeatWhileHeld(() => update(undoOrRedo(1)));

/**
 * @param {State} state
 * @param {Scene} scene
 * @param {boolean} busy whether the player is being kept waiting
 * @returns {Child}
 */
export function stageView(state, scene, busy) {
  return [
    headerView(state),
    statsView(state, (!state.mode.unscored && record(`score:${state.mode.key}`, false)) || 0),
    h("div", { class: "table" }, boardView(state, scene)),
    controlsView(state, scene),
    cardView(scene.card, busy),
    announcerView(state, scene),
    dialogView(scene.dialog),
  ];
}

/**
 * @param {State} state
 * @returns {{isOther: boolean, about: Child}} whether the classic game's text is hidden, and what stands in its place
 */
export function articleOf(state) {
  const isOther = state.loading || state.mode !== state.classic;
  return { isOther, about: isOther && !state.loading && state.extras?.about(state) };
}

/**
 * @param {State} state
 * @returns {VNode}
 */
function headerView(state) {
  const { classic, game, loading, mode } = state;
  // The moves in a link are not the player's own, but that is no help that the player has asked for.
  const ownGame = !loading && mode.key && game.rules.moves.length === 0;
  const helped = ownGame && (game.helped || (game.advised && !game.ended && !game.isHindsight));
  return h(
    "header",
    null,
    h("h1", { id: "title" }, loading ? classic.title : mode.title),
    h(
      "div",
      { class: "badges" },
      helped && h("span", { class: "tag", title: t("play.helpedTip") }, t("play.helped")),
      hasClock(state) && h("span", { role: "timer", "aria-label": t("play.time") }, clockWords(game)),
    ),
    button(t("play.more"), openDialog("menu"), { "aria-haspopup": "dialog" }),
  );
}

/**
 * @param {State} state
 * @param {Scene} scene
 * @returns {VNode}
 */
function controlsView(state, { takeover, card }) {
  const game = shown(state);
  const playing = !state.loading && !takeover;
  const canUndo = playing ? game.at > 0 : takeover?.canUndo;
  const canRedo = playing ? game.at < (state.review ? state.game.at : game.line.length) : takeover?.canRedo;
  const coach = playing && !game.ended ? toggleCoach : undefined;
  return h(
    "div",
    { class: "controls" },
    button(t("play.undo"), undefined, { ...UNDO, "aria-disabled": !canUndo }),
    button(t("play.redo"), undefined, { ...REDO, "aria-disabled": !canRedo }),
    takeover?.control ??
      button(t("play.coach"), coach, { "aria-expanded": card.name === "coach", "aria-controls": "card" }),
  );
}

/**
 * @param {Scene["dialog"]} dialog
 * @returns {VNode}
 */
function dialogView(dialog) {
  const close = set({ dialog: "", flash: "", pasted: undefined });
  // The event comes late, when another dialog may have opened.
  const onClose = (/** @type {{target: HTMLDialogElement}} */ { target }) =>
    update((state, scene) => (scene.dialog && !target.open ? close(state) : state));
  return h(
    "dialog",
    { "aria-label": dialog?.title, onClose },
    dialog && [
      h("div", { class: "heading" }, h("h2", null, dialog.title), button(t("play.close"), close)),
      h("div", { key: dialog.title }, dialog.body),
    ],
  );
}
