/** The review of a game that has ended. Its timeline only changes what the board shows, and not the game. */
import { h } from "../../vendor/preact.js";
import { meanwhile, sleep } from "../game/agenda.js";
import { set, update } from "../game/state.js";
import { finishWords, holeName, jumpName, labelsOf, plural } from "../game/words.js";
import { button, PRIMARY } from "../play/controls.js";
import { shown, stayHere } from "../play/play.js";
import { markAll } from "../play/scene.js";
import { consult, PROOF_SECONDS, withMoves } from "./engine.js";
import { paceOf } from "./guide.js";
import { allowance, ranOutOfTime, tryLonger } from "./longer.js";
import { showReason } from "./reasons.js";

/** @import { VNode } from "../../vendor/preact.js" */
/** @import { Agenda } from "../game/agenda.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Advice } from "./hints.js" */
/** @import { Arrow, Scene } from "../play/scene.js" */
/** @import { State } from "../game/state.js" */
/** @import { Reason, Review } from "../game/types.js" */

/** More holes than this are pointed at and not listed. */
const MAX_NAMED = 2;

/**
 * @param {State} state
 * @param {Agenda} agenda
 * @returns {Scene}
 */
export function reviewScene(state, agenda) {
  const { game, aside } = state;
  const request = { ...withMoves(game), ...allowance(state, PROOF_SECONDS) };
  const answer = consult(agenda, "analyze", request, {
    // The timeline opens at the jump that lost, unless the player has already moved it.
    apply: (now, { review }) => (review?.lost_at && now.review?.at === null ? moveTo(now, review.lost_at - 1) : now),
  });
  const review = answer.value?.review;
  const lostAt = review?.lost_at ?? 0;
  const isLate = !review && ranOutOfTime(answer.value);
  let waiting = answer.value ? "This game is too large to review here." : meanwhile(answer);
  if (isLate) waiting = "Time ran out before the review was ready.";
  let shows = review ? findings(state, review) : { text: waiting };
  if (aside && review?.reason) shows = bestEnding(state, aside, lostAt, review.reason, agenda);
  const { text, ...marks } = shows;

  const toLosingJump = (/** @type {State} */ now) => moveTo(now, lostAt - 1);
  const line = review?.reason?.line ?? [];
  const playOut = (/** @type {State} */ now) => ({
    ...moveTo(now, lostAt),
    aside: game.seek(lostAt).replay(line).seek(lostAt),
  });
  const buttons = [
    isLate && tryLonger(PRIMARY),
    !(game.solved || isLate) &&
      button("Take me back there", lostAt > 0 ? (now) => stayHere(toLosingJump(now)) : undefined, PRIMARY),
    line.length > 0 && (aside ? button("Back", toLosingJump) : button("Play it out", playOut)),
    button(
      line.length > 0 ? "Close" : "Close review",
      set({ review: undefined, aside: undefined, selected: -1, motion: undefined }),
      { "aria-label": "Close review" },
    ),
  ];
  const card = { name: "review", text, extra: timeline(state, review), buttons };
  return { card, helps: lostAt > 0, ringsFinish: game.misplaced, ...marks };
}

/**
 * @param {State} state
 * @param {number} at
 * @returns {State}
 */
function moveTo(state, at) {
  return { ...state, review: { at }, aside: undefined, selected: -1, motion: undefined };
}

/**
 * Says only what the board can show at the timeline's place.
 * @param {State} state
 * @param {Review} review
 * @returns {Advice}
 */
function findings(state, review) {
  const { lost_at, choices, stranded = [], stranded_at = 0 } = review;
  const { at } = shown(state);
  const { legal, keeping = null } = choices[at] ?? {};
  const narrowness = keeping === null ? "" : `Here ${keeping} of ${plural(legal ?? 0, "jump")} would keep the win.`;
  const key = "The lower a bar, the narrower the path.";
  if (lost_at === null) return { text: `No jump lost this game. ${narrowness || "Well played."} ${key}` };
  if (at < lost_at - 1) return { text: `The game could be won until jump ${lost_at}. ${narrowness} ${key}` };
  if (lost_at > 0 && at <= lost_at) return losingJump(state, review, lost_at);

  const loss = lost_at
    ? `Jump ${lost_at} lost the game: after it, no way of playing could win.`
    : "This game could not be won from the start.";
  const pegs = stranded.map((name) => state.game.hole(name));
  if (pegs.length === 0 || at < stranded_at) return { text: loss };
  const names = pegs.map((hole) => holeName(state, hole)).join(" or ");
  const pointed = pegs.length === 1 ? "the ringed peg" : "the ringed pegs";
  const when = stranded_at > 0 ? `After jump ${stranded_at}, nothing` : "Nothing";
  return {
    text: `${loss} ${when} could reach ${labelsOf(state) && pegs.length <= MAX_NAMED ? names : pointed}.`,
    marks: markAll(pegs, "stranded"),
    spoken: `Stranded: ${names}.`,
  };
}

