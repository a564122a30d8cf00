/** Generated puzzles, and the daily one with its streak. */
import { h } from "../vendor/preact.js";
import { go } from "./address.js";
import { command, PRIMARY } from "./controls.js";
import { ask } from "./engine.js";
import { setSetting } from "./state.js";
import { keepRecord, record } from "./store.js";
import { tile, tiles, titleOf } from "./widgets.js";
import { plural } from "./words.js";

/** @import { Child } from "../vendor/preact.js" */
/** @import { Dialog } from "./extras.js" */
/** @import { Opener } from "./routes.js" */
/** @import { Rules } from "./types.js" */

const GRADES = {
  easy: "Random play wins at least 1 time in 5.",
  medium: "At least 1 in 25.",
  hard: "At least 1 in 200.",
  expert: "Less than 1 in 200.",
};

/**
 * @param {number} [daysAgo]
 * @returns {string} the player's own date, such as "2027-01-31"
 */
function date(daysAgo = 0) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo)).toISOString().slice(0, 10);
}

/** @returns {string} the days solved in a row, up to today or yesterday, in words */
function streak() {
  /** @type {(daysAgo: number, assisted: boolean) => boolean} */
  const solvedSo = (daysAgo, assisted) => record(`daily:${date(daysAgo)}`, assisted) > 0;
  /** @type {(daysAgo: number) => boolean} */
  const solved = (daysAgo) => solvedSo(daysAgo, false) || solvedSo(daysAgo, true);
  let [days, helped] = [0, 0];
  for (let ago = solved(0) ? 0 : 1; solved(ago); ago++) {
    days++;
    if (!solvedSo(ago, false)) helped++;
  }
  return `Streak: ${plural(days, "day")}${helped ? ` (${helped} with help)` : ""}.`;
}

/** @param {string} grade */
function deal(grade) {
  go(`#/puzzle/${grade}/${Math.floor(Math.random() * 1e6)}`);
}

/**
 * @param {string} grade
 * @param {boolean} leading whether it is the natural next step
 * @returns {Child}
 */
function another(grade, leading) {
  return command("Another puzzle", () => deal(grade), leading ? PRIMARY : {});
}

/** @type {Dialog} */
export function showPuzzles({ settings }) {
  const last = settings["last-puzzle"];
  const grades = Object.entries(GRADES).map(([grade, odds]) =>
    tile(titleOf(grade), odds, (state) => {
      deal(grade);
      return state;
    }),
  );
  const body = [
    tiles([
      tile("Daily puzzle", `The same for everybody. ${streak()}`, `#/daily/${date()}`),
      last && tile("Continue", "The last puzzle that you played.", `#/${last}`),
    ]),
    h("h3", null, "A new puzzle"),
    tiles(grades),
  ];
  return { title: "Puzzles", body };
}

/**
 * @param {object} fields
 * @param {AbortSignal} signal
 * @returns {Promise<{rules: Rules, grade: string, text: string}>} a puzzle, and what there is to say of it
 */
async function fetchPuzzle(fields, signal) {
  const puzzle = await ask("puzzle", fields, signal);
  if (!puzzle.start) throw new Error("The puzzle took too long to make.");
  const grade = puzzle.difficulty;
  const odds = Math.round(1 / puzzle.win_chance).toLocaleString("en");
  const text = `${titleOf(grade)}: leave one peg, in the ringed hole. Random play wins about 1 time in ${odds}.`;
  return { rules: await ask("describe", puzzle, signal), grade, text };
}

/** @type {Opener} */
export async function openPuzzle({ key, parts: [difficulty = "", seed = ""], signal }) {
  if (!/^\d{1,15}$/.test(seed)) throw new Error("There is no such puzzle.");
  const { rules, grade, text } = await fetchPuzzle({ difficulty, seed: Number(seed) }, signal);
  return {
    key,
    title: `Puzzle ${seed}`,
    rules,
    opened: setSetting("last-puzzle", key),
    scene: () => ({ card: { name: "puzzle", text, buttons: [another(grade, false)] } }),
    result: ({ game }) => ({ next: another(grade, game.solved) }),
  };
}

/** @type {Opener} */
export async function openDaily({ key, parts: [day], signal }) {
  if (!day) return `#/daily/${date()}`;
  const { rules, grade, text } = await fetchPuzzle({ daily: day }, signal);
  return {
    key,
    title: `Daily ${day}`,
    rules,
    scene: () => ({ card: { name: "daily", text: `${text} ${streak()}` } }),
    result: ({ game }) => ({ text: streak(), next: game.solved && another(grade, true) }),
    keep: (game) => {
      // One begun before midnight still counts.
      if ([date(), date(1)].includes(day)) keepRecord(`daily:${day}`, game.helped, 1);
    },
  };
}
