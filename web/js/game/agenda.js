/**
 * Waiting for things: the engine's replies, the rest of the page, the next beat of a replay.
 *
 * A scene names what it is waiting for, each time that it is worked out. The name holds the whole
 * question, position included. Work starts when a name first appears and is cancelled when it is
 * gone, so a reply for a position that has passed has nowhere to land.
 */

import { forPlayer } from "./errors.js";
import { language, t } from "./language.js";

/** @import { Refusal } from "./errors.js" */
/** @import { State, Update } from "./state.js" */

/** Work that takes longer than this many milliseconds is shown as thinking. */
const PATIENCE = 200;
/** After this many, the player is told that it is still going on. */
const LONG_WAIT = 6000;
/** Work that failed for want of a connection is tried again after this many milliseconds. */
const RETRY = 1500;

/**
 * What is known so far. With no field, the work has only just begun.
 * @template T
 * @typedef {{value?: T, error?: string, remedy?: Refusal["remedy"], slow?: boolean, long?: boolean}} Answer
 */

/**
 * @template T
 * @typedef {object} Options
 * @property {(state: State, value: T) => State} [apply] It is an event for when the value arrives.
 * @property {boolean} [quiet] The player is not waiting for this, so it shows no sign of loading.
 */

/** @typedef {Options<any> & {run: (signal: AbortSignal) => Promise<any>}} Work */

/** The work that one scene is waiting for. */
export class Agenda {
  /** @type {Map<string, Work>} */
  work = new Map();

  /** @param {State["answers"]} answers */
  constructor(answers) {
    this.answers = answers;
  }

  /**
   * @template T
   * @param {string} name
   * @param {(signal: AbortSignal) => Promise<T>} run
   * @param {Options<T>} [options]
   * @returns {Answer<T>}
   */
  wait(name, run, options = {}) {
    // An answer may hold words, so it is asked for again in another language.
    const question = `${language()} ${name}`;
    this.work.set(question, { run, ...options });
    return this.answers.get(question) ?? {};
  }

  /** @returns {boolean} whether the player has been kept waiting */
  get busy() {
    return [...this.work].some(([name, { quiet }]) => !quiet && this.answers.get(name)?.slow);
  }
}

/**
 * @param {Answer<unknown>} answer one that has no value
 * @returns {string} what to say meanwhile
 */
export function meanwhile({ error, slow, long }) {
  if (long) return t("play.thinkingLong");
  return error ?? (slow ? t("play.thinking") : "");
}

/**
 * @param {Update} update It takes the answers as they arrive.
 * @returns {(agenda: Agenda) => State["answers"]} a function that starts the work that is new on an agenda, cancels
 * whatever has left it, and returns the answers that are still wanted
 */
export function follower(update) {
  /** @type {Map<string, AbortController>} */
  const started = new Map();
  return ({ work, answers }) => {
    for (const [name, controller] of started) {
      if (work.has(name)) continue;
      controller.abort();
      started.delete(name);
    }
    for (const [name, item] of work) {
      if (started.has(name)) continue;
      const controller = new AbortController();
      started.set(name, controller);
      carryOut(name, item, controller.signal, update);
    }
    return new Map([...answers].filter(([name]) => work.has(name)));
  };
}

/**
 * @param {string} name
 * @param {Work} work
 * @param {AbortSignal} signal
 * @param {Update} update
 */
async function carryOut(name, { run, apply, quiet }, signal, update) {
  /** @type {(answer: Answer<unknown>, more?: (state: State) => State) => void} */
  const record = (answer, more = (state) => state) =>
    update((state) => (signal.aborted ? state : more({ ...state, answers: new Map(state.answers).set(name, answer) })));
  const timers = quiet
    ? []
    : [
        setTimeout(() => record({ slow: true }), PATIENCE),
        setTimeout(() => record({ slow: true, long: true }), LONG_WAIT),
      ];
  while (!signal.aborted) {
    const [outcome] = await Promise.allSettled([run(signal)]);
    for (const timer of timers) clearTimeout(timer);
    if (signal.aborted) return;
    if (outcome.status === "fulfilled") {
      const { value } = outcome;
      return record({ value }, (state) => apply?.(state, value) ?? state);
    }
    const refusal = forPlayer(outcome.reason);
    const { remedy } = refusal;
    record({
      get error() {
        return refusal.message;
      },
      remedy,
    });
    if (remedy !== "wait") return;
    await sleep(RETRY);
  }
}

/**
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
