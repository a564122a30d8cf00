/** The text under any board but the classic one, whose own is in index.html. */

import { h } from "../../vendor/preact.js";
import { sentences, t } from "../game/language.js";

/** @import { Child } from "../../vendor/preact.js" */
/** @import { State } from "../game/state.js" */
/** @import { Rules } from "../game/types.js" */

/**
 * @param {Rules} rules
 * @returns {string} some sentences that say how the game must end
 */
export function aimOf(rules) {
  const { tokens = [], problem } = rules;
  const watch = tokens.find((token) => token.watch);
  const count = problem.final_sweep ?? 0;
  let lastMove = count > 1 && t("aim.sweep", { count });
  if (watch) lastMove = t(count > 1 ? "aim.watchAndSweep" : "aim.watch", { letter: watch.letter, count });
  return sentences(endingOf(rules), lastMove, isBox(rules) && t("aim.layers"));
}

/**
 * @param {Rules} rules
 * @returns {boolean}
 */
function isBox({ problem }) {
  return /^\d+x\d+x\d+$/.test(problem.board ?? "");
}

/**
 * @param {Rules} rules
 * @returns {string} which pegs must stand where
 */
function endingOf({ finish, problem, tokens = [] }) {
  const marked = tokens.filter(({ last }) => last !== null);
  const [isLone, letter] = [marked.length === 1, marked[0]?.letter ?? ""];
  const isAllMarked = marked.length > 0 && (finish ?? []).every((hole) => marked.some(({ last }) => last === hole));
  if (isAllMarked && !problem.reach) return t(isLone ? "aim.onlyMarked" : "aim.onlyLettered", { letter });
  const marks = marked.length > 0 && t(isLone ? "aim.keepMarked" : "aim.keepLettered", { letter });
  if (!finish) return t("aim.anywhere");
  const isOne = finish.length === 1;
  if (problem.reach) return sentences(t(isOne ? "aim.reachRing" : "aim.reachRings"), marks);
  return sentences(t(isOne ? "aim.ring" : "aim.rings"), marks);
}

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
