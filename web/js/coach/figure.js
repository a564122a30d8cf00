/** A proof's colouring or weights, drawn on the board with the pegs of the start. */

import { h } from "../../vendor/preact.js";
import { t } from "../game/language.js";
import { outline, plateOf } from "../view/plate.js";

/** @import { VNode } from "../../vendor/preact.js" */
/** @import { Rules } from "../game/types.js" */

/** The wood reaches this far beyond the holes. */
const MARGIN = 0.75;

/**
 * @param {string | number | undefined} value
 * @returns {string} the class that gives a hole its colour
 */
function tintOf(value) {
  if (typeof value === "number") return ["loss", "none", "gain"][Math.sign(value) + 1] ?? "none";
  return value ? `colour-${value.toLowerCase()}` : "none";
}

/**
 * Each hole also has its letter or number, so that no reader depends on telling colours apart.
 * @param {Rules} rules
 * @param {string} title
 * @param {Record<string, string | number>} values
 * @param {boolean} named whether the holes show their names too
 * @returns {VNode}
 */
export function proofFigure(rules, title, values, named) {
  // A hole may have any name, even one that every object has.
  const byName = new Map(Object.entries(values));
  const holes = rules.holes.map(({ name, x, y }, hole) => {
    const hasPeg = rules.start.includes(hole);
    return h(
      "g",
      { class: `${tintOf(byName.get(name))} ${hasPeg ? "peg" : "empty"}`, transform: `translate(${x} ${y})` },
      h("circle", { r: hasPeg ? 0.43 : 0.36, class: "tint" }),
      rules.finish?.includes(hole) && h("circle", { r: 0.5, class: "finish" }),
      h("text", { y: named ? 0.05 : 0.14, "font-size": 0.4 }, byName.get(name) ?? ""),
      named && h("text", { y: 0.29, "font-size": 0.23 }, name),
    );
  });
  const label = `${title}: ${Object.entries(values).join("; ")}`;
  const picture = h(
    "svg",
    { viewBox: plateOf(rules).box.join(" "), role: "img", "aria-label": label },
    h("polygon", { points: outline(rules, MARGIN).join(" "), class: "wood" }),
    holes,
  );
  const key = t(rules.finish ? "why.keyWithFinish" : "why.key", { title });
  return h("figure", { class: "proof" }, picture, h("figcaption", { class: "soft" }, key));
}
