/** A small chart of scores, with a dot for each game in the order of play. */

import { h } from "../../vendor/preact.js";
import { locale, t } from "../game/language.js";

/** @import { Child } from "../../vendor/preact.js" */
/** @import { Played } from "../saves/played.js" */

/** The chart shows this many of the latest games. */
const MAX_DOTS = 40;
/** These are the edges of the dots' area, in a picture of 300 by 104. */
const [LEFT, RIGHT, TOP, BOTTOM] = [34, 292, 8, 80];

/**
 * @param {string} name
 * @param {Played[]} played There is at least one.
 * @returns {Child}
 */
export function scoreChart(name, played) {
  const games = played.slice(-MAX_DOTS);
  const scores = games.map(({ score }) => score);
  const [low, high] = [Math.min(...scores), Math.max(...scores)];
  const x = (/** @type {number} */ i) => LEFT + (RIGHT - LEFT) * (games.length > 1 ? i / (games.length - 1) : 1);
  const y = (/** @type {number} */ score) =>
    BOTTOM - (BOTTOM - TOP) * (high > low ? (score - low) / (high - low) : 0.5);
  const levels = [...new Set([low, high])].map((score) => [
    h("line", { x1: LEFT - 6, x2: RIGHT + 6, y1: y(score), y2: y(score) }),
    h("text", { x: LEFT - 10, y: y(score) + 4, class: "end" }, score),
  ]);
  const dots = games.map(({ score, won, helped }, i) =>
    h("circle", { cx: x(i), cy: y(score), r: 3, class: `${won ? "won" : "lost"} ${helped ? "hollow" : "solid"}` }),
  );
  const days = games.map(({ time }) => new Date(time).toLocaleDateString(locale(), { dateStyle: "medium" }));
  const [first, last] = [days[0], days[days.length - 1]];
  const picture = h(
    "svg",
    {
      viewBox: "0 0 300 104",
      role: "img",
      direction: "ltr",
      "aria-label": t("record.scoresSpoken", { scores: scores.map(String) }),
    },
    levels,
    h("polyline", { points: scores.map((score, i) => [x(i), y(score)]).join(" ") }),
    dots,
    first !== last && h("text", { x: LEFT - 6, y: 100, class: "start" }, first),
    h("text", { x: RIGHT + 6, y: 100, class: "end" }, last),
  );
  const caption = played.length > MAX_DOTS ? t("record.latest", { name, number: MAX_DOTS }) : name;
  return h("figure", { class: "chart" }, h("figcaption", { class: "soft" }, caption), picture);
}
