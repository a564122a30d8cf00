/** The events of play. Each takes a state and returns the next. */
import { Game } from "../game/game.js";
import { fingerprint, loadGame } from "../saves/saves.js";
import { loadSettings } from "../saves/store.js";
import { jumpsBeyond, keepEarlier, SLIGHT } from "./earlier.js";

/** @import { Change, Mode, State } from "../game/state.js" */
/** @import { Jump } from "../game/types.js" */

/** These parts of the state are about one position, and end with it. */
const NEW_POSITION = /** @type {const} */ ({
  selected: -1,
  landing: -1,
  motion: undefined,
  advice: "",
  review: undefined,
  aside: undefined,
  replaced: false,
  flash: "",
  notice: "",
});

/** These are about one game, and end with it. */
const NEW_GAME = /** @type {const} */ ({
  ...NEW_POSITION,
  panel: "",
  marking: false,
  outlook: false,
  plan: undefined,
  exercise: undefined,
  why: false,
  retries: 0,
});

/**
 * @param {Mode} mode
 * @param {Mode} classic
 * @returns {State} one that owes nothing to storage
 */
export function blankState(mode, classic) {
  const base = { address: "", loading: false, classic, mode, game: new Game(mode.rules), earlier: [] };
  return { ...base, ...NEW_GAME, cursor: mode.rules.holes.length >> 1, dialog: "", settings: {}, answers: new Map() };
}

/**
 * @param {Mode} classic
 * @returns {State} the state in which the page opens, before its address has been read
 */
export function firstState(classic) {
  return open({ ...blankState(classic, classic), settings: loadSettings() }, classic);
}

/**
 * Lays out a mode's game as it was left.
 * @param {State} state
 * @param {Mode} mode
 * @returns {State}
 */
export function open(state, mode) {
  const saved = loadGame(mode);
  const replaced = saved.game.line.length === 0 && saved.earlier.length > 0;
  const cursor = mode.rules.holes.length >> 1;
  /** @type {State} */
  const opened = { ...state, ...NEW_GAME, ...saved, replaced, cursor, mode, loading: false, guide: mode.guide };
  return mode.restore?.(opened) ?? { ...opened, draft: undefined };
}

/**
 * Catches up with what another tab, or an import, has stored.
 * @param {State} state
 * @returns {State}
 */
export function catchUp(state) {
  const { mode } = state;
  const next = { ...state, settings: loadSettings() };
  if (mode.restore || !mode.key) return mode.restore?.(next) ?? next;
  const saved = loadGame(mode);
  if (fingerprint(saved) === fingerprint(state)) {
    return { ...next, game: state.game.withTimes(saved.game.times), earlier: saved.earlier };
  }
  // Help that was on show here must not follow the player into a game begun over there.
  const fresh = saved.game.advised ? {} : { ...NEW_GAME, guide: mode.guide };
  return pause({ ...next, ...NEW_POSITION, ...fresh, ...saved, exercise: undefined });
}

/**
 * @param {State} state
 * @returns {Game} the game as the board shows it, which in a review is at the timeline's place
 */
export function shown({ game, review, aside }) {
  if (aside) return aside;
  return typeof review?.at === "number" ? game.seek(review.at) : game;
}

/**
 * Ends any review, and leaves the game at the position on the board.
 * @param {State} state
 * @returns {State}
 */
export function stayHere(state) {
  if (!state.review) return state;
  // A review that is slid to the start is no fresh beginning.
  const game = state.game.advised ? shown(state).withHelp() : shown(state);
  return { ...state, ...NEW_POSITION, game };
}

/**
 * @param {State} state
 * @returns {State}
 */
export function pause(state) {
  return state.guide?.running ? { ...state, guide: { ...state.guide, running: false } } : state;
}

/**
 * @param {string} dialog
 * @returns {Change}
 */
export function openDialog(dialog) {
  return (state) => ({ ...pause(state), dialog, flash: "", pasted: undefined });
}

/**
 * @param {State} state
 * @param {Jump} jump a legal one
 * @param {"jump" | "drop"} [kind] A peg that was dropped in its hole need not fly there.
 * @returns {State}
 */
