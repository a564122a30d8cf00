/** What every mode says of a problem with conditions. */

import { hasConditions } from "../game/conditions.js";
import { t } from "../game/language.js";
import { movesWords } from "../game/words.js";

/** @import { Mode } from "../game/state.js" */

/**
 * A game with conditions is won or lost, so it has no score and no best ending.
 * @param {Mode} mode
 * @returns {Mode}
 */
export function underConditions(mode) {
  if (!hasConditions(mode.rules.problem)) return mode;
  return {
    ...mode,
    unscored: true,
    lost: t("plan.noWin"),
    result: (state) => {
      const { game } = state;
      const own = mode.result?.(state);
      if (game.solved) return { ...own, title: t("play.solved"), summary: movesWords(game) };
      return game.ruling?.breach ? { ...own, summary: game.ruling.breach, text: "" } : { ...own };
    },
  };
}
