/** Marks on the holes of a scene. */

/** @import { Mark, Scene } from "./scene.js" */

/**
 * @param {number[]} holes
 * @param {Mark} mark
 * @returns {Scene["marks"]}
 */
export function markAll(holes, mark) {
  return Object.fromEntries(holes.map((hole) => [hole, mark]));
}
