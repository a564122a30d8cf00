/** Opens the mode that an address names. Each address has a saved game of its own. */

import { forPlayer, Refusal } from "../game/errors.js";
import { sentences, t } from "../game/language.js";
import { go } from "../play/address.js";
import { underConditions } from "../play/conditions.js";
import { link } from "../play/controls.js";
import { open } from "../play/play.js";
import { openBoard } from "./boards.js";
import { openBookProblem } from "./bookproblems.js";
import { openChallenge } from "./challenge.js";
import { dailyOpener } from "./daily.js";
import { openEditor } from "./editor.js";
import { openLadder } from "./ladder.js";
import { openLesson } from "./lessons.js";
import { openLink } from "./links.js";
import { puzzleOpener } from "./puzzles.js";
import { noteAnswerShown } from "./spoiler.js";
import { openOwnProblem, openWayOut } from "./wayout.js";

/** @import { Agenda } from "../game/agenda.js" */
/** @import { Scene } from "../play/scene.js" */
/** @import { Mode, State } from "../game/state.js" */

/**
 * What a mode is given to open itself with.
 * @typedef {object} Visit
 * @property {Mode} classic
 * @property {string} key This is the address, after "#/".
 * @property {string[]} parts These are the address after the mode's name.
 * @property {AbortSignal} signal It is aborted if the player goes elsewhere.
 */

/**
 * An opener gives a mode, or another address to go to instead. An import also calls it, only to learn
 * the rules, so whatever a visit stores belongs in the mode's `opened`.
 * @typedef {(visit: Visit) => Promise<Mode | string>} Opener
 */

/** @type {Map<string, Opener>} */
const OPENERS = new Map([
  ["board", openBoard],
  ["challenge", openChallenge],
  ["daily", dailyOpener(1)],
  ["daily2", dailyOpener(2)],
  ["editor", openEditor],
  ["ladder", openLadder],
  ["lesson", openLesson],
  ["link", openLink],
  ["play", openOwnProblem],
  ["problem", openBookProblem],
  ["puzzle", puzzleOpener(1)],
  ["puzzle2", puzzleOpener(2)],
  ["way-out", openWayOut],
]);

/**
 * @param {State} state
 * @param {Agenda} agenda
 * @returns {Scene}
 */
export function loadingScene({ address, classic }, agenda) {
  const work = (/** @type {AbortSignal} */ signal) => resolve(address, classic, signal);
  const { error, long } = agenda.wait(`open ${address}`, work, { apply: enter });
  let text = t("play.loading");
  if (long) text = t("open.slow");
  if (error) text = t("open.away");
  return { card: { name: "loading", text, buttons: [(error || long) && link(t("play.classic"), "#/")] } };
}

/**
 * @param {string} key
 * @param {Mode} classic
 * @param {AbortSignal} signal
 * @returns {Promise<Mode | string | Refusal>} a refusal if waiting will not open the address
 */
export async function resolve(key, classic, signal) {
  const [name = "", ...parts] = key.split("/");
  const opener = OPENERS.get(name);
  if (!opener) return new Refusal(t("open.nothing"));
  try {
    const outcome = await opener({ classic, key, parts, signal });
    return typeof outcome === "string" ? outcome : underConditions(outcome);
  } catch (error) {
    signal.throwIfAborted();
    const refusal = forPlayer(error);
    if (refusal.remedy === "wait") throw refusal;
    return refusal;
  }
}

/**
 * @param {State} state
 * @param {Mode | string | Refusal} outcome
 * @returns {State}
 */
function enter(state, outcome) {
  if (outcome instanceof Refusal) {
    history.replaceState(null, "", location.pathname + location.search);
    const notice = sentences(outcome.message, t("open.instead"));
    return { ...open(state, state.classic), address: "", dialog: "", notice };
  }
  if (typeof outcome === "string") return go(outcome, true)(state);
  const opened = open(state, outcome);
  noteAnswerShown(opened);
  return outcome.opened?.(opened) ?? opened;
}
