/** Naming things as the board shows them. */
import { sentences, t } from "./language.js";

/** @import { Game } from "./game.js" */
/** @import { State } from "./state.js" */
/** @import { Jump } from "./types.js" */

/**
 * @param {State} state
 * @returns {string} "names", "numbers", or "" if the holes have no labels
 */
export function labelsOf({ mode, settings }) {
  return mode.labels ?? settings.labels ?? "";
}

/**
 * A screen reader names every hole, whether or not it has a label. Text that is seen must check
 * `labelsOf` first, and point at the board if there are none.
 * @param {State} state
 * @param {number} hole
 * @returns {string}
 */
export function holeName(state, hole) {
  return labelsOf(state) === "numbers" ? String(hole + 1) : state.game.label(hole);
}

/**
 * @param {State} state
 * @param {Jump} jump
 * @returns {string} such as "d2 to d4", or with no lattice "e over f to g"
 */
export function jumpName(state, jump) {
  const [from = "", over = "", to = ""] = jump.map((hole) => holeName(state, hole));
  return t(state.game.rules.lines ? "board.jumpOver" : "board.jump", { from, over, to });
}

/**
 * Some messages have a form for each of these. A scene that shows one must ring the finish.
 * @param {State} state
 * @returns {"centre" | "ring" | "rings"} where the last peg or pegs must stand
 */
export function finishKind({ classic, game: { rules } }) {
  if (rules === classic.rules) return "centre";
  return rules.finish?.length === 1 ? "ring" : "rings";
}

/**
 * @param {Game} game
 * @returns {string}
 */
export function pegsLeftWords(game) {
  return t("play.pegsLeft", { count: game.pegs.size });
}

/**
 * @param {Game} game
 * @param {boolean} [helped]
 * @returns {string} such as "18 moves, with help."
 */
export function movesWords(game, helped = game.helped) {
  return t(helped ? "play.movesHelped" : "play.moves", { count: game.moves.length });
}

/**
 * @param {Game} game one that has ended
 * @returns {string}
 */
export function verdictOf(game) {
  if (!game.solved) return t("play.over");
  return game.score === game.rules.prize_score ? t("play.perfect", { score: game.score }) : t("play.solved");
}

/**
 * @param {Game} game one that has gone as far as it is going to
 * @returns {string} what is left on the board, and after how many moves
 */
export function standingWords(game) {
  return game.at === 0 ? t("play.noJump") : sentences(pegsLeftWords(game), movesWords(game));
}

/**
 * @param {State} state one whose last pegs are in the wrong holes
 * @returns {string}
 */
export function misplacedWords(state) {
  return t(`play.misplaced.${finishKind(state)}`);
}
