/** Generated puzzles. Series 1 is only for the addresses that people have saved or shared. */

import { h } from "../../vendor/preact.js";
import { ask, UNHURRIED } from "../coach/engine.js";
import { Refusal } from "../game/errors.js";
import { setSetting } from "../game/state.js";
import { movesWords, plural } from "../game/words.js";
import { go } from "../play/address.js";
import { button, PRIMARY } from "../play/controls.js";
import { settingChoice, tile, tiles, titleOf } from "../view/widgets.js";

/** @import { Child } from "../../vendor/preact.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Opener } from "./routes.js" */
/** @import { Change, State } from "../game/state.js" */
/** @import { Rules } from "../game/types.js" */

const GRADES = {
  easy: "A few pegs, and a trap.",
  medium: "Random play wins less than 1 time in 50.",
  hard: "Less than 1 in 200.",
  expert: "Less than 1 in 1,000.",
};

const STYLES = { "": "Any", symmetric: "Symmetric", "one-way": "One good first jump" };

/**
 * @param {string} grade
 * @param {string} style
 * @returns {Change} the event that opens a puzzle at random
 */
function deal(grade, style) {
  return (state) => go(`#/puzzle2/${grade}/${Math.floor(Math.random() * 1e6)}${style && `/${style}`}`)(state);
}

/**
 * @param {string} grade
 * @param {string} style
 * @param {boolean} leading whether it is the natural next step
 * @returns {Child}
 */
export function another(grade, style, leading) {
  return button("Another puzzle", deal(grade, style), leading ? PRIMARY : {});
}

/**
 * @param {State} state
 * @returns {Child} the part of a dialog that deals a new puzzle
 */
export function newPuzzles(state) {
  const chosen = state.settings["puzzle-style"] ?? "";
  const grades = Object.entries(GRADES).map(([grade, detail]) =>
    tile(titleOf(grade), detail, deal(grade, chosen in STYLES ? chosen : "")),
  );
  return [h("h3", null, "A new puzzle"), settingChoice(state, "Style", "puzzle-style", STYLES), tiles(grades)];
}

/**
 * @param {object} fields
 * @param {AbortSignal} signal
 * @returns {Promise<{rules: Rules, grade: string, par: number, text: string}>} a puzzle, and what there is
 *   to say of it. Series 1 has no par, which is then 0.
 */
export async function fetchPuzzle(fields, signal) {
  const puzzle = await ask("puzzle", { ...fields, ...UNHURRIED }, signal);
  if (!puzzle.start) throw new Refusal("The puzzle took too long to make.");
  const { difficulty: grade, par = 0, style, win_chance } = puzzle;
  const odds = `Random play wins about 1 time in ${Math.round(1 / win_chance).toLocaleString("en")}.`;
  const warning = style === "one-way" ? " Only one first jump works." : "";
  const text = `${titleOf(grade)}: leave one peg, in the ringed hole.${warning} ${par ? `Par is ${plural(par, "move")}.` : odds}`;
  return { rules: await ask("describe", puzzle, signal), grade, par, text };
}

/**
 * @param {Game} game one that has ended
 * @param {number} par 0 if there is none
 * @returns {{title?: string, summary?: string}} how the game did against it
 */
export function againstPar(game, par) {
  if (!game.solved || !par) return {};
  const moves = movesWords(game);
  return game.moves.length > par
    ? { title: "Solved!", summary: `${moves} Par is ${par}.` }
    : { title: "Solved in par!", summary: moves };
}

/**
 * @param {1 | 2} series
 * @returns {Opener}
 */
export function puzzleOpener(series) {
  return async ({ key, parts: [difficulty = "", seed = "", style = ""], signal }) => {
    if (!/^\d{1,15}$/.test(seed)) throw new Refusal("There is no such puzzle.");
    const ownStyle = series === 2 ? style : "";
    const { rules, grade, par, text } = await fetchPuzzle(
      { series, difficulty, seed: Number(seed), style: ownStyle },
      signal,
    );
    return {
      key,
      title: `Puzzle ${seed}`,
      rules,
      opened: setSetting("last-puzzle", key),
      scene: () => ({ card: { name: "puzzle", text, buttons: [another(grade, ownStyle, false)] } }),
      result: ({ game }) => ({ ...againstPar(game, par), next: another(grade, ownStyle, game.solved) }),
    };
  };
}
