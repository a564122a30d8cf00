/** The lessons. A step is a problem, so any jumps that reach its finish are right. */
import { h } from "../vendor/preact.js";
import { aimOf } from "./about.js";
import { meanwhile } from "./agenda.js";
import { button, link, PRIMARY } from "./controls.js";
import { ask, consult, fromHere } from "./engine.js";
import { step as undoOrRedo } from "./play.js";
import { keepRecord, record } from "./store.js";
import { statusLine, tile, tiles } from "./widgets.js";

/** @import { Agenda } from "./agenda.js" */
/** @import { Dialog } from "./extras.js" */
/** @import { Opener } from "./routes.js" */
/** @import { Scene } from "./scene.js" */
/** @import { State } from "./state.js" */

/** @type {Dialog} */
export function showLessons(_, agenda) {
  const answer = consult(agenda, "lessons", {});
  const choices = (answer.value?.lessons ?? []).map(({ id, title, steps }, i) => {
    const done = record(`steps:${id}`, false);
    const progress = done >= steps.length ? "Done ✓" : `Step ${done + 1} of ${steps.length}`;
    return tile(`${i + 1}. ${title}`, progress, `#/lesson/${id}/${(done % steps.length) + 1}`);
  });
  return { title: "Lessons", body: [statusLine(meanwhile(answer)), tiles(choices)] };
}

/** @type {Opener} */
export async function openLesson({ key, parts: [id, part], signal }) {
  const { lessons } = await ask("lessons", {}, signal);
  const index = lessons.findIndex((lesson) => lesson.id === id);
  const [lesson, following] = [lessons[index], lessons[index + 1]];
  const number = Number(part);
  const step = lesson?.steps[number - 1];
  if (!lesson || !step) throw new Error("There is no such lesson.");

  let onward = link("Classic game", "#/", PRIMARY);
  if (number < lesson.steps.length) onward = link("Next step", `#/lesson/${id}/${number + 1}`, PRIMARY);
  else if (following) onward = link("Next lesson", `#/lesson/${following.id}/1`, PRIMARY);
  const place = `Step ${number} of ${lesson.steps.length}.`;
  return {
    key,
    title: lesson.title,
    rules: await ask("describe", step.problem, signal),
    scene: (state, agenda) => stepScene(state, agenda, place, step.text),
    keep: () => keepRecord(`steps:${id}`, false, number),
    result: ({ game }) =>
      game.solved
        ? { title: "That’s it.", next: onward }
        : { title: "Not this time", text: "The finish is out of reach." },
  };
}

/**
 * @param {State} state
 * @param {Agenda} agenda
 * @param {string} place
 * @param {string} advice
 * @returns {Scene}
 */
function stepScene({ game }, agenda, place, advice) {
  const status = game.at > 0 ? consult(agenda, "solve", fromHere(game)).value?.status : undefined;
  if (status === "impossible") {
    const buttons = [button("Take it back", (state) => undoOrRedo(state, -1), PRIMARY)];
    return {
      card: { name: "wrong", text: "The finish is out of reach now. Take a jump back, and try another.", buttons },
    };
  }
  const closing = status === "solved" ? "Good. Go on." : aimOf(game.rules);
  return { card: { name: "lesson", text: [h("strong", null, place), ` ${advice} ${closing}`] } };
}
