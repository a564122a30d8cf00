/** The calendar of daily puzzles, from which a past one can be opened. */

import { h } from "../../vendor/preact.js";
import { direction, locale, t } from "../game/language.js";
import { set } from "../game/state.js";
import { button, REPEATS } from "../play/controls.js";
import { peek, record, recordNames } from "../saves/store.js";
import { tile } from "../view/widgets.js";
import { date, isDone } from "./daily.js";

/** @import { Child } from "../../vendor/preact.js" */
/** @import { State } from "../game/state.js" */

const DAY = 86_400_000;
/** The week is shown from a Monday, such as this one. */
const MONDAY = Date.UTC(2024, 0, 1);

/** @returns {number} the most days in a row whose puzzles were solved in time */
export function longestStreak() {
  const names = [false, true].flatMap((helped) => recordNames("daily:", helped));
  const days = new Set(names.map((name) => Date.parse(name.slice("daily:".length))).filter(Number.isFinite));
  let longest = 0;
  for (const day of days) {
    let length = 1;
    while (!days.has(day - DAY) && days.has(day + length * DAY)) length++;
    longest = Math.max(longest, length);
  }
  return longest;
}

/**
 * @param {State} state
 * @param {string} day
 * @returns {Child}
 */
function dayView({ classic }, day) {
  const number = String(Number(day.slice(-2)));
  if (day > date()) return h("span", { class: "future" }, number);
  // A day that was played in the first series opens as it was.
  const address = peek(`game:daily/${day}`) && !peek(`game:daily2/${day}`) ? `daily/${day}` : `daily2/${day}`;
  const isSolved = [false, true].some((helped) => record(`score:${address}`, helped) === classic.rules.prize_score);
  let [mark, code] = isSolved ? ["✓", "daily.solvedLater"] : ["", "daily.title"];
  if (isDone(day)) [mark, code] = ["★", "daily.solvedOnTime"];
  const props = { "aria-label": t(code, { day }), "aria-current": day === date() ? "date" : undefined };
  return tile(number, mark, `#/${address}`, undefined, props);
}

/**
 * @param {State} state
 * @returns {Child}
 */
export function calendar(state) {
  const { monthsAgo = 0 } = state;
  const today = new Date(date());
  const dayAt = (/** @type {number} */ number) =>
    new Date(Date.UTC(today.getUTCFullYear(), today.getUTCMonth() - monthsAgo, number));
  const days = Array.from({ length: 31 }, (_, i) => dayAt(i + 1)).filter((day, i) => day.getUTCDate() === i + 1);
  const blanks = Array.from({ length: (dayAt(1).getUTCDay() + 6) % 7 }, () => h("span", null));
  const month = dayAt(1).toLocaleDateString(locale(), { month: "long", year: "numeric", timeZone: "UTC" });
  const weekday = new Intl.DateTimeFormat(locale(), {
    weekday: direction() === "rtl" ? "narrow" : "short",
    timeZone: "UTC",
  });
  const weekdays = Array.from({ length: 7 }, (_, i) => weekday.format(MONDAY + i * DAY));
  /** @type {(sign: string, name: string, to: number) => Child} */
  const turn = (sign, name, to) =>
    button(sign, to >= 0 ? set({ monthsAgo: to }) : undefined, { ...REPEATS, "aria-label": name });
  return [
    h(
      "div",
      { class: "month" },
      turn("‹", t("daily.earlier"), monthsAgo + 1),
      h("strong", { role: "status" }, month),
      turn("›", t("daily.later"), monthsAgo - 1),
    ),
    h(
      "div",
      { class: "calendar" },
      weekdays.map((name) => h("span", { "aria-hidden": "true" }, name)),
      blanks,
      days.map((day) => dayView(state, day.toISOString().slice(0, 10))),
    ),
    h("p", { class: "soft" }, t("daily.key")),
  ];
}
