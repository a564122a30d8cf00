/**
 * The rules of the element's problem. The engine is a download of some megabytes, so the usual case does without it:
 * a named board, lists of its holes, and legal moves such as d2-d4. All else, and every fault, is left to the engine.
 * web/test/embed.test.js holds the two ways to the same result.
 */

import { Game } from "../game/game.js";

/** @import { NamedBoard } from "./assets.js" */
/** @import { Rules } from "../game/types.js" */

/**
 * @param {Record<string, any>} request
 * @param {NamedBoard} named the board that it names
 * @returns {Rules | undefined} nothing, unless the request is plain
 */
export function plainRules({ board: _, start, vacate, finish, moves = "", ...other }, named) {
  if (Object.keys(other).length > 0 || (start && vacate)) return undefined;
  try {
    const rules = withFinish(withStart(named.rules, start, vacate), finish);
    const prize = rules.finish?.length === 1 ? (rules.finish[0] ?? null) : named.prize;
    const played = moves.split(/[\s,]+/).filter(Boolean);
    new Game(rules).replay(played);
    return { ...rules, prize, prize_score: prize === null ? 0 : named.prizeScore, moves: played };
  } catch {
    return undefined;
  }
}

/**
 * Throws unless the names are those of some different holes.
 * @param {Rules} rules
 * @param {string[]} names
 * @returns {number[]} the holes, in reading order
 */
function holesNamed({ holes }, names) {
  const found = holes.flatMap(({ name }, hole) => (names.includes(name) ? [hole] : []));
  if (!Array.isArray(names) || found.length === 0 || found.length !== names.length) throw new Error("not plain");
  return found;
}

/**
 * @param {Rules} rules
 * @param {string[]} [pegs]
 * @param {string[]} [vacate]
 * @returns {Rules} A start of one's own may end anywhere.
 */
function withStart(rules, pegs, vacate) {
  const names = pegs ?? vacate;
  if (!names) return rules;
  const named = holesNamed(rules, names);
  const start = pegs ? named : [...rules.holes.keys()].filter((hole) => !named.includes(hole));
  const problem = { board: rules.problem.board, [pegs ? "start" : "vacate"]: names };
  return withFinish({ ...rules, problem, start }, "any");
}

/**
 * @param {Rules} rules
 * @param {string[] | "any"} [finish]
 * @returns {Rules}
 */
function withFinish(rules, finish) {
  if (!finish) return rules;
  const holes = finish === "any" ? null : holesNamed(rules, finish);
  return { ...rules, problem: { ...rules.problem, finish }, finish: holes };
}
