/** The engine's worker under Node, made to look like a browser's from both ends. */

import { Worker } from "node:worker_threads";

/**
 * @typedef {object} Thread
 * @property {(message: unknown) => void} postMessage
 * @property {() => void} terminate
 * @property {(event: {data: unknown}) => void} [onmessage]
 * @property {(error: Error) => void} [onerror]
 */

/** A search may hold this many bytes. */
export const MEMORY = 2 ** 30;

const BROWSER = `
const { parentPort } = require("node:worker_threads");
globalThis.self = globalThis;
globalThis.postMessage = (message) => parentPort.postMessage(message);
globalThis.addEventListener = (name, listener) => parentPort.on(name, (data) => listener({ data }));
`;

/**
 * @param {string} script
 * @returns {Thread}
 */
export function startThread(script) {
  // The program's own flags, such as --input-type, are not meant for this script.
  const worker = new Worker(BROWSER + script, { eval: true, execArgv: [] });
  /** @type {Thread} */
  const thread = {
    postMessage: (message) => worker.postMessage(message),
    terminate: () => worker.terminate(),
  };
  worker.on("message", (data) => thread.onmessage?.({ data }));
  worker.on("error", (error) => thread.onerror?.(error));
  // An idle engine does not keep the program from ending.
  worker.unref();
  return thread;
}
