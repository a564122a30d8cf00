/** The review's slider, over a bar for each jump. */

import { h } from "../../vendor/preact.js";
import { t } from "../game/language.js";
import { update } from "../game/state.js";

/** @import { VNode } from "../../vendor/preact.js" */
/** @import { State } from "../game/state.js" */
/** @import { Review } from "../game/types.js" */

/**
 * @param {State} state
 * @param {number} at
 * @returns {State}
 */
export function moveTo(state, at) {
  return { ...state, review: { at }, aside: undefined, selected: -1, motion: undefined };
}

/**
 * @param {State} state
 * @param {Review | undefined} review
 * @returns {VNode} a slider over a bar for each jump, as high as the share of jumps that kept the win there
 */
export function timeline(state, review) {
  const { game } = state;
  const lostAt = review ? (review.lost_at ?? game.at + 1) : 0;
  const bars = game.jumps.map((_, i) => {
    const { legal = 1, keeping = null } = review?.choices[i] ?? {};
    const kind = ["won", "fatal", "after"][Math.sign(i + 1 - lostAt) + 1];
    const share = keeping === null ? undefined : keeping / legal;
    return h("span", {
      class: kind,
      style: { "--share": share },
      "data-unsettled": share === undefined ? "" : undefined,
    });
  });
  const at = state.review?.at ?? game.at;
  const onInput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    const place = target.valueAsNumber;
    update((now) => moveTo(now, place));
  };
  const words = {
    "aria-label": t("review.timeline"),
    "aria-valuetext": t("review.place", { made: at, count: game.at }),
  };
  return h(
    "div",
    { class: "timeline" },
    h("div", null, bars),
    h("input", { type: "range", min: 0, max: game.at, value: at, onInput, ...words }),
  );
}
