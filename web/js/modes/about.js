/** The text under any board but the classic one, whose own is in index.html. */

import { h } from "../../vendor/preact.js";
import { aimOf, isBox } from "../game/aim.js";
import { sentences, t } from "../game/language.js";

/** @import { Child } from "../../vendor/preact.js" */
/** @import { State } from "../game/state.js" */

/**
 * @param {State} state
 * @returns {Child}
 */
export function about(state) {
  const { rules } = state.game;
  const own = state.mode.about?.(state);
  if (state.draft) return own;
  const { holes, start, finish, prize, lattice, problem } = rules;
  const withPrize = finish?.length === 1 ? "about.scoreWithRing" : "about.scoreWithCentre";
  const points = [
    t(`about.jump.${lattice}`),
    isBox(rules) && t("about.box"),
    problem.edges || problem.graph6 ? t("about.graph") : "",
    t("article.taken"),
    t(problem.reach ? "about.overOrReached" : "article.over"),
    rules.tokens && t("about.lettered"),
    !state.mode.unscored && t(prize === null ? "about.score" : withPrize, { holes: holes.length }),
    t("article.move"),
  ];
  return [
    own,
    h("h2", null, t("about.title")),
    h(
      "p",
      null,
      sentences(
        t("about.holes", { count: holes.length }),
        t("about.pegs", { count: start.length }),
        state.mode.aim ?? aimOf(rules),
      ),
    ),
    h("h2", null, t("article.how")),
    h("ul", null, ...points.filter(Boolean).map((point) => h("li", null, point))),
  ];
}
