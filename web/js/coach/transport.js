/** How a request reaches the Go engine: over HTTP, or on the static site in a worker. */

import { away, Refusal } from "../game/errors.js";
import { t } from "../game/language.js";

/** A server that has not replied this many seconds after a request's time is up is taken to be away. */
const GRACE_SECONDS = 5;
/** While a request waits, the worker is asked for a sign of life after each period of this many milliseconds. */
const PING_PERIOD = 5000;
/** A worker that has ignored this many of those in a row is replaced. */
const MAX_PINGS = 6;

/** @typedef {(request: {op: string, timeout: number}, signal: AbortSignal) => Promise<any>} Transport */

/** @type {Transport} */
async function overHTTP(request, signal) {
  const call = new AbortController();
  const abort = () => call.abort();
  const timer = setTimeout(abort, (request.timeout + GRACE_SECONDS) * 1000);
  signal.addEventListener("abort", abort);
  try {
    const options = { method: "POST", body: JSON.stringify(request), signal: call.signal };
    return await (await fetch(`api/v1/${request.op}`, options)).json();
  } catch {
    throw away();
  } finally {
    clearTimeout(timer);
  }
}

/**
 * A worker that is downloading or searching still answers a ping, so no reply is too late. Pings are
 * counted and not timed, because a phone may sleep in the middle of a search.
 */
class EngineWorker {
  /** @type {Map<number, {resolve: (reply: unknown) => void, reject: (error: Error) => void}>} */
  waiting = new Map();
  lastId = 0;
  pings = 0;
  failed = false;

  constructor() {
    this.worker = new Worker(new URL("../../worker.js", import.meta.url));
    this.worker.onerror = () => this.fail();
    this.worker.onmessage = ({ data }) => (data ? this.receive(data) : this.fail());
    this.started = new Promise((resolve) => {
      this.worker.addEventListener("message", ({ data }) => data?.id && resolve(undefined));
    });
    this.watch = setInterval(() => this.ping(), PING_PERIOD);
  }

  /** @type {Transport} */
  send(request, signal) {
    return new Promise((resolve, reject) => {
      const id = ++this.lastId;
      this.waiting.set(id, { resolve, reject });
      this.worker.postMessage({ id, request: JSON.stringify(request) });
      signal.addEventListener("abort", () => {
        if (this.waiting.delete(id)) this.worker.postMessage({ id });
        reject(signal.reason);
      });
    });
  }

  /** @param {{id?: number, reply?: string}} message The answer to a ping has neither field. */
  receive({ id = 0, reply = "" }) {
    this.pings = 0;
    this.waiting.get(id)?.resolve(JSON.parse(reply));
    this.waiting.delete(id);
  }

  ping() {
    if (this.waiting.size === 0) return;
    if (++this.pings > MAX_PINGS) this.fail();
    else this.worker.postMessage({});
  }

  fail() {
    this.failed = true;
    clearInterval(this.watch);
    this.worker.terminate();
    for (const { reject } of this.waiting.values()) reject(away());
  }
}

/** @type {EngineWorker | undefined} */
let engine;

/** @type {Transport} */
async function inWorker(request, signal) {
  // An iPhone in Lockdown Mode is a recent browser that has none.
  if (!("WebAssembly" in globalThis)) {
    throw new Refusal(t("coach.noWasm"));
  }
  if (!engine || engine.failed) engine = new EngineWorker();
  return engine.send(request, signal);
}

/** @returns {Promise<unknown>} It resolves once the engine is running, which a server always is. */
export async function engineStarted() {
  return engine?.started;
}

/** Only the static site has a manifest. */
export const send = document.querySelector('link[rel="manifest"]') ? inWorker : overHTTP;
