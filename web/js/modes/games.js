/** The way back to other games: those in progress at other addresses, and those that this one replaced. */

import { h } from "../../vendor/preact.js";
import { ask } from "../coach/engine.js";
import { Refusal } from "../game/errors.js";
import { Game } from "../game/game.js";
import { hasMessage, locale, sentences, t } from "../game/language.js";
import { pegsLeftWords } from "../game/words.js";
import { replace } from "../play/play.js";
import { timeOf } from "../saves/played.js";
import { helpOf, isSaved, readIfLegal } from "../saves/saves.js";
import { keys, peek } from "../saves/store.js";
import { statusLine, tile, tiles, titleOf } from "../view/widgets.js";
import { miniature } from "./boards.js";
import { rungTitle } from "./ladder.js";
import { resolve } from "./routes.js";

/** @import { Child } from "../../vendor/preact.js" */
/** @import { Agenda, Answer } from "../game/agenda.js" */
/** @import { Dialog } from "../play/scene.js" */
/** @import { Saved } from "../saves/saves.js" */
/** @import { Change, Mode, State } from "../game/state.js" */
/** @import { Rules } from "../game/types.js" */

const DATE = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });

/** The list shows this many of the latest games. */
const MAX_LISTED = 40;

/**
 * A save has a title too, but in the language of its day.
 * @param {string} key
 * @returns {string}
 */
function titleFromAddress(key) {
  const [mode = "", first = "", second = ""] = key.split("/");
  const known = (/** @type {string} */ code) => (hasMessage(code) ? t(code) : first);
  /** @type {Record<string, () => string>} */
  const titles = {
    board: () => titleOf(first),
    challenge: () => t("challenge.title"),
    classic: () => t("play.classic"),
    daily: () => t("daily.title", { day: first }),
    ladder: () => rungTitle(first),
    lesson: () => t("games.lesson", { lesson: known(`lesson.${first}.title`), step: second }),
    link: () => t("link.title"),
    play: () => t("own.title"),
    problem: () => known(`problem.${first}`),
    puzzle: () => t("puzzle.title", { seed: second }),
    "way-out": () => t("own.wayOut"),
  };
  return new Map(Object.entries(titles)).get(mode.replace(/2$/, ""))?.() ?? mode;
}

/**
 * @param {State} state
 * @returns {{key: string, saved: Saved}[]} the games elsewhere that are not known to have ended, the latest first
 */
export function gamesInProgress({ mode }) {
  const games = keys("game:").flatMap((name) => {
    const [key, saved] = [name.slice("game:".length), peek(name)];
    return key === mode.key || !isSaved(saved) || saved.at === 0 || saved.summary?.ended ? [] : [{ key, saved }];
  });
  return games.sort((a, b) => timeOf(b.saved.summary?.time) - timeOf(a.saved.summary?.time)).slice(0, MAX_LISTED);
}

/**
 * A save names its problem, so that no puzzle has to be made again. An older one has only its address.
 * @param {{key: string, saved: Saved}} entry
 * @param {Mode} classic
 * @param {Agenda} agenda
 * @returns {Answer<Rules | undefined>}
 */
function rulesOf({ key, saved: { summary } }, classic, agenda) {
  if (key === classic.key) return { value: classic.rules };
  const find = async (/** @type {AbortSignal} */ signal) => {
    if (summary?.problem) return ask("describe", summary.problem, signal);
    const mode = await resolve(key, classic, signal);
    return typeof mode === "string" || mode instanceof Refusal ? undefined : mode.rules;
  };
  return agenda.wait(`rules of ${key}`, find, { quiet: true });
}

/**
 * @param {string} title
 * @param {Saved | Game} played It is the game itself once its rules are known.
 * @param {number} time 0 if it is not known
 * @param {string | Change} action
 * @returns {Child}
 */
function gameTile(title, played, time, action) {
  const game = played instanceof Game ? played : undefined;
  const { after } = played instanceof Game ? played.help : helpOf(played);
  const detail = [
    sentences(t("games.made", { count: played.at }), game && pegsLeftWords(game)),
    " ",
    h("span", { class: "when" }, time ? `${new Date(time).toLocaleString(locale(), DATE)} ` : ""),
    after !== null && played.at > after && h("span", { class: "tag" }, t("play.helped")),
  ];
  return tile(title, detail, action, game && miniature({ ...game.rules, start: [...game.pegs] }));
}

/**
 * The rules are asked for one game at a time. A save with no summary waits for them, since it may have ended.
 * @param {State} state
 * @param {Agenda} agenda
 * @returns {{listed: Child[], isWaiting: boolean}}
 */
function gamesElsewhere(state, agenda) {
  let isWaiting = false;
  let isAway = false;
  const listed = gamesInProgress(state).flatMap((entry) => {
    const { key, saved } = entry;
    const answer = isWaiting ? {} : rulesOf(entry, state.classic, agenda);
    isWaiting ||= !("value" in answer) && (!answer.error || answer.remedy === "wait");
    isAway ||= answer.remedy === "wait";
    const game = answer.value && readIfLegal(answer.value, saved);
    if (game?.ended || (isWaiting && !isAway && !saved.summary)) return [];
    const isClassic = key === state.classic.key;
    return [gameTile(titleFromAddress(key), game ?? saved, timeOf(saved.summary?.time), isClassic ? "#/" : `#/${key}`)];
  });
  return { listed, isWaiting };
}

/** @type {Dialog} */
export function showGames(state, agenda) {
  const { listed, isWaiting } = gamesElsewhere(state, agenda);
  const earlier = (state.loading ? [] : state.earlier).map((game) =>
    gameTile(t("games.score", { score: game.score }), game, game.times.last, (now) => replace(now, game)),
  );
  const body = [
    listed.length > 0 && [h("h3", null, t("games.elsewhere")), tiles(listed, "games")],
    earlier.length > 0 && [h("h3", null, t("games.earlier")), tiles(earlier, "games")],
    listed.length + earlier.length === 0 && statusLine(isWaiting ? t("games.looking") : t("games.none")),
  ];
  return { title: t("games.title"), body };
}
