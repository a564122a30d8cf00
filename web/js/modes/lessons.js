/**
 * The lessons. A step is a problem, so any jumps that reach its finish are right. A package is
 * first shown, then played with its marks, and then played from memory.
 */

import { h } from "../../vendor/preact.js";
import { ask, consult, fromHere } from "../coach/engine.js";
import { shapeMarks, shapeOf } from "../coach/plans.js";
import { meanwhile } from "../game/agenda.js";
import { aimOf } from "../game/aim.js";
import { Refusal } from "../game/errors.js";
import { sentences, space, t } from "../game/language.js";
import { button, link, PRIMARY } from "../play/controls.js";
import { openDialog, step as undoOrRedo } from "../play/play.js";
import { loadGame, rewindSave } from "../saves/saves.js";
import { keepRecord, record } from "../saves/store.js";
import { statusLine, tile, tiles } from "../view/widgets.js";
import { wholeGame } from "./wholeplan.js";

/** @import { Child } from "../../vendor/preact.js" */
/** @import { Agenda } from "../game/agenda.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Opener } from "./routes.js" */
/** @import { Dialog, Scene } from "../play/scene.js" */
/** @import { Mode, State } from "../game/state.js" */
/** @import { Lesson, LessonStep, Rules } from "../game/types.js" */

/**
 * A record named "steps:LESSON" has the furthest step that was solved, and is only read. It was
 * written when the lessons had this many steps, so one that it shows as finished stays so.
 * @type {Record<string, number>}
 */
const STEPS_OF_OLD_RECORDS = { three: 2, block: 2, ell: 1, rescue: 2, whole: 7 };

/**
 * @param {Lesson} lesson
 * @returns {number} the number of the first step that is not done, or 0 if all are
 */
function firstUndone({ id, steps }) {
  const furthest = record(`steps:${id}`, false);
  if (furthest >= (STEPS_OF_OLD_RECORDS[id] ?? Infinity)) return 0;
  return 1 + steps.findIndex((_, i) => i >= furthest && !record(`step:${id}/${i + 1}`, false));
}

/**
 * @param {Lesson} lesson
 * @param {number} number
 * @returns {string} the address that begins a step: with its demonstration if it has one
 */
function wayInto({ id, method_code }, number) {
  return `#/lesson/${id}/${number}/${number === 1 && method_code ? "watch" : "begin"}`;
}

/** @type {Dialog} */
export function showLessons(_, agenda) {
  const answer = consult(agenda, "lessons", {});
  const lessons = answer.value?.lessons ?? [];
  /** @type {(lesson: Lesson, title: string) => Child} */
  const choice = (lesson, title) => {
    const next = firstUndone(lesson);
    const progress = next ? t("lessons.progress", { number: next, total: lesson.steps.length }) : t("lessons.done");
    return tile(title, progress, wayInto(lesson, next || 1));
  };
  const course = lessons
    .filter(({ optional }) => !optional)
    .map((lesson, i) => choice(lesson, `${i + 1}. ${t(lesson.title_code)}`));
  const more = lessons.filter(({ optional }) => optional).map((lesson) => choice(lesson, t(lesson.title_code)));
  const body = [
    statusLine(meanwhile(answer)),
    h("p", { class: "soft" }, t("lessons.intro")),
    tiles(course),
    more.length > 0 && [h("h3", null, t("lessons.more")), tiles(more)],
  ];
  return { title: t("lessons.title"), body };
}

/**
 * After a step's own address, "/watch" shows its package, and "/begin" sets it out afresh if it has ended.
 * @type {Opener}
 */
