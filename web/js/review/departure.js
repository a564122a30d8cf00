/** Where a lesson's game left the plan that was taught. */

import { ask, withMoves } from "../coach/engine.js";
import { shapeMarks, shapeOf, stagesPassed } from "../coach/plans.js";
import { sentences, t } from "../game/language.js";
import { jumpName } from "../game/words.js";
import { shown } from "../play/play.js";

/** @import { Game } from "../game/game.js" */
/** @import { Shape } from "../coach/plans.js" */
/** @import { Finding } from "./review.js" */
/** @import { State } from "../game/state.js" */
/** @import { LessonStep } from "../game/types.js" */

/**
 * @typedef {object} Departure
 * @property {number} jump After the jump of this number, the plan's next part could not be finished.
 * @property {number} part This is the number of that part, or 0 if there is only one.
 * @property {Shape} [shape]
 * @property {string} taught The plan had this jump instead.
 */

/**
 * A player who wandered and came back has not left the plan, so the search begins at the last stage reached.
 * @param {Game} game
 * @param {LessonStep[]} stages
 * @param {AbortSignal} signal
 * @returns {Promise<Departure | undefined>}
 */
export async function findDeparture(game, stages, signal) {
  const passed = stagesPassed(game, stages);
  const stage = stages[passed];
  if (!stage) return undefined;
  const pegs = game.rules.start.length;
  let taught = "";
  for (let at = pegs - (stages[passed - 1]?.problem.finish?.length ?? pegs); at <= game.at; at++) {
    const { status, plan, made } = await ask(
      "plan",
      { ...withMoves(game.seek(at)), finish: stage.problem.finish },
      signal,
    );
    if (status === "unknown") break;
    if (status === "impossible") {
      return {
        jump: at,
        part: stages.length > 1 ? passed + 1 : 0,
        shape: shapeOf(game, stage),
        taught,
      };
    }
    taught = plan[0]?.jumps[made] ?? "";
  }
  return undefined;
}

/**
 * @param {State} state one that shows the board just before a departure that did not yet lose
 * @param {Departure} departure
 * @returns {Finding}
 */
export function showDeparture(state, { jump, part, shape, taught }) {
  const next = shown(state).named(taught);
  return {
    text: sentences(t(part ? "review.leftInPart" : "review.left", { part, jump }), t("review.arrowWasNext")),
    ...shapeMarks(shape),
    arrows: [{ jump: next, kind: "hint" }],
    spoken: t("review.planHad", { jump: jumpName(state, next) }),
  };
}
