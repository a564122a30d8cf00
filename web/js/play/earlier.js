/** The games that the one on the board has replaced, and which of them to forget when there are too many. */

/** @import { Game } from "../game/game.js" */

/** This many are kept for each address. An import may bring more, and the list then stays that long. */
const MAX_EARLIER = 20;
/** A game that has no more jumps of its own than this is a slight variation of another. */
export const SLIGHT = 3;

/**
 * @param {Game} game
 * @param {Game} other
 * @returns {number} how many jumps the game has after it has parted from the other
 */
export function jumpsBeyond(game, other) {
  const parting = game.line.findIndex((jump, i) => jump !== other.line[i]);
  return parting < 0 ? 0 : game.line.length - parting;
}

/**
 * Slight variations are forgotten first, so that exploring with Undo cannot push a whole game out.
 * @param {readonly Game[]} earlier
 * @param {Game} replaced It goes first in the list, if it has any jump.
 * @param {Game} current It is now on the board, and leaves the list if it came from there.
 * @returns {Game[]}
 */
export function keepEarlier(earlier, replaced, current) {
  const others = earlier.filter((game) => game !== current);
  if (replaced.line.length === 0) return others;
  const isSame = (/** @type {Game} */ game) =>
    String(game.line) === String(replaced.line) && game.helped === replaced.helped;
  const all = [replaced, ...others.filter((game) => !isSame(game))];
  if (all.length <= Math.max(MAX_EARLIER, earlier.length)) return all;

  const isSlight = (/** @type {Game} */ game) =>
    !game.solved && [current, ...all].some((other) => other !== game && jumpsBeyond(game, other) <= SLIGHT);
  // The card may offer the latest back, so that one always stays.
  const oldestFirst = all.slice(1).reverse();
  const forgotten = oldestFirst.find(isSlight) ?? oldestFirst[0];
  return all.filter((game) => game !== forgotten);
}
