/** What goes wrong, in words for the player. */
import { t } from "./language.js";

/** An error whose message is written for the player. No other error's message is ever shown. */
export class Refusal extends Error {
  /**
   * @param {string | (() => string)} words A function is called when they are shown. Boards in several languages
   * may share a page, so the language in use when the engine replies need not be the asker's.
   * @param {"wait" | "reload"} [remedy] Work that only has to wait is tried again by itself.
   */
  constructor(words, remedy) {
    super();
    this.words = words;
    this.remedy = remedy;
  }

  /** @returns {string} */
  get message() {
    return typeof this.words === "string" ? this.words : this.words();
  }
}

/** @returns {Refusal} the error for an engine or a server that did not answer, and may be back soon */
export function away() {
  return new Refusal(() => t("play.away"), "wait");
}

/**
 * @param {unknown} error
 * @returns {Refusal} the error, if it is for the player. Any other goes to the console.
 */
export function forPlayer(error) {
  if (error instanceof Refusal) return error;
  console.error(error);
  return new Refusal(t("play.fault"), "reload");
}

/** @returns {boolean} whether the browser has what came last to Safari and Firefox, and to Chrome, of all we use */
export function isRecentEnough() {
  return "DecompressionStream" in globalThis && "throwIfAborted" in AbortSignal.prototype;
}
