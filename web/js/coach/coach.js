/** The coach. It says nothing until it is asked, and the jumps after that count as helped. */

import { meanwhile } from "../game/agenda.js";
import { sentences, t } from "../game/language.js";
import { set } from "../game/state.js";
import { jumpName } from "../game/words.js";
import { button } from "../play/controls.js";
import { settingBox } from "../view/widgets.js";
import { allowance, consult, fromHere, ranOutOfTime, SEARCH_SECONDS, UNHURRIED } from "./engine.js";
import { showBest } from "./guide.js";
import { advise } from "./hints.js";
import { tryLonger } from "./longer.js";

/** @import { Agenda, Answer } from "../game/agenda.js" */
/** @import { Advice } from "./hints.js" */
/** @import { Arrow, Scene } from "../play/scene.js" */
/** @import { State } from "../game/state.js" */
/** @import { Analysis } from "../game/types.js" */

/** A game with fewer pegs than this is judged at once without tables. */
const PEGS_FOR_TABLES = 20;

/**
 * Has the engine build the tables that make its answers instant.
 * @param {State} state
 * @param {Agenda} agenda
 * @returns {boolean} whether it has done what it can
 */
export function warmUp({ game: { rules } }, agenda) {
  if (rules.start.length < PEGS_FOR_TABLES) return true;
  return "value" in consult(agenda, "prepare", { ...rules.problem, ...UNHURRIED }, { quiet: true });
}

/**
 * @param {State} state
 * @param {Agenda} agenda
 * @returns {Scene}
 */
export function coachScene(state, agenda) {
  const { game } = state;
  const request = { ...fromHere(game), ...allowance(state, SEARCH_SECONDS) };
  const marks = state.marking ? everyJump(state, consult(agenda, "analyze", request)) : undefined;
  const advice = state.advice ? advise(state, agenda) : undefined;
  const greeting = game.advised ? t("coach.greeting") : t("coach.greetingCosts");
  const hinted = state.advice === "hint" || state.advice === "jump";
  const card = {
    name: "coach",
    text: advice?.text ?? marks?.text ?? greeting,
    extra: [
      settingBox(t("coach.markAll"), "overlay", state.marking, (marking) => ({ marking })),
      (advice ?? marks)?.outOfTime && tryLonger(),
    ],
    buttons: [
      button(t("coach.canIWin"), set({ advice: "verdict" })),
      button(t("coach.hint"), set({ advice: hinted ? "jump" : "hint" })),
      button(t("coach.show"), showBest),
    ],
    attributes: { "data-warm": warmUp(state, agenda) ? "" : undefined },
  };
  return {
    card,
    marks: advice?.marks,
    patch: advice?.patch,
    arrows: [...(marks?.arrows ?? []), ...(advice?.arrows ?? [])],
    spoken: advice?.spoken ?? marks?.spoken,
    helps: advice?.helps || marks?.helps,
  };
}

/**
 * @param {State} state
 * @param {Answer<Analysis>} answer
 * @returns {Advice}
 */
function everyJump(state, answer) {
  if (!answer.value) return { text: meanwhile(answer) };
  const { jumps = [] } = answer.value;
  /** @type {Arrow[]} */
  const arrows = jumps
    .filter(({ winnable }) => winnable !== null)
    .map(({ jump, winnable }) => ({ jump: state.game.named(jump), kind: winnable ? "keeps" : "loses" }));
  const keeping = arrows.filter(({ kind }) => kind === "keeps").map(({ jump }) => jumpName(state, jump));
  const unsettled = jumps.length - arrows.length;
  const key = t("coach.key");
  let text = sentences(key, t("coach.keeping", { keeping: keeping.length, count: jumps.length }));
  if (keeping.length === 0) text = t("coach.noneKeeps");
  if (unsettled > 0) text = sentences(key, t("coach.unsettled"));
  const spoken = keeping.length > 0 ? t("coach.theseKeep", { jumps: keeping }) : "";
  return { text, arrows, spoken, helps: arrows.length > 0, outOfTime: unsettled > 0 && ranOutOfTime(answer.value) };
}