/**
 * Shows the losing jump and its reason, on the board just before it or just after.
 * @param {State} state
 * @param {Review} review
 * @param {number} lostAt
 * @returns {Advice}
 */
function losingJump(state, { better, reason }, lostAt) {
  const here = shown(state);
  const fatal = here.at < lostAt ? state.game.line[lostAt - 1] : undefined;
  let why = reason ? showReason(state, reason, fatal) : { text: "however well it goes." };
  if (state.game.seek(lostAt).misplaced) {
    const pegs = state.game.rules.finish?.length === 1 ? "the last peg" : "the last pegs";
    why = { text: `as ${pegs} had to end in ${finishWords(state)}.`, ringsFinish: true };
  }
  if (!fatal || !better) return { ...why, text: `Jump ${lostAt} lost the game: now no play wins, ${why.text}` };
  const rescue = here.named(better);
  /** @type {Arrow[]} */
  const arrows = [
    { jump: fatal, kind: "loses" },
    { jump: rescue, kind: "keeps" },
  ];
  return {
    ...why,
    text: `Jump ${lostAt} (✗) lost the game: after it no play wins, ${why.text} ✓ was better.`,
    arrows,
    spoken: `${jumpName(state, fatal)} lost, and ${jumpName(state, rescue)} keeps the win. ${why.spoken ?? ""}`,
  };
}

/**
 * Plays out the best ending beside the game, with the rings following their pegs.
 * @param {State} state
 * @param {Game} aside
 * @param {number} lostAt
 * @param {Reason} reason
 * @param {Agenda} agenda
 * @returns {Advice}
 */
function bestEnding(state, aside, lostAt, reason, agenda) {
  const jump = aside.line[aside.at];
  if (jump) {
    const onward = set({ aside: aside.seek(aside.at + 1), motion: { kind: "jump", jump } });
    agenda.wait(`ending ${aside.at}`, () => sleep(paceOf(state)), { quiet: true, apply: onward });
  }
  let pegs = reason.holes.map((name) => aside.hole(name));
  for (const [from, , to] of aside.jumps.slice(lostAt)) pegs = pegs.map((hole) => (hole === from ? to : hole));
  const left = pegs.length === 1 ? `one peg is left, but not in ${finishWords(state)}` : `${pegs.length} pegs are left`;
  const text = jump
    ? `This is the best play after jump ${lostAt}. Watch the rings.`
    : `Even with the best play after jump ${lostAt}, ${left}.`;
  const takeover = { pegs: [...aside.pegs], finish: aside.rules.finish ?? [], tap: (/** @type {State} */ now) => now };
  return { text, marks: markAll(pegs, "behind"), takeover };
}

/**
 * @param {State} state
 * @param {Review | undefined} review
 * @returns {VNode} a slider over a bar for each jump, as high as the share of jumps that kept the win there
 */
function timeline(state, review) {
  const { game } = state;
  const lostAt = review ? (review.lost_at ?? game.at + 1) : 0;
  const bars = game.jumps.map((_, i) => {
    const { legal = 1, keeping = null } = review?.choices[i] ?? {};
    const kind = ["won", "fatal", "after"][Math.sign(i + 1 - lostAt) + 1];
    const share = keeping === null ? undefined : keeping / legal;
    return h("span", {
      class: kind,
      style: { "--share": share },
      "data-unsettled": share === undefined ? "" : undefined,
    });
  });
  const at = state.review?.at ?? game.at;
  const onInput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    const place = target.valueAsNumber;
    update((now) => moveTo(now, place));
  };
  const words = { "aria-label": "Timeline", "aria-valuetext": `${at} of ${game.at} jumps made` };
  return h(
    "div",
    { class: "timeline" },
    h("div", null, bars),
    h("input", { type: "range", min: 0, max: game.at, value: at, onInput, ...words }),
  );
}
