/** The element's scenes: a board that is loading or refused, a game to play, or one to step through. */

import { meanwhile, sleep } from "../game/agenda.js";
import { aimOf } from "../game/aim.js";
import { Refusal } from "../game/errors.js";
import { Game } from "../game/game.js";
import { language, sentences, t } from "../game/language.js";
import { jumpName, labelsOf, misplacedWords, standingWords, verdictOf } from "../game/words.js";
import { twinsScene } from "../modes/twins.js";
import { underConditions } from "../play/conditions.js";
import { jumpsBeyond } from "../play/earlier.js";
import { blankState, replace, step } from "../play/play.js";
import { tokensOf } from "../view/layers.js";
import { boards, englishBoard } from "./assets.js";
import { engineFault, loadCoach } from "./engine.js";
import { plainRules } from "./rules.js";

/** @import { Agenda } from "../game/agenda.js" */
/** @import { Setup } from "./attributes.js" */
/** @import { Scene } from "../play/scene.js" */
/** @import { Mode, State } from "../game/state.js" */
/** @import { Rules } from "../game/types.js" */

/** A replay that runs by itself takes this many milliseconds for each jump. */
const PACE = 800;
/** A message quotes at most this many characters of an attribute. */
const QUOTED = 40;

/** @type {Mode} With no key, nothing is stored. */
const UNKNOWN = { key: "", title: "", rules: englishBoard.rules };

/** @type {(setup: Setup) => State} The address is all that the game depends on. */
export const loadingState = (setup) => ({ ...blankState(UNKNOWN, UNKNOWN), address: addressOf(setup), loading: true });

/** @type {(setup: Setup) => string} */
export const addressOf = ({ request, replay, fault }) => JSON.stringify([request, replay, fault]);

/**
 * @param {Setup["request"]} request
 * @param {string} tag the element's language
 * @param {AbortSignal} signal
 * @returns {Promise<Rules>}
 */
async function loadRules(request, tag, signal) {
  const { board = "english" } = request;
  // If a board's file does not come, then the engine is asked, and that is tried until it works.
  const loading = boards.get(board)?.();
  const named = board === "english" ? englishBoard : (await loading?.catch(() => undefined))?.default;
  const plain = named && plainRules(request, named);
  if (plain) return plain;
  const fault = engineFault();
  if (fault) throw new Refusal(() => t(fault));
  return (await loadCoach(tag)).ask("describe", request, signal);
}

/** @type {(rules: Rules) => Mode} */
const modeOf = (rules) => underConditions({ ...UNKNOWN, rules });

/** @type {WeakMap<Rules, Game>} Every drawing needs this game for its Restart button. */
const givenGames = new WeakMap();

/**
 * @param {Rules} rules
 * @returns {Game} the game after the moves of the attributes
 */
function givenGame(rules) {
  const game = givenGames.get(rules) ?? new Game(rules).replay(rules.moves);
  givenGames.set(rules, game);
  return game;
}

/**
 * @param {State} state
 * @param {Rules} rules
 * @param {boolean} replay
 * @returns {State}
 */
function open({ address, answers }, rules, replay) {
  const game = givenGame(rules);
  return { ...blankState(modeOf(rules), UNKNOWN), address, answers, game: replay ? game.seek(0) : game };
}

/**
 * @param {State} state Its mode and its game's ruling hold words.
 * @returns {State} the same, in the language that is now in use
 */
export function reworded(state) {
  const { game } = state;
  return { ...state, mode: modeOf(game.rules), game: game.seek(game.at) };
}

/**
 * @param {Game} game
 * @param {boolean} replay
 * @returns {Game | undefined} the game as the attributes give it, unless it stands there. Redo keeps the rest.
 */
export function restarted(game, replay) {
  const given = replay ? game.seek(0) : givenGame(game.rules);
  if (jumpsBeyond(given, game) > 0) return given;
  return game.at === given.at ? undefined : game.seek(given.at);
}

