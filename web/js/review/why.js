/** What stands behind the review's "Why?": the arithmetic of a weighing, or else the best ending played out. */

import { paceOf } from "../coach/guide.js";
import { sleep } from "../game/agenda.js";
import { sentences, t } from "../game/language.js";
import { set } from "../game/state.js";
import { finishKind, holeName } from "../game/words.js";
import { button } from "../play/controls.js";
import { shown } from "../play/play.js";
import { moveTo } from "./timeline.js";

/** @import { Agenda } from "../game/agenda.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Finding } from "./review.js" */
/** @import { State } from "../game/state.js" */
/** @import { Reason, Review } from "../game/types.js" */

/**
 * @param {Review} review
 * @returns {boolean} whether there is more to say than the board shows after the losing jump
 */
export function hasProof({ reason, sign }) {
  return reason?.kind === "weighing" || (reason?.kind === "ending" && sign?.kind !== "misplaced");
}

/**
 * @param {State} state
 * @param {Review} review one that has a proof
 * @param {Agenda} agenda
 * @returns {Finding | undefined}
 */
export function showProof(state, { reason, lost_at }, agenda) {
  if (!reason || !lost_at) return undefined;
  const back = button(t("review.back"), (now) => ({ ...moveTo(now, lost_at - 1), why: false }));
  if (reason.kind === "weighing") return { ...weighing(state, reason, lost_at), buttons: [back] };

  // If a win leaves several pegs, then leaving fewer is no better.
  if ((state.game.rules.finish?.length ?? 1) > 1) {
    const text = sentences(t("review.noSimpleReason"), t("review.unreachable", { jump: lost_at }));
    return { text, buttons: [back] };
  }
  const left = { jump: lost_at, count: reason.holes.length };
  const place = finishKind(state) === "centre" ? "centre" : "ring";
  const kind = left.count === 1 ? place : "pegs";
  const playOut = (/** @type {State} */ now) => ({
    ...moveTo(now, lost_at),
    aside: now.game
      .seek(lost_at)
      .replay(reason.line ?? [])
      .seek(lost_at),
  });
  const buttons = [back, button(t("review.playOut"), playOut)];
  if (state.aside) return { ...bestEnding(state, state.aside, t(`review.evenBest.${kind}`, left), agenda), buttons };
  const text = sentences(t("review.noSimpleReason"), t(`review.bestLeaves.${kind}`, left));
  return { text, buttons };
}

/**
 * Adds up the weights of the pegs on the board, wherever the timeline stands.
 * @param {State} state
 * @param {Reason} reason
 * @param {number} lostAt
 * @returns {Finding}
 */
function weighing(state, { weights: named = {}, needed = 0 }, lostAt) {
  const here = shown(state);
  const entries = Object.entries(named).filter(([, weight]) => weight !== 0);
  const weights = Object.fromEntries(entries.map(([name, weight]) => [here.hole(name), weight]));
  const points = (/** @type {Game} */ game) => [...game.pegs].map((hole) => weights[hole] ?? 0);
  const total = (/** @type {Game} */ game) => signed(points(game).reduce((sum, weight) => sum + weight, 0));
  const [yellow = 0, pink = 0] = [1, -1].map((weight) => points(here).filter((other) => other === weight).length);

  let sum = t("weighing.sum", { total: total(here) });
  if (entries.every(([, weight]) => weight === 1)) sum = t("weighing.yellow", { yellow });
  else if (entries.every(([, weight]) => Math.abs(weight) === 1)) {
    sum = t("weighing.colours", { yellow, pink, total: total(here) });
  }
  const fall = here.at === lostAt ? t("weighing.before", { jump: lostAt, total: total(here.seek(lostAt - 1)) }) : "";
  const numbers = entries.map(([name, weight]) => `${holeName(state, here.hole(name))}: ${weight}`);
  return {
    text: sentences(sum, t("weighing.needed", { needed: signed(needed) }), fall),
    weights,
    spoken: t("weighing.spoken", { numbers }),
  };
}

/**
 * Plays out one of the best endings beside the game. It marks no peg, since another ending may leave others.
 * @param {State} state
 * @param {Game} aside
 * @param {string} conclusion
 * @param {Agenda} agenda
 * @returns {Finding}
 */
function bestEnding(state, aside, conclusion, agenda) {
  const jump = aside.line[aside.at];
  if (jump) {
    const onward = set({ aside: aside.seek(aside.at + 1), motion: { kind: "jump", jump } });
    agenda.wait(`ending ${aside.at}`, () => sleep(paceOf(state)), { quiet: true, apply: onward });
  }
  const text = jump ? t("review.aBestWay") : conclusion;
  const takeover = { pegs: [...aside.pegs], finish: aside.rules.finish ?? [], tap: (/** @type {State} */ now) => now };
  return { text, takeover };
}

/**
 * @param {number} points
 * @returns {string} the number, with a proper minus sign if it is negative
 */
function signed(points) {
  return String(points).replace("-", "−");
}
