/** The lessons' whole game in pictures, to be learnt by heart. */

import { h } from "../../vendor/preact.js";
import { consult } from "../coach/engine.js";
import { shapeOf, stagesPassed } from "../coach/plans.js";
import { meanwhile } from "../game/agenda.js";
import { space, t } from "../game/language.js";
import { shadingView } from "../view/shading.js";
import { statusLine } from "../view/widgets.js";

/** @import { Child } from "../../vendor/preact.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Dialog } from "../play/scene.js" */
/** @import { Lesson, LessonStep } from "../game/types.js" */

const PICTURE = { class: "shading", viewBox: "-3.6 -3.6 7.2 7.2", role: "img" };

/**
 * @param {Lesson[]} lessons
 * @returns {LessonStep[]}
 */
export function wholeGame(lessons) {
  return lessons.find(({ id }) => id === "whole")?.steps ?? [];
}

/**
 * @param {Game} game
 * @param {LessonStep[]} steps
 * @returns {Child} all the shapes, numbered, and the helpers with the numbers of the shapes that they serve
 */
function overview(game, steps) {
  const { holes } = game.rules;
  const shapes = steps.map((step) => shapeOf(game, step));
  const patches = shapes.map((shape) => shadingView(game.rules, { patch: shape && { ...shape, kind: "package" } }));
  const marks = holes.map(({ x, y }, hole) => {
    const served = shapes.flatMap((shape, i) => (shape?.helper === hole ? [i + 1] : []));
    const number = 1 + shapes.findIndex((shape) => shape?.holes.includes(hole));
    return [
      served.length > 0 && h("circle", { cx: x, cy: y, r: 0.42, class: "helper" }),
      served.length > 0 && h("text", { x, y: y + 0.11, class: "served" }, served.join(",")),
      served.length === 0 && number > 0 && h("text", { x, y: y + 0.17 }, number),
    ];
  });
  const dots = holes.map(({ x, y }) => h("circle", { cx: x, cy: y, r: 0.3 }));
  const key = t("whole.key");
  return h(
    "figure",
    null,
    h("svg", { ...PICTURE, "aria-label": t("whole.spoken") }, dots, patches, marks),
    h("figcaption", { class: "soft" }, key),
  );
}

/**
 * @param {Game} game
 * @param {LessonStep} step
 * @returns {Child} the board as the step finds it
 */
function stepPicture(game, step) {
  const { start, vacate = [] } = step.problem;
  const shape = shapeOf(game, step);
  const dots = game.rules.holes.map(({ name, x, y }, hole) => [
    h("circle", { cx: x, cy: y, r: 0.28, class: (start?.includes(name) ?? !vacate.includes(name)) ? "peg" : "" }),
    shape?.helper === hole && h("circle", { cx: x, cy: y, r: 0.45, class: "helper ring" }),
  ]);
  const label = shape
    ? t("whole.stepSpoken", { holes: step.clears ?? [], helper: step.helper ?? "" })
    : t("whole.lastSpoken");
  const patch = shadingView(game.rules, { patch: shape && { ...shape, kind: "package" } });
  return h("svg", { ...PICTURE, "aria-label": label }, patch, dots);
}

/** @type {Dialog} */
export function showWholePlan({ game, mode }, agenda) {
  const answer = consult(agenda, "lessons", {});
  const steps = wholeGame(answer.value?.lessons ?? []);
  const isUnderWay = !mode.practice && game.at > 0 && !game.ended;
  const reached = isUnderWay ? stagesPassed(game, steps) : -1;
  const items = steps.map((step, i) => {
    const lead = h("strong", null, `${i + 1}. `, i === reached && [t("whole.reached"), space()]);
    return h(
      "li",
      { "aria-current": i === reached && "step" },
      stepPicture(game, step),
      h("p", null, lead, t(step.text_code)),
    );
  });
  const body = [statusLine(meanwhile(answer)), overview(game, steps), h("ol", { class: "steps" }, items)];
  return { title: t("whole.title"), body, helps: isUnderWay && steps.length > 0 };
}
