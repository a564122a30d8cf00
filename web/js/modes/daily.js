/** The daily puzzle, and its streak. Both series write the same records, so a streak carries across. */

import { h } from "../../vendor/preact.js";
import { sentences, t } from "../game/language.js";
import { button, command, link, PRIMARY } from "../play/controls.js";
import { openDialog } from "../play/play.js";
import { keepRecord, record } from "../saves/store.js";
import { copy, statusLine, tile } from "../view/widgets.js";
import { againstPar, another, fetchPuzzle } from "./puzzles.js";

/** @import { Child } from "../../vendor/preact.js" */
/** @import { Dialog } from "../play/scene.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Opener } from "./routes.js" */

/** A puzzle that was opened on its own day still counts for this many hours after midnight. */
const GRACE_HOURS = 2;

/**
 * @param {number} [daysAgo]
 * @param {number} [hoursAgo]
 * @returns {string} the player's own date, such as "2027-01-31"
 */
export function date(daysAgo = 0, hoursAgo = 0) {
  const then = new Date(Date.now() - hoursAgo * 3_600_000);
  return new Date(Date.UTC(then.getFullYear(), then.getMonth(), then.getDate() - daysAgo)).toISOString().slice(0, 10);
}

const todaysAddress = () => `#/daily2/${date()}`;

/**
 * @param {string} day
 * @returns {boolean} whether that day's puzzle was solved in time
 */
export function isDone(day) {
  return record(`daily:${day}`, false) > 0 || record(`daily:${day}`, true) > 0;
}

/** @returns {string} the days solved in a row, up to today or yesterday, in words */
export function streak() {
  let [days, helped] = [0, 0];
  for (let ago = isDone(date()) ? 0 : 1; isDone(date(ago)); ago++) {
    days++;
    if (!record(`daily:${date(ago)}`, false)) helped++;
  }
  return t(helped ? "daily.streakHelped" : "daily.streak", { count: days, helped });
}

/**
 * @param {string} day
 * @returns {boolean} whether solving that day's puzzle now adds to the streak
 */
function counts(day) {
  return day === date() || (day === date(0, GRACE_HOURS) && record(`opened:${day}`, false) > 0);
}

/** @returns {Child} */
export function dailyTile() {
  const status = isDone(date()) ? t("daily.done") : t("daily.waiting");
  return tile(t("daily.tile"), sentences(status, streak()), todaysAddress());
}

/**
 * @param {string} day
 * @param {string} grade
 * @param {number} par
 * @param {Game} game one that is solved
 * @returns {string} a result that gives no jump away
 */
function resultToShare(day, grade, par, game) {
  // An address on this computer is of no use to anybody else.
  const isLocal = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
  const address = isLocal ? "" : `${location.origin}${location.pathname}#/daily2/${day}`;
  const heading = t("daily.shared", { day, grade: t(`grade.${grade}`) });
  const outcome = t(game.helped ? "daily.sharedHelped" : "daily.sharedUnaided", { count: game.moves.length, par });
  return [heading, outcome, streak(), address].join("\n").trim();
}

/**
 * @param {1 | 2} series
 * @returns {Opener}
 */
export function dailyOpener(series) {
  return async ({ key, parts: [day], signal }) => {
    if (!day) return todaysAddress();
    const { rules, grade, par, text } = await fetchPuzzle({ series, daily: day }, signal);
    // The scene is worked out again whenever a tab comes back into view, and so notices a new day.
    const toToday = (props = {}) => day !== date() && link(t("daily.today"), todaysAddress(), props);
    /** @type {(game: Game) => string} */
    const status = (game) => {
      if (isDone(day)) return sentences(day === date() && !game.ended && t("daily.safe"), streak());
      if (!counts(day)) return t("daily.notToday");
      return game.solved ? t("daily.playAgain") : streak();
    };
    return {
      key,
      title: t("daily.title", { day }),
      rules,
      opened: (state) => {
        if (day === date()) keepRecord(`opened:${day}`, false, 1);
        return state;
      },
      scene: ({ game }) => ({
        card: { name: "daily", text: sentences(text, status(game)), buttons: [toToday(PRIMARY)] },
      }),
      result: ({ game }) => {
        const share = game.solved && series === 2 && button(t("daily.share"), openDialog("result"), { class: "plain" });
        const next = toToday(game.solved ? PRIMARY : {}) || (game.solved && another(grade, "", true));
        return { ...againstPar(game, par), text: status(game), extra: share, next };
      },
      share: (game) => resultToShare(day, grade, par, game),
      keep: (game) => {
        if (counts(day)) keepRecord(`daily:${day}`, game.helped, 1);
      },
    };
  };
}

/** @type {Dialog} */
export function showResult({ mode, game, flash }) {
  if (!mode.share || !game.solved) return undefined;
  const value = mode.share(game);
  const text = h("textarea", { rows: 6, readOnly: true, value });
  const body = [
    h("p", null, h("label", { class: "stack" }, t("daily.noSpoilers"), text)),
    command(t("menu.copy"), () => copy(value), PRIMARY),
    statusLine(flash),
  ];
  return { title: t("daily.result"), body };
}
