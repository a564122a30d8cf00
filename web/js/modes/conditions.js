/** What every mode says of a problem with conditions, and the problems from the books. */

import { ask } from "../coach/engine.js";
import { hasConditions, withJudge } from "../game/conditions.js";
import { Refusal } from "../game/errors.js";
import { t } from "../game/language.js";
import { setSetting } from "../game/state.js";
import { movesWords } from "../game/words.js";
import { button } from "../play/controls.js";
import { openDialog } from "../play/play.js";
import { boardMode } from "./boards.js";

/** @import { Opener } from "./routes.js" */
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

/** @type {Opener} */
export async function openBookProblem({ key, parts: [name], signal }) {
  const { problems } = await ask("boards", {}, signal);
  const rules = problems.find((problem) => problem.name === name);
  if (!rules) throw new Refusal(t("boards.noSuchProblem"));
  const others = button(t("boards.otherProblems"), openDialog("boards"));
  return {
    ...boardMode(key, t(`problem.${rules.name}`), withJudge(rules), others),
    opened: setSetting("last-board", key),
    result: () => ({
      next: button(t("boards.others"), openDialog("boards"), { "aria-label": t("boards.otherProblems") }),
    }),
  };
}
