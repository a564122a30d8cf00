/**
 * What the coach says when it is asked. A first hint shows the next shape or peg, and a second the jump.
 * Both come from the plan that "Show me" plays.
 */

import { meanwhile, sleep } from "../game/agenda.js";
import { sentences, t } from "../game/language.js";
import { holeName, jumpName, labelsOf } from "../game/words.js";
import { ask, consult, ranOutOfTime } from "./engine.js";
import { awaitPlan, bestLineRequest, currentPlan, partIndex, shapeMarks, unprovedWords } from "./plans.js";
import { transport } from "./transport.js";

/** @import { Agenda } from "../game/agenda.js" */
/** @import { Plan } from "./plans.js" */
/** @import { Scene } from "../play/scene.js" */
/** @import { State } from "../game/state.js" */
/** @import { Analysis, Jump } from "../game/types.js" */

/** @typedef {Omit<Scene, "card"> & {text: string, outOfTime?: boolean}} Advice */

/** A hint that a running engine has not given in this many milliseconds has a guess stand in for it. */
const GUESS_DELAY = 400;
/** A guess is what a search has to show when it is stopped after this many seconds. */
const GUESS_SECONDS = 0.001;

/**
 * @param {State} state
 * @param {Agenda} agenda
 * @returns {Advice}
 */
export function advise(state, agenda) {
  const { game, mode, advice } = state;
  const plan = advice === "verdict" ? undefined : currentPlan(state, "best");
  const jump = plan?.end.line[game.at];
  if (plan?.winnable && jump) return shapeHint(state, plan) ?? jumpHint(state, jump, "");

  const answer = consult(agenda, "analyze", bestLineRequest(state));
  const analysis = answer.value;
  if (!analysis) {
    const mayGuess = advice !== "verdict" && !mode.lost && !mode.stages && !answer.error;
    return (mayGuess && guess(state, agenda)) || { text: meanwhile(answer) };
  }
  const { winnable, line = [], unproved_line = [] } = analysis;
  const outOfTime = ranOutOfTime(analysis);
  if (winnable === false && mode.lost) return { text: mode.lost, helps: true };
  if (advice === "verdict" || line.length + unproved_line.length === 0)
    return { ...verdict(state, analysis), outOfTime };

  // A line that was only a guess gives way to what is known now.
  const isStale = plan?.winnable !== winnable || (plan.isGuess && plan.from < game.at);
  if (!plan || !jump || isStale) {
    // Any jump that was shown meanwhile might not be the plan's.
    const awaited = awaitPlan(state, "best", agenda, analysis);
    const isKnown = winnable === true && awaited.slow;
    return { text: isKnown ? t("hint.planning") : meanwhile(awaited), helps: isKnown };
  }
  const lead = plan.isGuess
    ? t("hint.unproved", { count: plan.end.pegs.size })
    : t("hint.stillScore", { score: plan.end.score });
  return { ...jumpHint(state, jump, lead), outOfTime };
}

/**
 * Proving that a position is lost may take a table, which a phone needs some seconds to build.
 * @param {State} state
 * @param {Agenda} agenda
 * @returns {Advice | undefined} a likely jump, for as long as the proof takes
 */
function guess(state, agenda) {
  const request = { ...bestLineRequest(state), timeout: GUESS_SECONDS };
  const work = async (/** @type {AbortSignal} */ signal) => {
    await transport.started;
    await sleep(GUESS_DELAY);
    return ask("analyze", request, signal);
  };
  const { line = [], unproved_line = [] } = agenda.wait(JSON.stringify(request), work, { quiet: true }).value ?? {};
  const name = line[0] ?? unproved_line[0];
  return name ? jumpHint(state, state.game.named(name), t("hint.guess")) : undefined;
}

/**
 * @param {State} state
 * @param {Analysis} analysis
 * @returns {Advice}
 */
function verdict({ game }, analysis) {
  const { winnable, best_score, fewest_pegs } = analysis;
  let text = unprovedWords(analysis, game.pegs.size);
  if (winnable) text = t("hint.yes");
  else if (winnable === false && best_score && fewest_pegs) {
    text = t("hint.no", { score: best_score, count: fewest_pegs });
  }
  // That a problem can be won from its start gives nothing away.
  return { text, helps: winnable !== null && !(winnable && game.at === 0) };
}

/**
 * @param {State} state
 * @param {Plan} plan
 * @returns {Advice | undefined} nothing, unless a package comes now or after one move
 */
function shapeHint(state, plan) {
  const { game, advice } = state;
  const index = partIndex(plan, game);
  const part = plan.parts.slice(index, index + 2).find(({ shape }) => shape);
  const jump = plan.end.line[game.at];
  if (!part?.shape || !jump) return undefined;
  const { holes, helper } = part.shape;
  const { marks, patch } = shapeMarks(part.shape);
  const jumpsBefore = part.end - holes.length - game.at;
  if (jumpsBefore > 0) {
    const hint = jumpHint(state, jump, t(`hint.setUp.${part.kind}`));
    return { ...hint, patch };
  }
  if (advice === "jump") return { ...jumpHint(state, jump, ""), marks, patch };
  const task =
    jumpsBefore === 0
      ? [t(`hint.clear.${part.kind}`), t("hint.helper")]
      : [t(`hint.goOn.${part.kind}`), t("hint.helperHole")];
  const names = holes.map((hole) => holeName(state, hole));
  return {
    text: sentences(...task, t("hint.askAgain")),
    spoken: t("hint.shapeSpoken", { holes: names, helper: holeName(state, helper) }),
    marks,
    patch,
    helps: true,
  };
}

/**
 * @param {State} state
 * @param {Jump} jump
 * @param {string} lead
 * @returns {Advice}
 */
function jumpHint(state, jump, lead) {
  const isFirst = state.advice === "hint";
  const named = isFirst
    ? t("hint.peg", { hole: holeName(state, jump[0]) })
    : t("hint.jump", { jump: jumpName(state, jump) });
  const pointed = isFirst ? t("hint.glowing") : t("hint.arrow");
  const more = isFirst ? t("hint.askAgain") : "";
  return {
    text: sentences(lead, labelsOf(state) ? named : pointed, more),
    spoken: labelsOf(state) ? undefined : named,
    marks: { [jump[0]]: "hint" },
    arrows: isFirst ? [] : [{ jump, kind: "hint" }],
    helps: true,
  };
}
