/** The review of a game that has ended. Its timeline only changes what the board shows, and not the game. */
import { h } from "../vendor/preact.js";
import { meanwhile } from "./agenda.js";
import { button, PRIMARY } from "./controls.js";
import { consult, withMoves } from "./engine.js";
import { shown, stayHere } from "./play.js";
import { set, update } from "./state.js";
import { holeName, jumpName, labelsOf } from "./words.js";

/** @import { VNode } from "../vendor/preact.js" */
/** @import { Agenda } from "./agenda.js" */
/** @import { Arrow, Scene } from "./scene.js" */
/** @import { State } from "./state.js" */
/** @import { Review } from "./types.js" */

/** More holes or jumps than this are pointed at and not listed. */
const MAX_NAMED = 2;

/**
 * @param {State} state
 * @param {Agenda} agenda
 * @returns {Scene}
 */
export function reviewScene(state, agenda) {
  const { game } = state;
  const answer = consult(agenda, "analyze", withMoves(game), {
    // The timeline opens at the jump that lost, unless the player has already moved it.
    apply: (now, { review }) => (review?.lost_at && now.review?.at === null ? moveTo(now, review.lost_at - 1) : now),
  });
  const review = answer.value?.review;
  const lostAt = review?.lost_at ?? 0;
  const waiting = answer.value ? "This game is too large to review here." : meanwhile(answer);
  const { text, ...marks } = review ? findings(state, review) : { text: waiting };
  const takeBack = lostAt > 0 ? (/** @type {State} */ now) => stayHere(moveTo(now, lostAt - 1)) : undefined;
  const buttons = [
    !game.solved && button("Take me back there", takeBack, PRIMARY),
    button("Close review", set({ review: undefined, guarded: true, selected: -1, motion: undefined })),
  ];
  return { card: { name: "review", text, extra: timeline(state, review), buttons }, helps: lostAt > 0, ...marks };
}

/**
 * @param {State} state
 * @param {number} at
 * @returns {State}
 */
function moveTo(state, at) {
  return { ...state, review: { at }, selected: -1, motion: undefined };
}

/**
 * Says only what the board can show at the timeline's place.
 * @param {State} state
 * @param {Review} review
 * @returns {Omit<Scene, "card"> & {text: string}}
 */
function findings(state, { lost_at, instead, stranded = [], stranded_at = 0 }) {
  if (lost_at === null) return { text: "No jump lost this game. Well played." };
  const here = shown(state);
  const fatal = state.game.line[lost_at - 1];
  const labelled = Boolean(labelsOf(state));

  if (fatal && here.at === lost_at - 1) {
    const better = instead.map((name) => here.named(name));
    const names = better.map((jump) => jumpName(state, jump)).join(", or ");
    const which = labelled ? jumpName(state, fatal) : "marked ✗";
    const rescue = labelled && better.length <= MAX_NAMED ? `The jump ${names},` : "Any jump marked ✓";
    /** @type {Arrow[]} */
    const arrows = [
      { jump: fatal, kind: "loses" },
      ...better.map((jump) => /** @type {Arrow} */ ({ jump, kind: "keeps" })),
    ];
    const spoken = `${jumpName(state, fatal)} lost. These would have kept the win: ${names}.`;
    return { text: `Jump ${lost_at}, ${which}, lost the game. ${rescue} would have kept it.`, arrows, spoken };
  }

  const loss = fatal ? `Jump ${lost_at} lost the game.` : "This game could not be won from the start.";
  const pegs = here.rules.holes.flatMap(({ name }, hole) => (stranded.includes(name) ? [hole] : []));
  if (pegs.length === 0 || here.at < stranded_at) return { text: loss };
  const names = pegs.map((hole) => holeName(state, hole)).join(" or ");
  const pointed = pegs.length === 1 ? "the peg ringed in red" : "the pegs ringed in red";
  const when = stranded_at > 0 ? `After jump ${stranded_at}, nothing` : "Nothing";
  return {
    text: `${loss} ${when} could reach ${labelled && pegs.length <= MAX_NAMED ? names : pointed}.`,
    marks: Object.fromEntries(pegs.map((hole) => [hole, "stranded"])),
    spoken: `Stranded: ${names}.`,
  };
}

/**
 * @param {State} state
 * @param {Review | undefined} review
 * @returns {VNode} a slider over a bar that is green as far as the game could be won
 */
function timeline(state, review) {
  const { game } = state;
  const lostAt = review ? (review.lost_at ?? game.at + 1) : 0;
  const bar = game.jumps.map((_, i) => h("span", { class: ["won", "fatal", "after"][Math.sign(i + 1 - lostAt) + 1] }));
  const { at } = shown(state);
  const onInput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    const place = target.valueAsNumber;
    update((now) => moveTo(now, place));
  };
  const words = { "aria-label": "Timeline", "aria-valuetext": `${at} of ${game.at} jumps made` };
  return h(
    "div",
    { class: "timeline" },
    h("div", null, bar),
    h("input", { type: "range", min: 0, max: game.at, value: at, onInput, ...words }),
  );
}
