/** Problems that have no solution: why not, and the best that can be done instead. */

import { h } from "../../vendor/preact.js";
import { meanwhile } from "../game/agenda.js";
import { sentences, t } from "../game/language.js";
import { finishKind } from "../game/words.js";
import { button, PRIMARY } from "../play/controls.js";
import { statusLine } from "../view/widgets.js";
import { consult } from "./engine.js";
import { proofFigure } from "./figure.js";
import { showBest } from "./guide.js";

/** @import { Agenda } from "../game/agenda.js" */
/** @import { Dialog } from "../play/scene.js" */
/** @import { Result, State } from "../game/state.js" */
/** @import { Rules, Solution } from "../game/types.js" */

/**
 * Asks in the background whether a problem can be solved from its start.
 * @param {Rules} rules
 * @param {Agenda} agenda
 * @returns {Solution | undefined}
 */
export function solution(rules, agenda) {
  return consult(agenda, "solve", rules.problem, { quiet: true }).value;
}

/** @type {Dialog} */
export function showWhy({ mode: { rules } }, agenda) {
  const title = t("why.title");
  const answer = consult(agenda, "solve", rules.problem);
  const proof = answer.value?.proof;
  if (!proof) return { title, body: statusLine(answer.value ? t("why.noProof") : meanwhile(answer)) };
  const namesHoles = proof.phrases.some(({ args }) => args?.holes);
  const figures = (proof.colourings ?? []).map((colours, i, all) =>
    proofFigure(rules, all.length > 1 ? t("why.colouring", { number: i + 1 }) : t("why.colours"), colours, namesHoles),
  );
  if (proof.weights) figures.unshift(proofFigure(rules, t("why.weights"), proof.weights, namesHoles));
  // The first sentence is the reason that decides, and the others are the steps of its proof.
  const [lead, ...steps] = proof.phrases.map(({ code, args }) => t(code, args));
  const body = [
    h("p", null, h("strong", null, lead)),
    h(
      "div",
      { class: "argument" },
      figures.length > 0 && h("div", null, figures),
      steps.length > 0 && h("ul", null, ...steps.map((step) => h("li", null, step))),
    ),
    !rules.judge && button(t("why.showBest"), showBest, PRIMARY),
  ];
  return { title, body };
}

/**
 * @param {State} state one whose game has ended
 * @param {Agenda} agenda
 * @returns {Result | undefined} how the game did against the best ending, once the finish is proved impossible
 */
export function judgeEnding(state, agenda) {
  const { game, mode } = state;
  if (game.solved || game.at === 0 || !mode.mayBeImpossible) return undefined;
  if (solution(mode.rules, agenda)?.status !== "impossible") return undefined;
  if (game.ruling) return { text: t("why.noWay") };
  const best = consult(agenda, "analyze", { ...mode.rules.problem, only: "hint" }, { quiet: true });
  const { best_score, fewest_pegs } = best.value ?? {};
  const lead = t(`why.noPlay.${mode.rules.finish ? finishKind(state) : "anywhere"}`);
  if (!best_score || !fewest_pegs) return { text: lead };
  if (game.score === best_score) return { title: t("why.bestPossible"), text: lead, isBest: true };
  return { text: sentences(lead, t("why.bestScore", { score: best_score, count: fewest_pegs })) };
}