export function makeJump(state, jump, kind = "jump") {
  const { game } = stayHere(state);
  const [next, now] = [game.play(jump), Date.now()];
  const played = next.withTimes({ began: next.times.began || now, last: now });
  // The jump replaces whatever Redo had, so the game that led there is kept. A mere try in an exercise is not.
  const { whole } = game;
  const lost = jumpsBeyond(whole, played);
  const isRepeated = lost === 0 && (!whole.ended || whole.helped === played.helped);
  const isTry = state.exercise?.at === game.at && game.line !== state.exercise.line;
  const earlier = isRepeated || isTry ? state.earlier : keepEarlier(state.earlier, whole, played);
  const replaced = lost > SLIGHT && jump !== whole.line[game.at];
  const after = { ...state, ...NEW_POSITION, ...moveOn(state, played), earlier, replaced, motion: { kind, jump } };
  return played.ended ? pause(after) : after;
}

/**
 * An exercise notes each jump that is tried, and ends when the game moves away from it.
 * @param {State} state
 * @param {Game} game the state's, one jump further on or back
 * @returns {Pick<State, "game" | "exercise">}
 */
function moveOn({ exercise }, game) {
  const jump = exercise && game.jumps[exercise.at];
  if (!exercise || game.at < exercise.at || game.at > exercise.at + 1) return { game, exercise: undefined };
  return { game, exercise: jump ? { ...exercise, tried: [...new Set([...exercise.tried, jump])] } : exercise };
}

/**
 * @param {State} state
 * @returns {Jump[]} the jumps of the selected peg
 */
export function choices(state) {
  return shown(state).legal.filter(([from]) => from === state.selected);
}

/**
 * @param {State} state
 * @param {number} hole -1 for none
 * @returns {State}
 */
export function select(state, hole) {
  return { ...pause(state), selected: shown(state).pegs.has(hole) ? hole : -1, landing: -1, motion: undefined };
}

/**
 * @param {State} state
 * @param {number} hole
 * @param {boolean} [dropped]
 * @returns {State}
 */
export function tap(state, hole, dropped = false) {
  const [jump, twin] = choices(state).filter(([, over, to]) => to === hole || (to === state.landing && over === hole));
  if (twin) return { ...state, landing: hole };
  if (jump) return makeJump(pause(state), jump, dropped ? "drop" : "jump");
  return select(state, hole === state.selected ? -1 : hole);
}

/**
 * Undoes or redoes one jump. In a review, that only moves along the timeline.
 * @param {State} state
 * @param {1 | -1} direction
 * @returns {State}
 */
export function step(state, direction) {
  const { at } = shown(state);
  const jump = state.game.line[direction > 0 ? at : at - 1];
  if (!jump || (state.review && at + direction > state.game.at)) return pause(state);
  /** @type {State} */
  const next = { ...pause(state), ...NEW_POSITION, motion: { kind: direction > 0 ? "jump" : "undo", jump } };
  if (state.review) return { ...next, review: { at: at + direction } };
  const moved = moveOn(state, state.game.seek(at + direction));
  if (moved.game.at > 0) return { ...next, ...moved };
  // The start is a fresh beginning, so help that was on show does not follow the player there.
  return { ...next, ...moved, marking: false, outlook: false, guide: state.mode.guide && next.guide };
}

/**
 * Puts another game on the board, and keeps the one that was there.
 * @param {State} state
 * @param {Game} game
 * @returns {State}
 */
export function replace(state, game) {
  const earlier = keepEarlier(state.earlier, state.game, game);
  const replaced = state.game.line.length > 0;
  return { ...state, ...NEW_GAME, game, earlier, replaced, guide: state.mode.guide, dialog: "" };
}

/**
 * @param {State} state
 * @returns {State}
 */
export function playAgain(state) {
  return replace(state, new Game(state.mode.rules));
}

/**
 * Opens the coach, or closes it. Marks that were asked for in an earlier game come back only once
 * this one has had help anyway, so that they cannot cost the Best unasked.
 * @param {State} state
 * @returns {State}
 */
export function toggleCoach(state) {
  const here = pause(stayHere(state));
  const panel = state.panel === "coach" ? "" : "coach";
  const marking = state.settings.overlay === "on" && here.game.advised;
  const guide = state.mode.guide && here.guide;
  return { ...here, panel, marking, guide, exercise: undefined, advice: "", flash: "", notice: "" };
}
