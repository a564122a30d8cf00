/** What a scene draws on the board, under the pegs and over them. */

import { follow } from "../game/conditions.js";
import { shown } from "../play/play.js";
import { arrowView } from "./arrows.js";
import { discsView, pointsView, shadingView } from "./shading.js";
import { destinationViews, tokenMarks } from "./tokens.js";

/** @import { Extras, Scene } from "../play/scene.js" */
/** @import { State } from "../game/state.js" */

/** @type {Extras["layers"]} These are all that the element needs. */
export function hintLayers(game, scene) {
  const arrows = (scene.arrows ?? []).map((arrow) => arrowView(game.rules, arrow));
  const { under, over } = destinationViews(game.rules, scene);
  return { under: [shadingView(game.rules, scene), under], over: [over, arrows] };
}

/** @type {Extras["layers"]} The page also shows the points of a weighing. */
export function layers(game, scene) {
  const { under, over } = hintLayers(game, scene);
  return { under: [discsView(game.rules, scene), under], over: [over, pointsView(game, scene)] };
}

/**
 * @param {State} state
 * @returns {Pick<Scene, "tokens" | "lettered">} the lettered pegs of the game that is shown
 */
export function tokensOf(state) {
  const game = shown(state);
  return tokenMarks(state.loading ? [] : (game.rules.tokens ?? []), (token) => follow(game, token));
}
