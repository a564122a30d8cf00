/**
 * The review of a game that has ended. It stops at the jump that lost, and then where the loss could
 * be seen. Its timeline only changes what the board shows, and not the game.
 */

import { allowance, ask, PROOF_SECONDS, ranOutOfTime, withMoves } from "../coach/engine.js";
import { tryLonger } from "../coach/longer.js";
import { shapeMarks } from "../coach/plans.js";
import { meanwhile } from "../game/agenda.js";
import { faultOf } from "../game/conditions.js";
import { sentences, t } from "../game/language.js";
import { set } from "../game/state.js";
import { finishKind, jumpName } from "../game/words.js";
import { button, PRIMARY } from "../play/controls.js";
import { shown } from "../play/play.js";
import { findDeparture, showDeparture } from "./departure.js";
import { beginExercise, verdictArrows } from "./exercise.js";
import { showSign, showStranded } from "./signs.js";
import { moveTo, timeline } from "./timeline.js";
import { hasProof, showProof } from "./why.js";

/** @import { Child } from "../../vendor/preact.js" */
/** @import { Agenda } from "../game/agenda.js" */
/** @import { Departure } from "./departure.js" */
/** @import { Scene } from "../play/scene.js" */
/** @import { State } from "../game/state.js" */
/** @import { Review } from "../game/types.js" */

/** @typedef {Omit<Scene, "card"> & {text: Child, buttons?: Child[]}} Finding */

/** @typedef {Review & {departure?: Departure}} Findings */

/**
 * @param {State} state
 * @param {Agenda} agenda
 * @returns {Scene}
 */
export function reviewScene(state, agenda) {
  const { game, mode } = state;
  const request = { ...withMoves(game), ...allowance(state, PROOF_SECONDS) };
  const work = async (/** @type {AbortSignal} */ signal) => {
    const { review, limit } = await ask("analyze", request, signal);
    const departure = review?.lost_at ? await findDeparture(game, mode.stages ?? [], signal) : undefined;
    return { review: review && { ...review, departure }, limit };
  };
  const answer = agenda.wait(JSON.stringify(["review", request]), work, {
    // The timeline opens at the first stop, unless the player has already moved it.
    apply: (now, { review }) => {
      const [first] = stopsOf(review);
      return first !== undefined && now.review?.at === null ? moveTo(now, first) : now;
    },
  });
  const review = answer.value?.review;
  const lostAt = review?.lost_at ?? 0;
  const isLate = ranOutOfTime(answer.value) && (!review || (lostAt > 0 && !review.sign && !game.ruling));
  let waiting = answer.value ? t("review.tooLarge") : meanwhile(answer);
  if (isLate) waiting = t("review.late");
  const proof = review && hasProof(review) && state.why && showProof(state, review, agenda);
  /** @type {Finding} */
  const { text, buttons: own, ...marks } = proof || (review ? findings(state, review) : { text: waiting });

  const stops = stopsOf(review);
  const later = stops.find((at) => at > shown(state).at);
  const toNextStop = (/** @type {State} */ now) => moveTo(now, later ?? stops[0] ?? 0);
  const next =
    later === undefined ? button(t("review.back"), toNextStop) : button(t("review.next"), toNextStop, PRIMARY);
  const leads = own || (later !== undefined && stops.length > 1);
  const takeBack = review && lostAt > 0 ? beginExercise(review, lostAt - 1) : undefined;
  const close = set({ review: undefined, aside: undefined, selected: -1, motion: undefined });
  const buttons = [
    isLate && tryLonger(PRIMARY),
    own ?? (stops.length > 1 && next),
    !(game.solved || isLate || own?.[1]) && button(t("review.takeBack"), takeBack, leads ? {} : PRIMARY),
    button(t("play.close"), close, { "aria-label": t("review.closeSpoken") }),
  ];
  const askWhy = (/** @type {State} */ now) => ({ ...moveTo(now, lostAt), why: true });
  const extra = [
    timeline(state, review),
    review && hasProof(review) && button(t("review.why"), askWhy, { class: "plain" }),
  ];
  return { card: { name: "review", text, extra, buttons }, helps: lostAt > 0, ringsFinish: game.misplaced, ...marks };
}

