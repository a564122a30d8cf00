/** A plan is a line that the engine has found, in parts that people can remember. Hints and guides share it. */

import { sentences, t } from "../game/language.js";
import { holeName, labelsOf } from "../game/words.js";
import { markAll } from "../play/marks.js";
import { allowance, ask, fromHere, ranOutOfTime, SEARCH_SECONDS, withMoves } from "./engine.js";

/** @import { Agenda, Answer } from "../game/agenda.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Scene } from "../play/scene.js" */
/** @import { State } from "../game/state.js" */
/** @import { Analysis, LessonStep, Rules } from "../game/types.js" */

/**
 * @typedef {object} Plan
 * @property {"best" | "shortest"} aim It is for the best ending, or for the fewest moves.
 * @property {number} from The plan begins after this many jumps.
 * @property {Game} end This is the game with the whole line played.
 * @property {Part[]} parts A win that has a package is in parts, and no other line is.
 * @property {boolean | null} winnable
 * @property {string} verdict
 * @property {boolean} [isGuess] Its line is not proved to be the best.
 * @property {number} [lastHole] The best ending leaves one peg, in this hole, and that is not the finish.
 * @property {string} [limit] This kept the engine from proving the line best.
 */

/**
 * A part of a plan is a package, or one move.
 * @typedef {object} Part
 * @property {string} kind
 * @property {number} end It is over when the game has this many jumps.
 * @property {Shape} [shape] A move has none.
 */

/** @typedef {{holes: number[], helper: number}} Shape */

/** @typedef {Omit<Plan, "aim" | "from"> & {from?: number}} Found */

/**
 * @param {State} state
 * @param {Plan["aim"]} aim
 * @returns {Plan | undefined} the plan, if it has that aim and the game is on its line
 */
export function currentPlan({ game, plan }, aim) {
  const onLine = plan?.aim === aim && game.at >= plan.from && game.jumps.every((jump, i) => jump === plan.end.line[i]);
  return onLine ? plan : undefined;
}

/**
 * Has the engine make a plan from the game's position, which then becomes the state's.
 * @param {State} state
 * @param {Plan["aim"]} aim
 * @param {Agenda} agenda
 * @param {Analysis} [analysis] The best line from the position, if the engine has given it already.
 * @returns {Answer<Plan>}
 */
export function awaitPlan(state, aim, agenda, analysis) {
  const { game, retries } = state;
  /** @type {(signal: AbortSignal) => Promise<Found>} */
  const find = (signal) => (aim === "shortest" ? planShortest(state, signal) : planBest(state, signal, analysis));
  return agenda.wait(
    JSON.stringify(["plan", aim, retries, withMoves(game)]),
    async (signal) => ({ aim, from: game.at, ...(await find(signal)) }),
    { apply: (state, plan) => ({ ...state, plan }) },
  );
}

/**
 * @param {Plan} plan
 * @param {Game} game one that is on its line
 * @returns {number} the index of the part that has the next jump, or -1
 */
export function partIndex({ parts }, game) {
  return parts.findIndex(({ end }) => end > game.at);
}

/**
 * @param {Game} game
 * @param {LessonStep[]} stages
 * @returns {number} how many of the stages lie behind the game, up to the last whose finish it came to
 */
export function stagesPassed(game, stages) {
  const reached = stages.map(({ problem: { finish = [] } }) => {
    const at = game.rules.start.length - finish.length;
    return at <= game.at && String(game.seek(at).position) === String(finish);
  });
  return reached.lastIndexOf(true) + 1;
}

/**
 * @param {Game} game
 * @param {{clears?: string[], helper?: string}} names
 * @returns {Shape | undefined}
 */
export function shapeOf(game, { clears, helper = "" }) {
  return clears && { holes: clears.map((name) => game.hole(name)), helper: game.hole(helper) };
}

/**
 * @param {Shape | undefined} shape
 * @returns {Pick<Scene, "marks" | "patch">}
 */
export function shapeMarks(shape) {
  if (!shape) return {};
  const marks = { ...markAll(shape.holes, "clear"), ...markAll([shape.helper], "helper") };
  return { marks, patch: { holes: shape.holes, kind: "package" } };
}

/**
 * @param {State} state
 * @returns {object} the fields of a request for the best line from the game's position
 */
