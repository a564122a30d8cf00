import type { Refusal, Replies, Request } from "./requests.js";

export * from "./requests.js";

export interface Options {
  /** It stops the search, and the promise is rejected with its reason. A request's `timeout` gives a reply instead. */
  signal?: AbortSignal;
}

/** The engine has refused a request. A search that meets a limit is no error, but a reply with `limit` set. */
export class PegsolError extends Error {
  readonly code: Refusal["code"];
  readonly line?: number;
  readonly column?: number;
  readonly move?: number;
  readonly jump?: number;
  readonly phrases?: Refusal["phrases"];
}

/** Answers a line of `pegsol batch`. */
export function ask<Op extends keyof Replies>(request: Request & { op: Op }, options?: Options): Promise<Replies[Op]>;

/** Ends the worker and frees its memory. Requests that are waiting are rejected, and a later one starts it again. */
export function close(): void;
