/** The picture of the page: a state and its scene go in, and a tree of elements comes out. */

import { h } from "../../vendor/preact.js";
import { list, sentences, t } from "../game/language.js";
import { set, update } from "../game/state.js";
import { holeName, jumpName, pegsLeftWords } from "../game/words.js";
import { clockWords, hasClock } from "../play/clock.js";
import { button } from "../play/controls.js";
import { choices, openDialog, shown, step, toggleCoach } from "../play/play.js";
import { record } from "../saves/store.js";
import { boardView } from "./board.js";
import { repeatWhileHeld } from "./input.js";

/** @import { Child, VNode } from "../../vendor/preact.js" */
/** @import { Card, Scene } from "../play/scene.js" */
/** @import { Change, State } from "../game/state.js" */

/**
 * @param {1 | -1} direction
 * @returns {Change} Undo or Redo, of a jump or of whatever has taken the board over
 */
export function undoOrRedo(direction) {
  return (state, { takeover }) => {
    if (state.loading) return state;
    return takeover ? (takeover.step?.(state, direction) ?? state) : step(state, direction);
  };
}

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
    statsView(state),
    h("div", { class: "table" }, boardView(state, scene)),
    controlsView(state, scene),
    cardView(scene.card, busy),
    h("p", { id: "announcer", class: "unseen", "aria-live": "polite" }, announcement(state, scene)),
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
 * @returns {VNode}
 */
function statsView(state) {
  const game = shown(state);
  const { key, unscored } = state.mode;
  /** @type {(name: string, value: number | string) => VNode} */
  const stat = (name, value) =>
    h(
      "div",
      null,
      h("dt", null, t(`play.stat.${name}`)),
      h("dd", { "data-testid": name }, state.loading ? "–" : value),
    );
  return h(
    "dl",
    { class: state.draft ? "stats unused" : "stats" },
    stat("score", unscored ? "–" : game.score),
    stat("pegs", game.pegs.size),
    stat("moves", game.moves.length),
    stat("best", (!unscored && record(`score:${key}`, false)) || "–"),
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
 * The two live regions are always there, since a screen reader only notices changes within one.
 * @param {Card} card
 * @param {boolean} busy
 * @returns {VNode}
 */
function cardView({ name, title, text, alert, extra, buttons = [], attributes }, busy) {
  const props = { id: "card", class: busy ? "card busy" : "card", tabIndex: -1, "data-card": name, ...attributes };
  return h(
    "section",
    { ...props, "aria-label": t("play.messages") },
    h("div", { role: "status" }, title && h("h2", null, title), text && h("p", null, text)),
    h("p", { role: "alert" }, alert),
    extra && h("div", { key: `${name} extra`, class: "extra" }, extra),
    buttons.some(Boolean) && h("div", { key: name, class: "buttons" }, buttons),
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

/**
 * @param {State} state
 * @param {Scene} scene
 * @returns {Child} what a screen reader says of the board
 */
function announcement(state, scene) {
  if (state.loading || scene.takeover) return "";
  if (state.selected >= 0) {
    const landings = choices(state).map(([, , to]) => holeName(state, to));
    const hole = holeName(state, state.selected);
    if (landings.length === 0) return t("board.cannotJump", { hole });
    return t("board.canJump", { hole, landings: list(landings, "disjunction") });
  }
  const { motion } = state;
  const game = shown(state);
  const parts = motion && [
    motion.kind === "undo" ? t("board.takenBack") : t("board.jumped", { jump: jumpName(state, motion.jump) }),
    state.mode.unscored ? pegsLeftWords(game) : t("board.standing", { count: game.pegs.size, score: game.score }),
    game.ended && scene.card.title,
  ];
  return sentences(...(parts ?? []), scene.spoken);
}
