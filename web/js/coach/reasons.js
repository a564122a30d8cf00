/** Why a jump lost, as marks on the board and a few words that point at them. */

import { finishWords, holeName } from "../game/words.js";
import { markAll } from "../play/scene.js";

/** @import { Advice } from "./hints.js" */
/** @import { State } from "../game/state.js" */
/** @import { Jump, Reason } from "../game/types.js" */

/**
 * @param {State} state
 * @param {Reason} reason It is about the position after the losing jump.
 * @param {Jump} [pending] That jump, if the board shows the position before it.
 * @returns {Advice} Its text is the end of a sentence.
 */
export function showReason(state, reason, pending) {
  const { game } = state;
  const holes = reason.holes.map((name) => game.hole(name));
  const names = holes.map((hole) => holeName(state, hole)).join(", ");
  if (reason.kind === "area") {
    const text = "as the shaded holes can never all be emptied.";
    return {
      text,
      marks: markAll(holes, "area"),
      patch: { holes, kind: "area" },
      spoken: `The shaded holes are ${names}.`,
    };
  }
  if (reason.kind === "weighing") {
    const entries = Object.entries(reason.weights ?? {}).filter(([, weight]) => weight !== 0);
    const weights = Object.fromEntries(entries.map(([name, weight]) => [game.hole(name), weight]));
    const text = `as the pegs’ points total ${signed(reason.weight)}, never rise, and must end at ${signed(reason.needed)}.`;
    return { text, weights, spoken: `The points are ${entries.map((entry) => entry.join(": ")).join(", ")}.` };
  }
  const pegs = holes.map((hole) => (pending && hole === pending[2] ? pending[0] : hole));
  const ringed = pegs.length === 1 ? "the ringed peg" : "the ringed pegs";
  const marks = markAll(pegs, reason.kind === "ending" ? "behind" : "stranded");
  const shown = { marks, spoken: `Ringed: ${names}.` };
  if (reason.kind === "stranded") return { ...shown, text: `as nothing can ever take ${ringed}.` };
  if (pegs.length > 1) return { ...shown, text: `and at best ${ringed} are left behind.` };
  return { ...shown, text: `and at best ${ringed} ends outside ${finishWords(state)}.`, ringsFinish: true };
}

/**
 * @param {number} [points]
 * @returns {string} the number, with a proper minus sign if it is negative
 */
function signed(points = 0) {
  return String(points).replace("-", "−");
}
