/** A guide shows a plan one jump at a time, with pause, step and speed. Off the plan, it plans again. */

import { meanwhile, sleep } from "../game/agenda.js";
import { sentences, t } from "../game/language.js";
import { set } from "../game/state.js";
import { jumpName, labelsOf } from "../game/words.js";
import { button, PRIMARY, REPEATS } from "../play/controls.js";
import { makeJump, pause, toggleCoach } from "../play/play.js";
import { settingChoice } from "../view/widgets.js";
import { ranOutOfTime } from "./engine.js";
import { tryLonger } from "./longer.js";
import { awaitPlan, currentPlan, partIndex, shapeMarks, verdictWords } from "./plans.js";

/** @import { Child } from "../../vendor/preact.js" */
/** @import { Agenda } from "../game/agenda.js" */
/** @import { Plan } from "./plans.js" */
/** @import { Scene } from "../play/scene.js" */
/** @import { State } from "../game/state.js" */

/**
 * @typedef {object} Guide
 * @property {Plan["aim"]} aim
 * @property {boolean} running
 * @property {string} [advice] It is added while the finish can be reached.
 * @property {string} [lesson] It stands in place of the guide's words and its speed, which is then slow.
 * @property {Child} [exit] This way out stands in place of the button that ends the guide.
 * @property {(state: State, plan: Plan | undefined) => Child} [extra] It stands beside the speed.
 */

/** @type {Record<string, number>} These are the milliseconds for each jump. */
const PACE = { slow: 1600, "": 800, fast: 320 };
/** A new shape stays this many times as long before its first jump, so that the eye can take it in. */
const SHAPE_BEATS = 2;

/**
 * Starts to show the best play from the game's position.
 * @param {State} state
 * @returns {State}
 */
export function showBest(state) {
  return { ...state, panel: "", advice: "", dialog: "", guide: { aim: "best", ...state.mode.guide, running: true } };
}

/**
 * @param {State} state
 * @param {string} [speed]
 * @returns {number} the milliseconds for each jump
 */
export function paceOf({ settings }, speed = settings.speed) {
  return PACE[speed ?? ""] ?? 800;
}

/**
 * @param {State} state
 * @param {Guide} guide
 * @param {Agenda} agenda
 * @returns {Scene}
 */
export function guideScene(state, guide, agenda) {
  const { game } = state;
  const plan = currentPlan(state, guide.aim);
  const next = plan?.end.line[game.at];
  const index = plan ? partIndex(plan, game) : -1;
  const part = plan?.parts[index];
  const running = guide.running && (!plan || Boolean(next));
  if (next && running) {
    const beginsShape = part?.shape && game.at === part.end - part.shape.holes.length;
    const pace = paceOf(state, guide.lesson && "slow") * (beginsShape ? SHAPE_BEATS : 1);
    agenda.wait(`beat ${game.at} ${pace}`, () => sleep(pace), { quiet: true, apply: (now) => makeJump(now, next) });
  }
  const count = { number: game.at + 1, total: plan?.end.at ?? 0 };
  const named = next && t("guide.named", { ...count, jump: jumpName(state, next) });
  const pointed = next && t("guide.pointed", count);
  const place = plan && part && t(`guide.part.${part.kind}`, { number: index + 1, total: plan.parts.length });
  // The card has no room for both the advice and a word on the first helper.
  const isFirstPackage = part?.shape && part === plan?.parts.find(({ shape }) => shape);
  const explains = isFirstPackage && !(guide.advice && game.at === plan?.from);
  const words = plan && [
    verdictWords(state, plan),
    plan.winnable && !explains && guide.advice,
    place,
    explains && t("guide.helper"),
    labelsOf(state) ? named : pointed,
  ];
  const speed = settingChoice(state, t("guide.speed"), "speed", {
    slow: t("guide.slow"),
    "": t("guide.normal"),
    fast: t("guide.fast"),
  });
  const card = {
    name: "guide",
    text: words ? sentences(...words) : meanwhile(awaitPlan(state, guide.aim, agenda)),
    extra: !guide.lesson && [speed, ranOutOfTime(plan) ? tryLonger() : guide.extra?.(state, plan)],
    buttons: [
      button(t("guide.step"), next && ((now) => makeJump(pause(now), next)), { ...PRIMARY, ...REPEATS }),
      button(running ? t("guide.pause") : t("guide.play"), set({ guide: { ...guide, running: !running } }), {
        key: "run",
        class: "steady",
      }),
      guide.exit ?? button(t("guide.stop"), toggleCoach),
    ],
  };
  return {
    card: guide.lesson && plan?.from === 0 ? { ...card, text: guide.lesson } : card,
    ...(plan?.lastHole === undefined ? shapeMarks(part?.shape) : { marks: { [plan.lastHole]: "works" } }),
    arrows: next ? [{ jump: next, kind: "hint" }] : [],
    spoken: labelsOf(state) && !guide.lesson ? undefined : named,
    helps: Boolean(plan),
  };
}
