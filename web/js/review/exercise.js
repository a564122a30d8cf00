/** After a review, the player looks for a jump that keeps the win, and has an answer to each try. */

import { sentences, t } from "../game/language.js";
import { set } from "../game/state.js";
import { jumpName } from "../game/words.js";
import { button, PRIMARY } from "../play/controls.js";
import { stayHere, step } from "../play/play.js";
import { moveTo } from "./timeline.js";

/** @import { Arrow, Scene } from "../play/scene.js" */
/** @import { State } from "../game/state.js" */
/** @import { Jump, Review } from "../game/types.js" */

/**
 * @typedef {object} Exercise
 * @property {number} at It is about the position after this many jumps.
 * @property {readonly Jump[]} line This is the line of the game that was reviewed.
 * @property {Jump[]} keeping
 * @property {Jump[]} tried The first of these lost the game that was reviewed.
 * @property {boolean} revealed The player has asked for the arrows.
 */

/** More bold arrows than this would make a tangle. */
const MAX_BOLD = 4;

/**
 * @param {Jump[]} keeping
 * @param {Jump[]} losing
 * @param {Jump} [best] This one is bold, however many keep the win.
 * @returns {Arrow[]} The bold ones come last, so that they lie on top.
 */
export function verdictArrows(keeping, losing, best) {
  /** @type {Arrow[]} */
  const arrows = [...keeping, ...losing].map((jump) => {
    const bold = losing.includes(jump) || jump === best || keeping.length <= MAX_BOLD;
    return { jump, kind: losing.includes(jump) ? "loses" : "keeps", bold };
  });
  return arrows.sort((a, b) => Number(a.bold) - Number(b.bold));
}

/**
 * @param {Review} review
 * @param {number} at the number of jumps before the one that lost
 * @returns {(state: State) => State} the event that takes the game back there
 */
export function beginExercise({ instead }, at) {
  return (state) => {
    const back = stayHere(moveTo(state, at));
    const keeping = instead.map((name) => back.game.named(name));
    const { line } = back.game;
    const exercise = { at, line, keeping, tried: line.slice(at, at + 1), revealed: false };
    return { ...back, panel: "", exercise: keeping.length > 0 ? exercise : undefined };
  };
}

/**
 * @param {State} state
 * @param {Exercise} exercise
 * @returns {Scene}
 */
export function exerciseScene(state, exercise) {
  const { game, mode } = state;
  const { at, keeping, tried, revealed } = exercise;
  const jump = game.jumps[at];
  const takeBack = (/** @type {State} */ now) => (now.game.at > at ? step(now, -1) : now);
  const reveal = (/** @type {State} */ now) => ({ ...takeBack(now), exercise: { ...exercise, revealed: true } });
  const end = set({ exercise: undefined });
  const others = [
    !revealed && button(t("exercise.reveal"), reveal),
    button(t("exercise.stop"), end, { "aria-label": t("exercise.stopSpoken") }),
  ];
  const card = { name: "exercise", attributes: { "data-testid": game.over ? "game-over" : undefined } };
  if (jump && keeping.includes(jump)) {
    const buttons = [
      button(t("exercise.playOn"), end, PRIMARY),
      keeping.length > 1 && button(t("exercise.another"), takeBack),
    ];
    return { card: { ...card, title: t("exercise.yes"), text: t("exercise.keeps"), buttons }, helps: true };
  }
  if (jump) {
    const text = jump === tried[0] ? t("exercise.same") : t("exercise.loses");
    return {
      card: {
        ...card,
        title: t("exercise.no"),
        text,
        buttons: [button(t("exercise.again"), takeBack, PRIMARY), ...others],
      },
      helps: true,
    };
  }

  const marked = revealed ? keeping : tried.filter((other) => keeping.includes(other));
  const losing = tried.filter((other) => !keeping.includes(other));
  const task = t("exercise.task", { count: keeping.length, total: game.legal.length });
  const cost = mode.key && game.isHindsight ? t("exercise.cost") : "";
  const key = revealed ? t("exercise.key") : t("exercise.keyOfLosers");
  const text = sentences(task, key, cost);
  const named = (/** @type {Jump[]} */ jumps) => ({ jumps: jumps.map((other) => jumpName(state, other)) });
  return {
    card: { ...card, text, buttons: others },
    arrows: verdictArrows(marked, losing),
    spoken: sentences(t("exercise.theseLose", named(losing)), marked.length > 0 && t("coach.theseKeep", named(marked))),
    helps: true,
  };
}