export async function openLesson({ parts: [id, part, phase], signal }) {
  const { lessons } = await ask("lessons", {}, signal);
  const lesson = lessons.find((lesson) => lesson.id === id);
  const number = Number(part);
  const step = lesson?.steps[number - 1];
  if (!lesson || !step) throw new Refusal(t("lessons.noSuchLesson"));
  const key = `lesson/${id}/${number}`;
  const shown = phase === "watch" && lesson.method_code && lesson.steps[0];
  const rules = await ask("describe", (shown || step).problem, signal);
  if (shown) return demonstration(lesson, key, rules);
  if (phase) {
    if (loadGame({ key, rules }).game.ended) rewindSave(key);
    return `#/${key}`;
  }

  const isClassic = step.problem.vacate?.length === 1 && rules.finish?.length === 1;
  const ownStages = lesson.method_code || id === "whole" ? [step] : undefined;
  /** @type {(game: Game) => boolean} */
  const counts = (game) => game.solved && !(step.from_memory && game.helped);
  return {
    key,
    title: t(lesson.title_code),
    rules,
    aim: step.clears && t("lessons.aim"),
    lost: isClassic ? undefined : t("lessons.outOfReach"),
    stages: isClassic ? wholeGame(lessons) : ownStages,
    practice: !isClassic,
    // A few jumps are not worth a whole game's score.
    unscored: id !== "whole" && !isClassic,
    scene: (state, agenda) => (isClassic ? memoryScene(state, step) : stepScene(state, agenda, lesson, step)),
    keep: (game) => {
      if (counts(game)) keepRecord(`step:${id}/${number}`, false, 1);
      if (isClassic) keepRecord("score:classic", game.helped, game.score);
    },
    result: ({ game }) => {
      if (!game.solved) return { title: t("lessons.failed"), text: t("lessons.missed") };
      if (!counts(game)) return { title: t("lessons.rightWithHelp"), summary: t("lessons.alone") };
      const next = onward(lessons, lesson, number);
      if (isClassic) return { summary: t("lessons.fromMemory"), next };
      return {
        title: t("lessons.right"),
        summary: t("lessons.stepDone", { number, total: lesson.steps.length }),
        next,
      };
    },
  };
}

/**
 * @param {Lesson} lesson
 * @param {string} key
 * @param {Rules} rules
 * @returns {Mode} one that keeps nothing
 */
function demonstration({ title_code, method_code = "" }, key, rules) {
  const yourTurn = (props = {}) => link(t("lessons.yourTurn"), `#/${key}/begin`, props);
  return {
    key: "",
    title: t(title_code),
    rules,
    aim: t("lessons.watchAim"),
    lost: t("lessons.outOfReach"),
    unscored: true,
    guide: { aim: "best", running: true, lesson: t(method_code), exit: yourTurn() },
    result: ({ game }) => ({
      title: game.solved ? t("lessons.shown") : t("lessons.failed"),
      summary: game.solved ? t("lessons.shownSummary") : "",
      next: yourTurn(PRIMARY),
    }),
  };
}

/**
 * @param {Lesson[]} lessons
 * @param {Lesson} lesson
 * @param {number} number
 * @returns {Child} a link to the next step, or to one that was skipped, or else to the next lesson
 */
function onward(lessons, lesson, number) {
  const next = number < lesson.steps.length ? number + 1 : firstUndone(lesson);
  if (next) return link(t("lessons.nextStep"), wayInto(lesson, next), PRIMARY);
  const following = lessons.slice(lessons.indexOf(lesson) + 1).find(({ optional }) => lesson.optional || !optional);
  return following
    ? link(t("lessons.nextLesson"), wayInto(following, 1), PRIMARY)
    : link(t("play.classic"), "#/", PRIMARY);
}

/**
 * The last step says nothing of the position, so that it is a game without help.
 * @param {State} state
 * @param {LessonStep} step
 * @returns {Scene}
 */
function memoryScene({ game }, { text_code }) {
  const again = game.advised ? t("lessons.look") : t("lessons.lookCosts");
  const buttons = [button(game.at === 0 ? t("lessons.study") : again, openDialog("whole-plan"))];
  return { card: { name: "lesson", text: t(text_code), buttons } };
}

/**
 * @param {State} state
 * @param {Agenda} agenda
 * @param {Lesson} lesson
 * @param {LessonStep} step
 * @returns {Scene}
 */
function stepScene({ game }, agenda, { id, method_code, steps }, step) {
  const number = steps.indexOf(step) + 1;
  const marks = shapeMarks(shapeOf(game, step));
  const status = game.at > 0 ? consult(agenda, "solve", fromHere(game)).value?.status : undefined;
  if (status === "impossible") {
    const buttons = [button(t("lessons.takeBack"), (state) => undoOrRedo(state, -1), PRIMARY)];
    return { card: { name: "wrong", text: t("lessons.outOfReach"), buttons }, ...marks };
  }
  const aim = marks.patch ? "" : aimOf(game.rules);
  const closing = status === "solved" ? t("lessons.goOn") : aim;
  const text = [
    h("strong", null, t("lessons.step", { number, total: steps.length })),
    space(),
    sentences(t(step.text_code), closing),
  ];
  const buttons = [
    method_code && link(t("lessons.watchAgain"), `#/lesson/${id}/${number}/watch`),
    id === "whole" && button(t("lessons.look"), openDialog("whole-plan")),
  ];
  return { card: { name: "lesson", text, buttons }, ...marks };
}
