/** A guide shows a line one jump at a time, with pause, step and speed. Off the line, it plans again. */
import { meanwhile, sleep } from "./agenda.js";
import { unprovedWords } from "./coach.js";
import { button, PRIMARY } from "./controls.js";
import { ask, fromHere, withMoves } from "./engine.js";
import { makeJump, pause, toggleCoach } from "./play.js";
import { set } from "./state.js";
import { settingChoice } from "./widgets.js";
import { jumpName, labelsOf, plural } from "./words.js";

/** @import { Child } from "../vendor/preact.js" */
/** @import { Agenda, Answer } from "./agenda.js" */
/** @import { Game } from "./game.js" */
/** @import { Scene } from "./scene.js" */
/** @import { State } from "./state.js" */
/** @import { Jump } from "./types.js" */

/**
 * @typedef {object} Guide
 * @property {"best" | "shortest"} aim It is for the best ending, or for the fewest moves.
 * @property {boolean} running
 * @property {Plan} [plan] The game may have left it since.
 * @property {string} [advice] It is added while the finish can be reached.
 * @property {Child} [exit] This way out stands in place of the button that ends the guide.
 * @property {(state: State, plan: Plan | undefined) => Child} [extra] It stands beside the speed.
 */

/**
 * @typedef {object} Plan
 * @property {number} from The plan was made after this many jumps.
 * @property {Game} end This is the game with the whole line played.
 * @property {boolean | null} winnable
 * @property {string} verdict
 */

/** @type {Record<string, number>} These are the milliseconds for each jump. */
const PACE = { slow: 1600, "": 800, fast: 320 };

/**
 * @param {State} state
 * @returns {Plan | undefined} the guide's plan, if the game is on its line
 */
export function currentPlan({ game, guide }) {
  const plan = guide?.plan;
  const onLine = plan && game.at >= plan.from && game.jumps.every((jump, i) => jump === plan.end.line[i]);
  return onLine ? plan : undefined;
}

/**
 * @param {State} state
 * @param {Guide} guide
 * @param {Agenda} agenda
 * @returns {Scene}
 */
export function guideScene(state, guide, agenda) {
  const { game } = state;
  const plan = currentPlan(state);
  const next = plan?.end.line[game.at];
  const running = guide.running && (!plan || Boolean(next));
  if (next && running) {
    const pace = PACE[state.settings.speed ?? ""] ?? 800;
    agenda.wait(`beat ${game.at} ${pace}`, () => sleep(pace), { quiet: true, apply: (now) => follow(now, next) });
  }
  const named = next && `Jump ${game.at + 1} of ${plan.end.at}: ${jumpName(state, next)}.`;
  const pointed = next && `Jump ${game.at + 1} of ${plan.end.at}: along the arrow.`;
  const parts = plan && [plan.verdict, plan.winnable && guide.advice, labelsOf(state) ? named : pointed];
  const card = {
    name: "guide",
    text: parts?.filter(Boolean).join(" ") ?? meanwhile(awaitPlan(state, guide, agenda)),
    extra: [
      settingChoice(state, "Speed", "speed", { slow: "Slow", "": "Normal", fast: "Fast" }),
      guide.extra?.(state, plan),
    ],
    buttons: [
      button("Step", next && ((now) => follow(pause(now), next)), PRIMARY),
      button(running ? "Pause" : "Play", set({ guide: { ...guide, running: !running } }), {
        key: "run",
        class: "steady",
      }),
      guide.exit ?? button("Stop showing", toggleCoach),
    ],
  };
  return {
    card,
    arrows: next ? [{ jump: next, kind: "hint" }] : [],
    spoken: labelsOf(state) ? undefined : named,
    helps: Boolean(plan),
  };
}

/**
 * The last jump puts the result card in place of the guide's, whose buttons may be in use.
 * @param {State} state
 * @param {Jump} jump
 * @returns {State}
 */
function follow(state, jump) {
  return { ...makeJump(state, jump), guarded: true };
}

/**
 * @param {State} state
 * @param {Guide} guide
 * @param {Agenda} agenda
 * @returns {Answer<Plan>}
 */
function awaitPlan({ game, shortest }, { aim }, agenda) {
  const known = game.at === 0 ? shortest : undefined;
  /** @type {(signal: AbortSignal) => Promise<Plan>} */
  const run = (signal) => (aim === "shortest" ? planShortest(game, known, signal) : planBest(game, signal));
  return agenda.wait(JSON.stringify(["plan", aim, withMoves(game)]), run, {
    apply: (state, plan) => ({ ...state, guide: state.guide && { ...state.guide, plan } }),
  });
}

/**
 * @param {Game} game
 * @param {AbortSignal} signal
 * @returns {Promise<Plan>} a line to the finish, or failing that to the best ending
 */
async function planBest(game, signal) {
  const analysis = await ask("analyze", { ...fromHere(game), only: "line" }, signal);
  const { winnable, line = [], unproved_line = [] } = analysis;
  const end = game.replay(line.length > 0 ? line : unproved_line);
  const lost = game.at === 0 ? "That finish is impossible." : "The finish is out of reach now.";
  let verdict = `${lost} The best that you can do is ${plural(end.pegs.size, "peg")}.`;
  if (line.length === 0) verdict = unprovedWords(analysis, game.pegs.size);
  if (winnable) verdict = "It can be done.";
  return { from: game.at, end, winnable, verdict };
}

/**
 * @param {Game} game
 * @param {string[] | undefined} known a shortest solution that has been proved already
 * @param {AbortSignal} signal
 * @returns {Promise<Plan>}
 */
async function planShortest(game, known, signal) {
  const proved = known && { moves: known, optimal: true };
  const { moves, optimal } = proved ?? (await ask("solve", { ...withMoves(game), fewest: true }, signal));
  if (moves.length === 0) return planBest(game, signal);
  const total = plural(moves.length, "move");
  let verdict = game.at === 0 ? `The minimum, proved by search: ${total}.` : `The best total from here: ${total}.`;
  if (!optimal) verdict = `The best total found is ${total}; that is not proved best.`;
  return { from: game.at, end: game.seek(0).replay(moves), winnable: true, verdict };
}
