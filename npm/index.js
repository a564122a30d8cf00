/** The requests of `pegsol batch` as async functions. The engine runs in a worker, which the first of them starts. */

import { MEMORY, startThread } from "#thread";
import { EngineWorker } from "../web/js/coach/worker.js";

/** @typedef {{signal?: AbortSignal}} Options */

const engine = new EngineWorker(async () => {
  const { default: script } = await import("./engine.js");
  return startThread(`self.pegsolMemory = ${MEMORY};\n${script}`);
});

/** The engine has refused a request. This has the fields of the error that `batch` would give. */
export class PegsolError extends Error {
  name = "PegsolError";

  /** @param {{message: string}} fields */
  constructor({ message, ...fields }) {
    super(message);
    Object.assign(this, fields);
  }
}

/**
 * @param {object} request
 * @returns {object} the same. Anything but an object would lose its fields, and be taken for the central game.
 */
function checked(request) {
  if (Object.prototype.toString.call(request) === "[object Object]") return request;
  throw new TypeError('A request must be an object, such as { board: "french" }.');
}

/**
 * @param {object} request one with an op
 * @param {Options} [options]
 * @returns {Promise<object>}
 */
export async function ask(request, { signal } = {}) {
  signal?.throwIfAborted();
  const reply = await engine.send(checked(request), signal);
  // A reply to verify tells of an illegal move in a field of the same name.
  if (reply.error && !("legal" in reply)) throw new PegsolError(reply.error);
  return reply;
}

/** Ends the worker and frees its memory. Requests that are waiting are rejected, and a later one starts it again. */
export function close() {
  engine.stop();
}

/**
 * @param {string} op
 * @returns {(request?: object, options?: Options) => Promise<object>}
 */
function asker(op) {
  return async (request = {}, options = {}) => ask({ ...checked(request), op }, options);
}

export const analyze = asker("analyze");
export const boards = asker("boards");
export const book = asker("book");
export const count = asker("count");
export const describe = asker("describe");
export const ladder = asker("ladder");
export const lessons = asker("lessons");
export const link = asker("link");
export const plan = asker("plan");
export const prepare = asker("prepare");
export const puzzle = asker("puzzle");
export const render = asker("render");
export const solve = asker("solve");
export const survey = asker("survey");
export const symbols = asker("symbols");
export const verify = asker("verify");
