/** The element's way to the engine, which all the boards of a page share. */

import { away, isRecentEnough } from "../game/errors.js";
import { addMessages } from "../game/language.js";
import { coachWords } from "./assets.js";

/** @import { Transport } from "../coach/transport.js" */

/** @typedef {typeof import("./coach.js")} Coach */
/** @typedef {(coach: Coach) => Transport} Connect */

/** @type {Connect | undefined} */
let connect;
/** @type {Transport | undefined} */
let transport;

/** @param {Connect} [chosen] With none, there are no hints, and only plain problems. */
export function useEngine(chosen) {
  connect = chosen;
}

/** @returns {string} the code of the message that says why the engine cannot be asked, or "" if it can */
export function engineFault() {
  if (!connect) return "embed.noEngine";
  return isRecentEnough() && "WebAssembly" in globalThis ? "" : "embed.tooOld";
}

/**
 * @param {string} tag the language in which it is going to speak
 * @returns {Promise<Coach>}
 */
export async function loadCoach(tag) {
  const loading = Promise.all([import("./coach.js"), coachWords.get(tag)?.()]);
  const [coach, words] = await loading.catch(() => Promise.reject(away()));
  addMessages(tag, words?.default ?? {});
  transport ??= connect?.(coach);
  if (transport) coach.useTransport(transport);
  return coach;
}
