/** What is read beside the board: its figures, the card, and the words for a screen reader. */

import { h } from "../../vendor/preact.js";
import { list, sentences, t } from "../game/language.js";
import { holeName, jumpName, pegsLeftWords } from "../game/words.js";
import { choices, shown } from "../play/play.js";

/** @import { Child, VNode } from "../../vendor/preact.js" */
/** @import { Card, Scene } from "../play/scene.js" */
/** @import { State } from "../game/state.js" */

/**
 * @param {State} state
 * @param {number} [best] The best score is 0 if there is none yet, and is left out where none is kept.
 * @returns {VNode}
 */
export function statsView(state, best) {
  const game = shown(state);
  const { unscored } = state.mode;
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
    best !== undefined && stat("best", best || "–"),
  );
}

/**
 * The two live regions are always there, since a screen reader only notices changes within one.
 * @param {Card} card
 * @param {boolean} busy
 * @returns {VNode}
 */
export function cardView({ name, title, text, alert, extra, buttons = [], attributes }, busy) {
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
 * @param {State} state
 * @param {Scene} scene
 * @returns {VNode}
 */
export function announcerView(state, scene) {
  return h("p", { id: "announcer", class: "unseen", "aria-live": "polite" }, announcement(state, scene));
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