export function bestLineRequest(state) {
  return { ...fromHere(state.game), only: "line", ...allowance(state, SEARCH_SECONDS) };
}

/**
 * @param {Rules} rules those of a problem that has no solution
 * @returns {string}
 */
export function impossibleWords({ finish, judge }) {
  if (judge) return t("plan.impossible");
  return finish ? t("plan.impossibleFinish") : t("plan.impossibleOnePeg");
}

/**
 * @param {Analysis} analysis
 * @param {number} pegs
 * @returns {string} what is to be said of a best line that is not proved to be one
 */
export function unprovedWords(analysis, pegs) {
  const { winnable, unproved_line = [] } = analysis;
  const open = ranOutOfTime(analysis) ? t("plan.late") : t("plan.tooLarge");
  const lead = winnable === false ? t("plan.noWin") : open;
  if (unproved_line.length === 0) return lead;
  return sentences(lead, t("plan.unproved", { count: pegs - unproved_line.length }));
}

/**
 * @param {State} state
 * @param {Plan} plan
 * @returns {string} how the plan's line ends
 */
export function verdictWords(state, { verdict, lastHole }) {
  if (lastHole === undefined) return verdict;
  const code = labelsOf(state) ? "plan.onePegOn" : "plan.onePegStarred";
  return sentences(verdict, t(code, { hole: holeName(state, lastHole) }));
}

/**
 * @param {State} state
 * @param {AbortSignal} signal
 * @param {Analysis} [known]
 * @returns {Promise<Found>} packages to the finish, or failing that a line to the best ending
 */
async function planBest(state, signal, known) {
  const { game } = state;
  const { lost } = state.mode;
  const analysis = known ?? (await ask("analyze", bestLineRequest(state), signal));
  const { winnable, line = [], unproved_line = [], limit } = analysis;
  const end = game.replay(line.length > 0 ? line : unproved_line);
  if (winnable) return { winnable, verdict: t("plan.possible"), end, parts: [], ...(await inPackages(state, signal)) };
  if (winnable === false && lost) return { end: game, parts: [], winnable, verdict: lost };
  const plan = { end, parts: [], winnable };
  if (line.length === 0) return { ...plan, verdict: unprovedWords(analysis, game.pegs.size), limit, isGuess: true };
  const lead = game.at === 0 ? impossibleWords(game.rules) : t("plan.noWin");
  if (end.pegs.size === 1) return { ...plan, verdict: lead, lastHole: [...end.pegs][0] };
  return { ...plan, verdict: sentences(lead, t("plan.best", { count: end.pegs.size })) };
}

/**
 * The engine finishes any package that is begun. It keeps to the plan that was taught, or else to the last one.
 * @param {State} state
 * @param {AbortSignal} signal
 * @returns {Promise<Pick<Plan, "from" | "end" | "parts"> | undefined>} nothing, unless that has a package
 */
async function inPackages({ game, mode, plan: last }, signal) {
  if (game.ruling) return undefined; // Packages know nothing of conditions.
  const taught = (mode.stages ?? []).map(({ problem }) => problem.finish);
  const stages = [...taught, ...(last?.parts ?? []).map(({ end }) => last?.end.seek(end).position)];
  const { plan, made } = await ask("plan", { ...withMoves(game), stages }, signal);
  const from = game.at - made;
  let end = game.seek(from);
  const parts = plan.map((step) => {
    end = end.replay(step.jumps);
    return { kind: step.kind, end: end.at, shape: shapeOf(game, step) };
  });
  return parts.some(({ shape }) => shape) ? { from, end, parts } : undefined;
}

/**
 * @param {State} state
 * @param {AbortSignal} signal
 * @returns {Promise<Found>}
 */
async function planShortest(state, signal) {
  const { game, shortest } = state;
  const proved = game.at === 0 && shortest ? { moves: shortest, optimal: true } : undefined;
  const { moves, optimal } = proved ?? (await ask("solve", { ...withMoves(game), fewest: true }, signal));
  if (moves.length === 0) return planBest(state, signal);
  let code = game.at === 0 ? "plan.minimum" : "plan.total";
  if (!optimal) code = "plan.totalUnproved";
  const verdict = t(code, { count: moves.length });
  return { end: game.seek(0).replay(moves), parts: [], winnable: true, verdict };
}