/**
 * @param {Findings | undefined} review
 * @returns {number[]} the places on the timeline that have something to teach, in order
 */
function stopsOf(review) {
  const { lost_at, sign, departure, stranded = [], stranded_at = 0 } = review ?? {};
  if (!lost_at) return [];
  // A peg that is stranded later is part of the same story only if it lies where the sign pointed.
  const follows = sign?.kind !== "stranded" && stranded.some((hole) => sign?.holes.includes(hole));
  const signs = sign ? [sign.at, Math.max(sign.at, follows ? stranded_at : 0)] : [];
  return [...new Set([Math.min(departure?.jump ?? lost_at, lost_at) - 1, lost_at - 1, ...signs])];
}

/**
 * Says only what the board can show at the timeline's place.
 * @param {State} state
 * @param {Findings} review
 * @returns {Finding}
 */
function findings(state, review) {
  const { lost_at, choices, sign, departure, stranded = [], stranded_at = 0 } = review;
  const { at } = shown(state);
  const { legal, keeping = null } = choices[at] ?? {};
  const narrowness = keeping === null ? "" : t("review.narrowness", { keeping, count: legal ?? 0 });
  const key = t("review.bars");
  if (lost_at === null) return { text: sentences(t("review.noneLost"), narrowness || t("review.wellPlayed"), key) };
  if (at === lost_at - 1) return losingJump(state, review, lost_at);
  if (departure && at === departure.jump - 1) return showDeparture(state, departure);
  if (at < lost_at) return { text: sentences(t("review.until", { jump: lost_at }), narrowness, key) };

  // Pegs that were stranded after the sign are plainer still, and take its place from then on.
  const hasStranded = stranded.length > 0 && at >= stranded_at;
  if (hasStranded && (!sign || stranded_at > sign.at)) return showStranded(state, stranded, stranded_at, lost_at);
  if (sign && at >= sign.at) return showSign(state, sign);
  if (lost_at === 0) return { text: t("review.hopeless") };
  const loss = t("review.afterLoss", { jump: lost_at });
  return { text: sentences(loss, sign && t("review.stillHidden")) };
}

/**
 * Shows the jump that lost and all that would not have, on the board just before it.
 * @param {State} state
 * @param {Findings} review
 * @param {number} lostAt
 * @returns {Finding}
 */
function losingJump(state, { instead, better, sign, reason, departure }, lostAt) {
  const here = shown(state);
  const fatal = state.game.line.slice(lostAt - 1, lostAt);
  const keeping = instead.map((name) => here.named(name));
  const left = departure?.jump === lostAt ? departure : undefined;
  let what = "review.lost";
  if (left) what = left.part ? "review.leftPartAndLost" : "review.leftAndLost";
  let rescue = t(keeping.length > 1 ? "review.anyKeeps" : "review.oneKeeps");
  if (keeping.length === 0) rescue = t("review.alreadyWon");
  let remark = sign?.plain ? t("review.plain") : t("review.hidden");
  if (!sign) remark = reason ? t("review.hidden") : t("review.noReason");
  remark = faultOf(state.game.seek(lostAt)) || remark;
  if (sign && sign.at > lostAt && !left) remark = t("review.showsBy", { jump: sign.at });
  if (state.game.seek(lostAt).misplaced) remark = t(`play.misplaced.${finishKind(state)}`);
  const [[loser = ""] = [], jumps = []] = [fatal, keeping].map((some) => some.map((jump) => jumpName(state, jump)));
  return {
    text: sentences(t(what, { jump: lostAt, part: left?.part ?? 0 }), rescue, remark),
    ...shapeMarks(left?.shape),
    arrows: verdictArrows(keeping, fatal, keeping[instead.indexOf(better ?? "")]),
    spoken: sentences(t("review.lostSpoken", { jump: loser }), jumps.length > 0 && t("coach.theseKeep", { jumps })),
  };
}
