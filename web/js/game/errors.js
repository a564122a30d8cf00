/** What goes wrong, in words for the player. */
import { t } from "./language.js";

/** An error whose message is written for the player. No other error's message is ever shown. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {"wait" | "reload"} [remedy] Work that only has to wait is tried again by itself.
   */
  constructor(message, remedy) {
    super(message);
    this.remedy = remedy;
  }
}

/** @returns {Refusal} the error for an engine or a server that did not answer, and may be back soon */
export function away() {
  return new Refusal(t("play.away"), "wait");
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
