/** A mode that shows the answer to a game at another address asks first, if that game would lose by it. */
import { button, link, PRIMARY } from "../play/controls.js";
import { adviseSave, isUnaidedAndUnfinished } from "../saves/saves.js";

/** @import { Scene } from "../play/scene.js" */
/** @import { State } from "../game/state.js" */

/**
 * @param {State} state
 * @returns {Scene | undefined} the question, for as long as it has to be asked
 */
export function spoilerScene({ mode: { answers, rules }, game }) {
  if (!answers || !isUnaidedAndUnfinished(answers, rules)) return undefined;
  const accept = (/** @type {State} */ state) => {
    adviseSave(answers);
    return { ...state };
  };
  const card = {
    name: "spoiler",
    text: "You are in the middle of this very game. If you see the answer now, the rest of it counts as helped.",
    buttons: [link("Back to your game", `#/${answers}`, PRIMARY), button("Show it anyway", accept)],
  };
  return { card, takeover: { pegs: [...game.pegs], finish: game.rules.finish ?? [], tap: (now) => now } };
}

/**
 * A game that has ended loses nothing by the answer, so nobody is asked. But it remembers, in case
 * it is taken up again.
 * @param {State} state
 */
export function noteAnswerShown({ mode: { answers, rules } }) {
  if (answers && !isUnaidedAndUnfinished(answers, rules)) adviseSave(answers);
}
