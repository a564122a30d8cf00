/** How a request reaches the Go engine: over HTTP, or in a worker. */

import { away, Refusal } from "../game/errors.js";
import { t } from "../game/language.js";
import { EngineWorker, Stopped } from "./worker.js";

/** A server that has not replied this many seconds after a request's time is up is taken to be away. */
const GRACE_SECONDS = 5;

/**
 * @typedef {object} Transport
 * @property {(request: {op: string, timeout: number}, signal: AbortSignal) => Promise<any>} send
 * @property {Promise<unknown>} [started] It resolves once the engine is running, which a server always is.
 */

/**
 * @param {string} routes the address to which the name of an op is added
 * @returns {Transport}
 */
export function overHTTP(routes) {
  return {
    async send(request, signal) {
      const call = new AbortController();
      const abort = () => call.abort();
      const timer = setTimeout(abort, (request.timeout + GRACE_SECONDS) * 1000);
      signal.addEventListener("abort", abort);
      try {
        const options = { method: "POST", body: JSON.stringify(request), signal: call.signal };
        return await (await fetch(routes + request.op, options)).json();
      } catch {
        throw away();
      } finally {
        clearTimeout(timer);
      }
    },
  };
}

/**
 * @param {EngineWorker["startThread"]} startThread
 * @returns {Transport}
 */
export function inWorker(startThread) {
  const engine = new EngineWorker(startThread);
  return {
    started: engine.started,
    async send(request, signal) {
      // An iPhone in Lockdown Mode is a recent browser that has none.
      if (!("WebAssembly" in globalThis)) throw new Refusal(() => t("coach.noWasm"));
      return engine.send(request, signal).catch((error) => Promise.reject(error instanceof Stopped ? away() : error));
    },
  };
}

/** @type {Transport} This one is in use. The page and the element each choose theirs before they ask anything. */
export let transport;

/** @param {Transport} chosen */
export function useTransport(chosen) {
  transport = chosen;
}
