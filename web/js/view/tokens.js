/** The marked pegs and the peg on watch. Each has a colour and a letter, and so has the ring in which it must end. */

import { h } from "../../vendor/preact.js";
import { t } from "../game/language.js";

/** @import { Child } from "../../vendor/preact.js" */
/** @import { Scene } from "../play/scene.js" */
/** @import { Rules, Token } from "../game/types.js" */

/**
 * @param {Token[]} tokens
 * @param {(token: Token) => number} holeOf
 * @returns {Pick<Scene, "tokens" | "lettered">}
 */
export function tokenMarks(tokens, holeOf) {
  /** @type {NonNullable<Scene["lettered"]>} */
  const lettered = {};
  for (const token of tokens) {
    const words = t(token.watch ? "board.onWatch" : "board.marked", { letter: token.letter });
    lettered[holeOf(token)] = { words, marble: { "data-letter": token.letter, "data-colour": token.colour } };
  }
  for (const { letter, last } of tokens) {
    if (last === null) continue;
    const words = [lettered[last]?.words, t("board.endsHere", { letter })].filter(Boolean).join(", ");
    lettered[last] = { ...lettered[last], words };
  }
  return { tokens, lettered };
}

/**
 * @param {Rules} rules
 * @param {Scene} scene
 * @returns {{under: Child, over: Child}} the rings, and their letters
 */
export function destinationViews({ holes }, { tokens = [] }) {
  const places = tokens.flatMap(({ letter, colour, last }) => {
    const hole = holes[last ?? -1];
    return hole ? [{ ...hole, letter, props: { class: "destination", "data-colour": colour } }] : [];
  });
  return {
    under: places.map(({ x, y, props }) => h("circle", { ...props, cx: x, cy: y, r: 0.47 })),
    over: places.map(({ x, y, letter, props }) =>
      h(
        "g",
        { ...props, transform: `translate(${x - 0.38} ${y + 0.38})` },
        h("circle", { r: 0.2 }),
        h("text", { y: 0.1 }, letter),
      ),
    ),
  };
}
