/** The coach. It says nothing until it is asked, and the jumps after that count as helped. */
import { meanwhile } from "./agenda.js";
import { button } from "./controls.js";
import { consult, fromHere } from "./engine.js";
import { set } from "./state.js";
import { settingBox } from "./widgets.js";
import { holeName, jumpName, labelsOf, plural } from "./words.js";

/** @import { Agenda, Answer } from "./agenda.js" */
/** @import { Arrow, Scene } from "./scene.js" */
/** @import { State } from "./state.js" */
/** @import { Analysis } from "./types.js" */

/** @typedef {Omit<Scene, "card"> & {text: string}} Advice */

/** A game with fewer pegs than this is judged at once without tables. */
const PEGS_FOR_TABLES = 20;

/**
 * Has the engine build the tables that make its answers instant.
 * @param {State} state
 * @param {Agenda} agenda
 * @returns {boolean} whether it has done what it can
 */
export function warmUp({ game: { rules } }, agenda) {
  return rules.start.length < PEGS_FOR_TABLES || "value" in consult(agenda, "prepare", rules.problem, { quiet: true });
}

/**
 * @param {State} state
 * @param {Agenda} agenda
 * @returns {Scene}
 */
export function coachScene(state, agenda) {
  const { game } = state;
  const here = fromHere(game);
  const marks = state.marking ? everyJump(state, consult(agenda, "analyze", here)) : undefined;
  const advice = state.advice ? advise(state, consult(agenda, "analyze", { ...here, only: "line" })) : undefined;
  const greeting = game.advised
    ? "Ask me about this position."
    : "Ask me, but a game with help does not count for Best.";
  const hinted = state.advice === "peg" || state.advice === "jump";
  const card = {
    name: "coach",
    text: advice?.text ?? marks?.text ?? greeting,
    extra: settingBox("Mark every jump", "overlay", state.marking, (marking) => ({ marking })),
    buttons: [
      button("Can I still win?", set({ advice: "verdict" })),
      button("Hint", set({ advice: hinted ? "jump" : "peg" })),
      button("Show me", set({ panel: "", advice: "", guide: { aim: "best", ...state.mode.guide, running: true } })),
    ],
    attributes: { "data-warm": warmUp(state, agenda) ? "" : undefined },
  };
  return {
    card,
    marks: advice?.marks,
    arrows: [...(marks?.arrows ?? []), ...(advice?.arrows ?? [])],
    spoken: advice?.spoken ?? marks?.spoken,
    helps: advice?.helps || marks?.helps,
  };
}

/**
 * @param {Analysis} analysis
 * @param {number} pegs
 * @returns {string} what is to be said of a best line that is not proved to be one
 */
export function unprovedWords({ winnable, unproved_line = [] }, pegs) {
  const lead = winnable === false ? "The win is gone." : "This is too large to settle here.";
  if (unproved_line.length === 0) return lead;
  return `${lead} The best line found leaves ${plural(pegs - unproved_line.length, "peg")}; that is not proved best.`;
}

/**
 * @param {State} state
 * @param {Answer<Analysis>} answer
 * @returns {Advice}
 */
function advise(state, answer) {
  const analysis = answer.value;
  if (!analysis) return { text: meanwhile(answer) };
  const { game, advice } = state;
  const { winnable, best_score, fewest_pegs, line = [], unproved_line = [] } = analysis;
  const name = line[0] ?? unproved_line[0];
  if (advice === "verdict" || !name) {
    let text = unprovedWords(analysis, game.pegs.size);
    if (winnable) text = "Yes, you can still win.";
    else if (winnable === false && best_score && fewest_pegs) {
      text = `No, the win is gone. The best score left is ${best_score}, with ${plural(fewest_pegs, "peg")}.`;
    }
    // That a problem can be won from its start gives nothing away.
    return { text, helps: winnable !== null && !(winnable && game.at === 0) };
  }

  const jump = game.named(name);
  let lead = winnable ? "" : `The win is gone, but ${best_score} is still there.`;
  if (line.length === 0)
    lead = `Not proved: this is the best line found, to ${plural(game.pegs.size - unproved_line.length, "peg")}.`;
  const named = advice === "peg" ? `Move the peg on ${holeName(state, jump[0])}.` : `Jump ${jumpName(state, jump)}.`;
  const pointed = advice === "peg" ? "Move the glowing peg." : "Jump along the arrow.";
  const more = advice === "peg" ? "Ask again for the jump." : "";
  return {
    text: `${lead} ${labelsOf(state) ? named : pointed} ${more}`.trim(),
    spoken: labelsOf(state) ? undefined : named,
    marks: { [jump[0]]: "hint" },
    arrows: advice === "jump" ? [{ jump, kind: "hint" }] : [],
    helps: true,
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
  let text = `✓ keeps the win, and ✗ loses it. ${keeping.length} of ${plural(jumps.length, "jump")} can still win.`;
  if (keeping.length === 0) text = "No jump keeps the win.";
  if (unsettled > 0) text = "✓ keeps the win, and ✗ loses it. The jumps with no mark were too large to settle.";
  return { text, arrows, spoken: `These keep the win: ${keeping.join(", ") || "none"}.`, helps: arrows.length > 0 };
}
