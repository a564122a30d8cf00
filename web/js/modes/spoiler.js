/** A mode that shows the answer to a game at another address asks first, if that game would lose by it. */
import { t } from "../game/language.js";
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
    text: t("spoiler.warning"),
    buttons: [link(t("challenge.back"), `#/${answers}`, PRIMARY), button(t("spoiler.accept"), accept)],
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
