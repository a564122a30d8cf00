/** The engine's worker in a browser. */

export { workerFrom as startThread } from "../web/js/embed/thread.js";

/** A search may hold this many bytes. */
export const MEMORY = 256 * 2 ** 20;
