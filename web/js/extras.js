/** The parts of the page that are loaded on demand, and the order in which their scenes take the card. */

import { coachScene, warmUp } from "./coach/coach.js";
import { guideScene } from "./coach/guide.js";
import { judgeEnding, showWhy } from "./coach/impossible.js";
import { pageTransport } from "./coach/pagetransport.js";
import { useTransport } from "./coach/transport.js";
import { pickingScene, showBoards } from "./modes/boards.js";
import { showMoves, showPasteMoves } from "./modes/challenge.js";
import { showResult } from "./modes/daily.js";
import { showConditions } from "./modes/editconditions.js";
import { showBoardChoice } from "./modes/editor.js";
import { showGames } from "./modes/games.js";
import { showLadder } from "./modes/ladder.js";
import { showLessons } from "./modes/lessons.js";
import { showMenu, showPuzzles } from "./modes/menu.js";
import { showPasteDiagram } from "./modes/paste.js";
import { showPrinting } from "./modes/print.js";
import { showProgress } from "./modes/progress.js";
import { showRecord } from "./modes/record.js";
import { loadingScene } from "./modes/routes.js";
import { showShare } from "./modes/share.js";
import { spoilerScene } from "./modes/spoiler.js";
import { twinsScene } from "./modes/twins.js";
import { showWholePlan } from "./modes/wholeplan.js";
import { promptScene, resultScene, withOffer } from "./play/scene.js";
import { exerciseScene } from "./review/exercise.js";
import { reviewScene } from "./review/review.js";
import { tokensOf } from "./view/layers.js";

export { about } from "./modes/about.js";
export { layers } from "./view/layers.js";

/** @import { Agenda } from "./game/agenda.js" */
/** @import { Dialog, Scene } from "./play/scene.js" */
/** @import { State } from "./game/state.js" */

useTransport(pageTransport);

/** @type {Map<string, Dialog>} */
const DIALOGS = new Map([
  ["board-choice", showBoardChoice],
  ["boards", showBoards],
  ["conditions", showConditions],
  ["games", showGames],
  ["ladder", showLadder],
  ["lessons", showLessons],
  ["menu", showMenu],
  ["moves", showMoves],
  ["paste-diagram", showPasteDiagram],
  ["paste-moves", showPasteMoves],
  ["print", showPrinting],
  ["progress", showProgress],
  ["puzzles", showPuzzles],
  ["record", showRecord],
  ["result", showResult],
  ["share", showShare],
  ["whole-plan", showWholePlan],
  ["why", showWhy],
]);

/**
 * @param {State} state
 * @param {Agenda} agenda
 * @returns {Scene}
 */
export function sceneWithExtras(state, agenda) {
  // Only the menu makes sense before there is a game.
  const dialog = state.loading && !MENU_DIALOGS.includes(state.dialog) ? undefined : DIALOGS.get(state.dialog);
  // The question of which peg to jump over only lies on top, so the work of the scene under it goes on.
  return { ...tokensOf(state), ...boardScene(state, agenda), ...twinsScene(state), dialog: dialog?.(state, agenda) };
}

const MENU_DIALOGS = ["menu", "boards", "games", "ladder", "lessons", "print", "progress", "puzzles", "record"];

/**
 * @param {State} state
 * @param {Agenda} agenda
 * @returns {Scene}
 */
function boardScene(state, agenda) {
  const { mode, panel, guide } = state;
  if (state.loading) return loadingScene(state, agenda);
  const spoiler = spoilerScene(state);
  if (spoiler) return spoiler;
  mode.background?.(state, agenda);
  if (panel === "coach" || guide?.aim === "best") warmUp(state, agenda);
  if (state.draft && mode.scene) return mode.scene(state, agenda);
  if (state.review) return reviewScene(state, agenda);
  if (state.exercise && !state.game.solved) return withOffer(state, exerciseScene(state, state.exercise));
  if (state.game.ended) return withOffer(state, resultScene(state, judgeEnding(state, agenda)));
  if (panel === "coach") return coachScene(state, agenda);
  if (panel) return pickingScene(state, agenda);
  if (guide) return withOffer(state, guideScene(state, guide, agenda));
  return withOffer(state, mode.scene?.(state, agenda) ?? promptScene(state));
}
