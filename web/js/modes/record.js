/** The player's record: games played and won, scores over time, and the dailies. */

import { h } from "../../vendor/preact.js";
import { sentences, t } from "../game/language.js";
import { openDialog } from "../play/play.js";
import { loadPlayed } from "../saves/played.js";
import { scoreChart } from "../view/chart.js";
import { calendar, longestStreak } from "./calendar.js";
import { streak } from "./daily.js";

/** @import { Child } from "../../vendor/preact.js" */
/** @import { Dialog } from "../play/scene.js" */
/** @import { Played } from "../saves/played.js" */
/** @import { Change } from "../game/state.js" */

/** The record has a row and a chart for each of these groups of modes, under that message, and one for the others. */
const GROUPS = {
  "play.classic": ["classic", "challenge", "lesson"],
  "menu.puzzles": ["daily", "daily2", "ladder", "puzzle", "puzzle2"],
};
const OTHERS = "record.others";

/** @type {Change} */
export const openRecord = (state, scene) => ({ ...openDialog("record")(state, scene), monthsAgo: 0 });

/**
 * @param {Played} game
 * @returns {string}
 */
function groupOf({ mode }) {
  return Object.entries(GROUPS).find(([, modes]) => modes.includes(mode))?.[0] ?? OTHERS;
}

/**
 * @param {string} name
 * @param {Played[]} games
 * @returns {Child}
 */
function row(name, games) {
  const won = games.filter((game) => game.won);
  const counts = [games, won, won.filter((game) => !game.helped)].map(({ length }) => h("td", null, length));
  return h("tr", null, h("th", { scope: "row" }, name), counts);
}

/**
 * @param {Played[]} games
 * @returns {number}
 */
function mostWinsInARow(games) {
  let [most, run] = [0, 0];
  for (const { won, helped } of games) {
    run = won && !helped ? run + 1 : 0;
    most = Math.max(most, run);
  }
  return most;
}

/**
 * @param {Played[]} played
 * @returns {Child}
 */
function results(played) {
  const groups = [...Object.keys(GROUPS), OTHERS]
    .map((code) => ({ name: t(code), games: played.filter((game) => groupOf(game) === code) }))
    .filter(({ games }) => games.length > 0);
  const headings = [t("record.played"), t("record.won"), t("record.unaided")].map((heading) =>
    h("th", { scope: "col" }, heading),
  );
  const rows = [
    ...groups.map(({ name, games }) => row(name, games)),
    groups.length > 1 && row(t("record.all"), played),
  ];
  return [
    h("table", { class: "totals" }, h("thead", null, h("tr", null, h("td", null), headings)), h("tbody", null, rows)),
    h("p", null, t("record.run", { wins: mostWinsInARow(played) })),
    h("h3", null, t("record.scores")),
    groups.map(({ name, games }) => scoreChart(name, games)),
    h("p", { class: "soft" }, t("record.key")),
  ];
}

/** @type {Dialog} */
export function showRecord(state) {
  const played = loadPlayed();
  const none = h("p", null, t("record.none"));
  const dailies = [
    h("h3", null, t("record.dailies")),
    h("p", null, sentences(streak(), t("record.longest", { count: longestStreak() }))),
    calendar(state),
  ];
  const parts = [played.length > 0 ? results(played) : none, dailies].map((part) => h("div", null, part));
  return { title: t("record.title"), body: h("div", { class: "argument" }, parts) };
}