/**
 * Runs a replay, from its start if it has reached its end.
 * @param {State} state
 * @returns {State}
 */
export function run(state) {
  const { game } = state;
  const from = game.at < game.line.length ? state : replace(state, game.seek(0));
  return { ...from, guide: { aim: "best", running: true } };
}

/**
 * @param {State} state
 * @param {Setup} setup
 * @param {Agenda} agenda
 * @returns {Scene}
 */
export function sceneOf(state, setup, agenda) {
  if (state.loading) return loadingScene(setup, agenda);
  const scene = setup.replay ? replayScene(state, agenda) : playScene(state, setup, agenda);
  const shown = { ...tokensOf(state), ...scene, ...twinsScene(state) };
  // The Cancel button of twinsScene works only in the page. Escape or another tap does the same here.
  return { ...shown, card: { ...shown.card, buttons: [] } };
}

/** @type {(cause: string) => Scene} */
const refusedScene = (cause) => ({ card: { name: "refused", alert: sentences(t("embed.refused"), cause) } });

/**
 * @param {Setup} setup
 * @param {Agenda} agenda
 * @returns {Scene}
 */
function loadingScene(setup, agenda) {
  const { request, replay, fault } = setup;
  if (fault) return refusedScene(t("embed.badAttribute", { name: fault.name, text: fault.text.slice(0, QUOTED) }));
  const tag = language();
  const load = async (/** @type {AbortSignal} */ signal) => {
    const rules = await loadRules(request, tag, signal);
    if (replay && rules.moves.length === 0) throw new Refusal(() => t("refusal.noMoves"));
    return rules;
  };
  const answer = agenda.wait(addressOf(setup), load, { apply: (state, rules) => open(state, rules, replay) });
  if (answer.remedy === "wait") return { card: { name: "loading", text: t("embed.away") } };
  if (answer.error) return refusedScene(answer.remedy ? "" : answer.error);
  return { card: { name: "loading", text: answer.slow && t("play.loading") } };
}

/**
 * @param {State} state
 * @param {Setup} setup
 * @param {Agenda} agenda
 * @returns {Scene}
 */
function playScene(state, { hints }, agenda) {
  const { game } = state;
  if (game.ended) return endScene(state);
  if (!hints || !state.advice)
    return { card: { name: "prompt", text: sentences(t("play.prompt"), aimOf(game.rules)) } };
  const tag = language();
  const coach = agenda.wait("coach", () => loadCoach(tag));
  const { text, ...marks } = coach.value?.advise(state, agenda) ?? { text: meanwhile(coach) };
  return { ...marks, card: { name: "coach", text } };
}

/**
 * @param {State} state
 * @param {Agenda} agenda
 * @returns {Scene}
 */
function replayScene(state, agenda) {
  const { game, guide } = state;
  const next = game.line[game.at];
  if (!next && game.ended) return endScene(state);
  if (!next) return { card: { name: "guide", text: standingWords(game) } };
  if (guide?.running) {
    const goOn = (/** @type {State} */ now) => (game.line[game.at + 1] ? run(step(now, 1)) : step(now, 1));
    agenda.wait(`beat ${game.at}`, () => sleep(PACE), { quiet: true, apply: goOn });
  }
  const count = { number: game.at + 1, total: game.line.length };
  const named = t("guide.named", { ...count, jump: jumpName(state, next) });
  return {
    card: { name: "guide", text: labelsOf(state) ? named : t("guide.pointed", count) },
    arrows: [{ jump: next, kind: "hint" }],
    spoken: labelsOf(state) ? undefined : named,
  };
}

/**
 * @param {State} state one whose game has ended
 * @returns {Scene}
 */
function endScene(state) {
  const { game, mode } = state;
  const { title = verdictOf(game), summary = standingWords(game) } = mode.result?.(state) ?? {};
  const text = sentences(summary, game.misplaced && misplacedWords(state));
  return { card: { name: "result", title, text, attributes: { "data-testid": game.over ? "game-over" : undefined } } };
}
