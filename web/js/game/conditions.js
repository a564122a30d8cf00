/**
 * A problem's conditions, for a game on the page. A tap cannot wait for the engine, so the page follows
 * the pegs itself. web/test/conditions.test.js holds its rulings to the engine's.
 */
import { t } from "./language.js";

/** @import { Game } from "./game.js" */
/** @import { Problem, Rules, Token } from "./types.js" */

/**
 * What the conditions make of a game.
 * @typedef {object} Ruling
 * @property {boolean} reached The holes to reach have pegs, so no more jumps can be made.
 * @property {boolean} solved
 * @property {string} breach It says why the game can no longer be solved, or is "".
 */

/**
 * @param {Problem} problem
 * @returns {boolean}
 */
export function hasConditions({ marked, watch, final_sweep, reach }) {
  return Boolean(marked || watch || final_sweep || reach);
}

/**
 * @template {Rules} R
 * @param {R} rules as the engine gives them
 * @returns {R} with a judge, if they have conditions
 */
export function withJudge(rules) {
  return hasConditions(rules.problem) ? { ...rules, judge } : rules;
}

/**
 * @param {Game} game
 * @param {Token} token
 * @returns {number} the hole in which that peg stands, or -1 if it has been taken
 */
export function follow({ jumps }, { first }) {
  let hole = first;
  for (const [from, over, to] of jumps) {
    if (hole === over) return -1;
    if (hole === from) hole = to;
  }
  return hole;
}

/**
 * @param {Game} game one whose last jump has lost it
 * @returns {string} what a condition has against that jump, if that is plain
 */
export function faultOf({ rules, ruling, moves }) {
  const watch = rules.tokens?.find((token) => token.watch && token.first === moves[moves.length - 1]?.[0]?.[0]);
  return ruling?.breach || (watch ? t("breach.couldNotFinish", { letter: watch.letter }) : "");
}

/**
 * @param {Game} game
 * @returns {Ruling}
 */
function judge(game) {
  const { pegs, rules } = game;
  const isFilled = (rules.finish ?? []).every((hole) => pegs.has(hole));
  const reached = isFilled && Boolean(rules.problem.reach);
  const hasRunItsCourse = !rules.problem.reach && pegs.size <= (rules.finish?.length ?? 1);
  const isAtFinish = reached || (hasRunItsCourse && isFilled && pegs.size === (rules.finish?.length ?? 1));
  let breach = breachByJump(game) || (isAtFinish ? breachAtFinish(game) : "");
  if (!breach && hasRunItsCourse && !isAtFinish) breach = t("breach.notInRings");
  return { reached, solved: isAtFinish && !breach, breach };
}

/**
 * @param {Game} game
 * @returns {string}
 */
function breachByJump(game) {
  const tokens = game.rules.tokens ?? [];
  const taken = tokens.find((token) => follow(game, token) < 0);
  if (taken) return t("breach.taken", { letter: taken.letter });
  const watch = tokens.find((token) => token.watch);
  const hasLeftEarly = game.moves.slice(0, -1).some(([jump]) => jump?.[0] === watch?.first);
  return watch && hasLeftEarly ? t("breach.early", { letter: watch.letter }) : "";
}

/**
 * @param {Game} game one whose pegs stand at the finish
 * @returns {string}
 */
function breachAtFinish(game) {
  const { tokens = [], problem } = game.rules;
  const [lastMove = []] = game.moves.slice(-1);
  const astray = tokens.find((token) => token.last !== null && follow(game, token) !== token.last);
  const idle = tokens.find(({ watch, first }) => watch && lastMove[0]?.[0] !== first);
  const needed = problem.final_sweep ?? 0;
  if (astray) return t("breach.astray", { letter: astray.letter });
  if (idle) return t("breach.idle", { letter: idle.letter });
  return lastMove.length < needed ? t("breach.short", { count: lastMove.length, needed }) : "";
}
