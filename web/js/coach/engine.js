/** The one way to ask the Go engine. */

import { hasConditions, withJudge } from "../game/conditions.js";
import { away, Refusal } from "../game/errors.js";
import { t, told } from "../game/language.js";
import { transport } from "./transport.js";

/** @import { Agenda, Answer, Options } from "../game/agenda.js" */
/** @import { Game } from "../game/game.js" */
/** @import { State } from "../game/state.js" */
/** @import { Replies } from "../game/types.js" */

/** The engine gives up a search after this many seconds, and replies with what it has. */
export const SEARCH_SECONDS = 15;
/** A review or a proof of the fewest moves gets longer, since a slow phone needs that. */
export const PROOF_SECONDS = 60;
/** These are the fields of a request that has no answer short of its whole one, so that giving up helps nobody. */
export const UNHURRIED = { timeout: 600 };
/** Each further try that the player asks for gets this many times as long as the last. */
const GROWTH = 4;

/**
 * Asks the engine, and throws if it refuses or is away.
 * @template {keyof Replies} Op
 * @param {Op} op
 * @param {object} fields They may have a timeout of their own.
 * @param {AbortSignal} signal
 * @returns {Promise<Replies[Op]>}
 */
export async function ask(op, fields, signal) {
  signal.throwIfAborted();
  const timeout = "fewest" in fields ? PROOF_SECONDS : SEARCH_SECONDS;
  const reply = await transport.send({ timeout, ...fields, op }, signal);
  switch (reply.error?.code) {
    case undefined:
      return op === "describe" ? withJudge(reply) : reply;
    case "unavailable":
      throw away();
    case "busy":
      throw new Refusal(() => t("coach.busy"), "wait");
    case "internal":
      throw new Error(reply.error.message);
    case "too_large":
      throw new Refusal(() => t("refusal.tooLong"));
    default:
      throw new Refusal(() => told(reply.error.phrases));
  }
}

/**
 * Puts a question to the engine on a scene's agenda.
 * @template {keyof Replies} Op
 * @param {Agenda} agenda
 * @param {Op} op
 * @param {object} fields
 * @param {Options<Replies[Op]>} [options]
 * @returns {Answer<Replies[Op]>}
 */
export function consult(agenda, op, fields, options) {
  return agenda.wait(JSON.stringify([op, fields]), (signal) => ask(op, fields, signal), options);
}

/**
 * @param {Game} game
 * @returns {object} the fields of a request about the game's position. Conditions need its jumps too.
 */
export function fromHere(game) {
  if (hasConditions(game.rules.problem)) return { ...withMoves(game), only: "jumps" };
  const { vacate: _, ...problem } = game.rules.problem;
  return { ...problem, start: game.position };
}

/**
 * @param {Game} game
 * @returns {object} the game's problem and its jumps, as fields of a request
 */
export function withMoves(game) {
  return { ...game.rules.problem, moves: game.spelled, notation: "algebraic,top" };
}

/**
 * @param {State} state
 * @param {number} seconds the time for the first try
 * @returns {{timeout: number}} the field of a request that has the time for this one
 */
export function allowance({ retries }, seconds) {
  return { timeout: Math.min(seconds * GROWTH ** retries, 3600) };
}

/**
 * @param {{limit?: string} | undefined} reply
 * @returns {boolean}
 */
export function ranOutOfTime(reply) {
  return reply?.limit === "time";
}
