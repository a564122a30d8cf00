/** Generated puzzles. Series 1 is only for the addresses that people have saved or shared. */

import { h } from "../../vendor/preact.js";
import { ask, UNHURRIED } from "../coach/engine.js";
import { Refusal } from "../game/errors.js";
import { locale, sentences, t } from "../game/language.js";
import { setSetting } from "../game/state.js";
import { movesWords } from "../game/words.js";
import { go } from "../play/address.js";
import { button, PRIMARY } from "../play/controls.js";
import { keepRecord, record, recordNames } from "../saves/store.js";
import { optionsOf, settingChoice, tile, tiles } from "../view/widgets.js";

/** @import { Child } from "../../vendor/preact.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Opener } from "./routes.js" */
/** @import { Change, State } from "../game/state.js" */
/** @import { Rules } from "../game/types.js" */

export const GRADES = ["beginner", "easy", "medium", "hard", "expert"];
const STYLES = ["", "symmetric", "one-way", "unique"];

/**
 * @param {string} grade
 * @param {string} style
 * @returns {Change} the event that opens a puzzle at random
 */
function deal(grade, style) {
  return (state) => {
    const seed = style === "symmetric" ? "new" : randomSeed();
    return go(`#/puzzle2/${grade}/${seed}${style && `/${style}`}`)(state);
  };
}

export const randomSeed = () => Math.floor(Math.random() * 1e6);

/**
 * There are few symmetric puzzles, so a player has them in rounds, and none twice in one.
 * @param {string} grade
 * @returns {{round: number, starts: string[][]}} the present round, and the starts that it has had
 */
function symmetricSoFar(grade) {
  const [round, prefix] = [record(`round:${grade}`, false) || 1, `seen:${grade}/`];
  const names = recordNames(prefix, false).filter((name) => record(name, false) >= round);
  return { round, starts: names.map((name) => name.slice(prefix.length).split("_")) };
}

/**
 * @param {string} difficulty
 * @param {AbortSignal} signal
 * @returns {Promise<string>} the address of a symmetric puzzle that is new to the player, if there is one
 */
async function newSymmetric(difficulty, signal) {
  const { round, starts } = symmetricSoFar(difficulty);
  const fields = { series: 2, difficulty, style: "symmetric", seed: randomSeed(), avoid: starts, ...UNHURRIED };
  const { seed, run_out } = await ask("puzzle", fields, signal);
  // No game is saved at this address, so no import comes here.
  if (run_out) keepRecord(`round:${difficulty}`, false, round + 1);
  return `#/puzzle2/${difficulty}/${seed}/symmetric`;
}

/**
 * @param {string} grade
 * @param {string} style
 * @param {boolean} leading whether it is the natural next step
 * @returns {Child}
 */
export function another(grade, style, leading) {
  return button(t("puzzle.another"), deal(grade, style), leading ? PRIMARY : {});
}

/**
 * @param {State} state
 * @returns {Child} the part of a dialog that deals a new puzzle
 */
export function newPuzzles(state) {
  const chosen = state.settings["puzzle-style"] ?? "";
  // With one good first jump in three, a puzzle is too hard for a beginner's grade.
  const offered = GRADES.filter((grade) => grade !== "beginner" || chosen !== "one-way");
  const grades = offered.map((grade) =>
    tile(t(`grade.${grade}`), t(`puzzle.grade.${grade}`), deal(grade, STYLES.includes(chosen) ? chosen : "")),
  );
  const styles = optionsOf(STYLES, (style) => t(`puzzle.style.${style || "any"}`));
  return [
    h("h3", null, t("puzzle.new")),
    settingChoice(state, t("puzzle.style"), "puzzle-style", styles),
    tiles(grades),
  ];
}

/**
 * @param {object} fields
 * @param {AbortSignal} signal
 * @returns {Promise<{rules: Rules, grade: string, par: number, text: string}>} a puzzle, and what there is
 *   to say of it. Series 1 has no par, which is then 0.
 */
export async function fetchPuzzle(fields, signal) {
  const puzzle = await ask("puzzle", { ...fields, ...UNHURRIED }, signal);
  if (!puzzle.start) throw new Refusal(t("puzzle.late"));
  const { difficulty: grade, par = 0, style, win_chance } = puzzle;
  const odds = oddsWords(1 / win_chance);
  const warning = (style === "one-way" || style === "unique") && t(`puzzle.warning.${style}`);
  const aim = t("puzzle.aim", { grade: t(`grade.${grade}`) });
  const text = sentences(aim, warning, par ? t("puzzle.par", { count: par }) : odds);
  return { rules: await ask("describe", puzzle, signal), grade, par, text };
}

/**
 * @param {number} games
 * @returns {string} that random play wins once in so many
 */
export function oddsWords(games) {
  return t("puzzle.odds", { games: Math.round(games).toLocaleString(locale()) });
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
    ? { title: t("play.solved"), summary: sentences(moves, t("puzzle.parShort", { par })) }
    : { title: t("puzzle.inPar"), summary: moves };
}

/**
 * @param {1 | 2} series
 * @returns {Opener}
 */
export function puzzleOpener(series) {
  return async ({ key, parts: [difficulty = "", seed = "", style = ""], signal }) => {
    if (seed === "new" && style === "symmetric") return newSymmetric(difficulty, signal);
    if (!/^\d{1,15}$/.test(seed)) throw new Refusal(t("refusal.noSuchPuzzle"));
    const ownStyle = series === 2 ? style : "";
    const { rules, grade, par, text } = await fetchPuzzle(
      { series, difficulty, seed: Number(seed), style: ownStyle },
      signal,
    );
    const soFar = ownStyle === "symmetric" ? symmetricSoFar(grade) : undefined;
    const beginsAgain = soFar && soFar.round > 1 && soFar.starts.length === 0;
    const again = beginsAgain && t("puzzle.runOut");
    return {
      key,
      title: t("puzzle.title", { seed }),
      rules,
      opened: (state) => {
        if (soFar) keepRecord(`seen:${grade}/${state.game.seek(0).position.join("_")}`, false, soFar.round);
        return setSetting("last-puzzle", key)(state);
      },
      scene: () => ({
        card: { name: "puzzle", text: sentences(text, again), buttons: [another(grade, ownStyle, false)] },
      }),
      result: ({ game }) => ({ ...againstPar(game, par), next: another(grade, ownStyle, game.solved) }),
    };
  };
}
