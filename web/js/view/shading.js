/** The shading of some holes: a patch under a shape, and the points of a weighing. */
import { h } from "../../vendor/preact.js";
import { distance } from "./arrows.js";

/** @import { Child } from "../../vendor/preact.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Scene } from "../play/scene.js" */
/** @import { Hole, Rules } from "../game/types.js" */

/**
 * @param {Rules} rules
 * @param {Pick<Scene, "patch">} scene
 * @returns {Child} what lies on the plate, under the pegs
 */
export function shadingView({ holes }, { patch }) {
  const points = (patch?.holes ?? []).flatMap((hole) => holes[hole] ?? []);
  const d = patchPath(points);
  return patch && [h("path", { d, class: "edge" }), h("path", { d, class: patch.kind })];
}

/**
 * @param {Rules} rules
 * @param {Pick<Scene, "weights">} scene
 * @returns {Child} the discs under the holes that have points
 */
export function discsView({ holes }, { weights = {} }) {
  return Object.entries(weights).map(([hole, weight]) => {
    const { x, y } = holes[Number(hole)] ?? {};
    return h("circle", { cx: x, cy: y, r: 0.49, class: weight > 0 ? "gain" : "loss" });
  });
}

/**
 * @param {Game} game
 * @param {Scene} scene
 * @returns {Child} the points, which colour the pegs. Those of empty holes are faint, as they do not count.
 */
export function pointsView({ rules: { holes }, pegs }, { weights = {} }) {
  return Object.entries(weights).map(([hole, weight]) => {
    const { x, y = 0 } = holes[Number(hole)] ?? {};
    const hasPeg = pegs.has(Number(hole));
    return [
      hasPeg && h("circle", { cx: x, cy: y, r: 0.4, class: weight > 0 ? "tint" : "tint minus" }),
      h("text", { x, y: y + 0.15, class: hasPeg ? "counted" : "faint" }, weight > 0 ? `+${weight}` : `−${-weight}`),
    ];
  });
}

/**
 * Drawn with a thick round pen, the path covers the holes and the gaps between neighbours.
 * @param {Hole[]} points
 * @returns {string}
 */
function patchPath(points) {
  /** @type {(a: Hole, b: Hole) => boolean} */
  const adjacent = (a, b) => distance(a, b) < 1.1;
  /** @type {(a: Hole, b: Hole) => boolean} The diagonals of a full square fill its middle. */
  const across = (a, b) => distance(a, b) < 1.5 && points.filter((c) => adjacent(a, c) && adjacent(b, c)).length > 1;
  const pairs = points.flatMap((a) => points.filter((b) => adjacent(a, b) || across(a, b)).map((b) => ({ a, b })));
  return pairs.map(({ a, b }) => `M${a.x} ${a.y}L${b.x} ${b.y}`).join("");
}
