/** How a problem must end, in words. */

import { sentences, t } from "./language.js";

/** @import { Rules } from "./types.js" */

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
export function isBox({ problem }) {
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
