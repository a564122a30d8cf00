/** The Go engine in a worker. internal/front/site/static/worker.js is the other end. */

/** While a request waits, the worker is asked for a sign of life after each period of this many milliseconds. */
const PING_PERIOD = 5000;
/** A worker that has ignored this many of those in a row is replaced. */
const MAX_PINGS = 6;

/** @typedef {Pick<Worker, "postMessage" | "terminate" | "onmessage" | "onerror">} Thread */

/** The worker could not be started, or has died, or has been stopped. The next request starts another. */
export class Stopped extends Error {}

/**
 * A worker that is downloading or searching still answers a ping, so no reply is too late. Pings are
 * counted and not timed, because a phone may sleep in the middle of a search.
 */
export class EngineWorker {
  /** @type {Map<number, {resolve: (reply: unknown) => void, reject: (error: unknown) => void}>} */
  waiting = new Map();
  /** @type {Promise<Thread> | undefined} */
  thread;
  lastId = 0;
  pings = 0;
  watch = 0;

  /** @param {() => Thread | Promise<Thread>} startThread It is not called before the first request. */
  constructor(startThread) {
    this.startThread = startThread;
    /** @type {Promise<unknown>} It resolves with the first reply. */
    this.started = new Promise((resolve) => {
      this.hasStarted = resolve;
    });
  }

  /**
   * @param {object} request
   * @param {AbortSignal} [signal] It ends the search, and the promise is rejected with its reason.
   * @returns {Promise<any>} the reply, which may be an error in JSON
   */
  send(request, signal) {
    const id = ++this.lastId;
    const cancel = () => {
      this.waiting.get(id)?.reject(signal?.reason);
      this.thread?.then((thread) => thread.postMessage({ id })).catch(() => {});
    };
    const reply = new Promise((resolve, reject) => {
      this.waiting.set(id, { resolve, reject });
      this.post({ id, request: JSON.stringify(request) });
    });
    signal?.addEventListener("abort", cancel);
    this.watch ||= setInterval(() => (++this.pings > MAX_PINGS ? this.stop() : this.post({})), PING_PERIOD);
    return reply.finally(() => {
      signal?.removeEventListener("abort", cancel);
      this.forget(id);
    });
  }

  /** @param {number} id An idle engine has no timer, which would keep Node from ending. */
  forget(id) {
    this.waiting.delete(id);
    if (this.waiting.size > 0) return;
    clearInterval(this.watch);
    [this.watch, this.pings] = [0, 0];
  }

  /** @param {object} message */
  post(message) {
    this.thread ??= this.start();
    const { thread } = this;
    thread.then((running) => running.postMessage(message)).catch((cause) => thread === this.thread && this.stop(cause));
  }

  /** @returns {Promise<Thread>} */
  async start() {
    const thread = await this.startThread();
    thread.onerror = (cause) => this.stop(cause);
    thread.onmessage = ({ data }) => (data ? this.receive(data) : this.stop());
    return thread;
  }

  /** @param {{id?: number, reply?: string}} message The answer to a ping has neither field. */
  receive({ id = 0, reply = "" }) {
    this.pings = 0;
    if (id) this.hasStarted?.(undefined);
    this.waiting.get(id)?.resolve(JSON.parse(reply));
  }

  /** @param {unknown} [cause] */
  stop(cause) {
    const end = (/** @type {Thread} */ thread) => Object.assign(thread, { onmessage: null, onerror: null }).terminate();
    this.thread?.then(end).catch(() => {});
    this.thread = undefined;
    const error = Object.assign(new Stopped("The engine stopped before it had answered."), { cause });
    for (const { reject } of this.waiting.values()) reject(error);
  }
}
