/** What could be seen of a loss: marks on the board, and a sentence that points at them. All of it is proved. */

import { h } from "../../vendor/preact.js";
import { sentences, t } from "../game/language.js";
import { finishKind, holeName } from "../game/words.js";
import { markAll } from "../play/marks.js";

/** @import { Finding } from "./review.js" */
/** @import { State } from "../game/state.js" */
/** @import { Sign } from "../game/types.js" */

/**
 * @param {State} state
 * @param {Pick<Sign, "kind" | "holes" | "at">} sign
 * @returns {Finding}
 */
function pointAt(state, { kind, holes: names, at: jump }) {
  const holes = names.map((name) => state.game.hole(name));
  const spoken = { holes: holes.map((hole) => holeName(state, hole)) };
  if (kind === "blocked") return { text: t("sign.blocked", { jump }) };
  if (kind === "misplaced") return { text: t(`sign.misplaced.${finishKind(state)}`, { jump }), ringsFinish: true };
  if (kind === "stranded") {
    const text = t(`sign.${jump > 0 ? "stranded" : "strandedAtStart"}.${holes.length === 1 ? "peg" : "pegs"}`, {
      jump,
    });
    return { text, marks: markAll(holes, "stranded"), spoken: t("sign.strandedSpoken", spoken) };
  }
  const patch = { holes, kind: /** @type {const} */ ("area") };
  return {
    text: t(`sign.shaded.${kind}`, { jump }),
    marks: markAll(holes, "area"),
    patch,
    spoken: t("sign.shadedSpoken", spoken),
  };
}

/**
 * @param {State} state
 * @param {Sign} sign
 * @returns {Finding}
 */
export function showSign(state, sign) {
  const { text, ...marks } = pointAt(state, sign);
  const lesson = h("a", { href: `#/lesson/${sign.lesson}/1/watch` }, t("sign.lesson"));
  return { ...marks, text: [sentences(text, t(sign.habit_code)), " ", lesson] };
}

/**
 * @param {State} state
 * @param {string[]} holes
 * @param {number} at
 * @param {number} lostAt
 * @returns {Finding} the pegs that were stranded later on
 */
export function showStranded(state, holes, at, lostAt) {
  const { text, ...marks } = pointAt(state, { kind: "stranded", holes, at });
  const lead = lostAt > 0 ? t("sign.led", { jump: lostAt }) : t("review.hopeless");
  return { ...marks, text: sentences(lead, text) };
}
