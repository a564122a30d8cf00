/** Taps, drags and keys on the board, and buttons that repeat while they are held. */

import { set } from "../game/state.js";
import { REPEATS } from "../play/controls.js";
import { select, shown, step, tap } from "../play/play.js";

/** @import { Change, Update } from "../game/state.js" */
/** @import { Hole } from "../game/types.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** A pointer that moves further than this many pixels is dragging. */
const DRAG_DISTANCE = 10;
/** A click this many milliseconds after a pointer has acted belongs to that pointer. */
const CLICK_DELAY = 500;
/** A held button begins to repeat after the first of these milliseconds, and goes on at the second. */
const [HOLD_DELAY, HOLD_PACE] = [450, 110];

/**
 * @param {HTMLElement} board
 * @returns {HTMLElement[]} the holes, in the order of the rules
 */
export function holesOf(board) {
  return [...board.querySelectorAll("button")];
}

/**
 * @param {number} hole
 * @param {boolean} [dropped]
 * @returns {Change}
 */
export function tapHole(hole, dropped = false) {
  return (state, { takeover }) => (takeover ? takeover.tap(state, hole) : tap(state, hole, dropped));
}

/**
 * @param {number} hole -1 for none
 * @returns {Change}
 */
function pickUp(hole) {
  return (state, { takeover }) => (takeover ? state : select(state, hole));
}

/**
 * @param {1 | -1} direction
 * @returns {Change} Undo or Redo, of a jump or of whatever has taken the board over
 */
export function undoOrRedo(direction) {
  return (state, { takeover }) => {
    if (state.loading) return state;
    return takeover ? (takeover.step?.(state, direction) ?? state) : step(state, direction);
  };
}

/**
 * @param {KeyboardEvent} event
 * @returns {1 | -1 | undefined} Redo or Undo, if the keys ask for one
 */
export function directionOfKeys(event) {
  /** @type {Record<string, 1 | -1>} */
  const directions = { z: event.shiftKey ? 1 : -1, y: 1 };
  // A Russian, Arabic or Hindi keyboard has other letters on those keys.
  const key = /^[a-z]$/i.test(event.key) ? event.key : event.code.replace(/^Key/, "");
  return event.ctrlKey || event.metaKey ? directions[key.toLowerCase()] : undefined;
}

/**
 * @param {HTMLElement} board
 * @param {Event} event
 * @returns {number} the hole in which it happened, or -1
 */
function holeOf(board, { target }) {
  return holesOf(board).findIndex((hole) => target instanceof Node && hole.contains(target));
}

/**
 * @param {HTMLElement} board
 * @param {Update} update
 * @param {{signal?: AbortSignal}} [until]
 */
export function listenToBoard(board, update, until) {
  const onFocus = (/** @type {Event} */ event) => update(set({ cursor: holeOf(board, event) }));
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const [hole, direction] = [holeOf(board, event), ARROWS[event.key]];
    if (event.key === "Escape") update(pickUp(-1));
    if (!direction || event.altKey || event.metaKey) return;
    event.preventDefault();
    update((state) => {
      holesOf(board)[nextHole(shown(state).rules.holes, hole, direction)]?.focus();
      return state;
    });
  };
  listenToPointers(board, update, until);
  board.addEventListener("focusin", onFocus, until);
  board.addEventListener("keydown", onKey, until);
}

/**
 * A peg follows the pointer without a new state for each pixel. Only lifting and dropping it are events.
 * @param {HTMLElement} board
 * @param {Update} update
 * @param {{signal?: AbortSignal}} [until]
 */
function listenToPointers(board, update, until) {
  /** @type {{hole: number, pointer: number, x: number, y: number, carried?: HTMLElement} | undefined} */
  let grip;
  // A browser may withhold the click after a quick touch, so pointers do not wait for it.
  let actedAt = Number.NEGATIVE_INFINITY;

  const release = () => {
    grip?.carried?.classList.remove("dragged");
    grip?.carried?.style.removeProperty("translate");
    grip = undefined;
  };
  const onDown = (/** @type {PointerEvent} */ event) => {
    if (!event.isPrimary || event.button !== 0) return;
    release();
    grip = { hole: holeOf(board, event), pointer: event.pointerId, x: event.pageX, y: event.pageY };
  };
  const onMove = (/** @type {PointerEvent} */ event) => {
    if (!grip || event.pointerId !== grip.pointer) return;
    // A page round the element may have kept the lifting of the button to itself.
    if (event.pointerType === "mouse" && event.buttons === 0) return release();
    const [dx, dy] = [event.pageX - grip.x, event.pageY - grip.y];
    const hole = holesOf(board)[grip.hole];
    if (!grip.carried && Math.hypot(dx, dy) > DRAG_DISTANCE) {
      if (hole?.dataset.state === "peg") update(pickUp(grip.hole));
      if (hole?.dataset.state === "selected") grip.carried = hole.querySelector("span") ?? undefined;
    }
    grip.carried?.classList.add("dragged");
    grip.carried?.style.setProperty("translate", `${dx}px ${dy}px`);
  };
  const onUp = (/** @type {PointerEvent} */ event) => {
    if (!grip || event.pointerId !== grip.pointer) return;
    const { hole, carried } = grip;
    actedAt = event.timeStamp;
    release();
    if (!carried) {
      if (hole >= 0 && hole === holeOf(board, event)) update(tapHole(hole));
      return;
    }
    const target = holesOf(board).findIndex((hole) => hole.dataset.state === "target" && isNear(hole, event));
    if (target >= 0) update(tapHole(target, true));
    else update(pickUp(-1));
  };
  const onClick = (/** @type {MouseEvent} */ event) => {
    const hole = holeOf(board, event);
    // Keys and screen readers click without a pointer.
    if (hole >= 0 && (event.detail === 0 || event.timeStamp - actedAt > CLICK_DELAY)) update(tapHole(hole));
  };
  board.addEventListener("pointerdown", onDown, until);
  addEventListener("pointermove", onMove, until);
  // The window cannot see into a shadow root, so it hears only of a pointer that lifts outside the board.
  board.addEventListener("pointerup", onUp, until);
  addEventListener("pointerup", onUp, until);
  addEventListener("pointercancel", release, until);
  board.addEventListener("click", onClick, until);
}

/**
 * @param {HTMLElement} hole
 * @param {PointerEvent} event
 * @returns {boolean} whether a peg dropped there is meant for the hole
 */
function isNear(hole, { clientX, clientY }) {
  const { x, y, width } = hole.getBoundingClientRect();
  return Math.hypot(x + width / 2 - clientX, y + width / 2 - clientY) < 0.75 * width;
}

/**
 * @param {Hole[]} places
 * @param {number} hole
 * @param {[number, number]} direction
 * @returns {number} the nearest hole that way, or -1
 */
function nextHole(places, hole, [dx, dy]) {
  const { x: x0 = 0, y: y0 = 0 } = places[hole] ?? {};
  const costs = places.map(({ x, y }) => {
    const ahead = (x - x0) * dx + (y - y0) * dy;
    return ahead > 0.01 ? ahead + 3 * Math.abs((x - x0) * dy - (y - y0) * dx) : Number.POSITIVE_INFINITY;
  });
  const least = Math.min(...costs);
  return Number.isFinite(least) ? costs.indexOf(least) : -1;
}

/**
 * @param {() => void} act
 * @returns {Record<string, unknown>} the handlers of a button that acts once for a press, and again and again if held
 */
export function repeatWhileHeld(act) {
  let timer = 0;
  let repeated = false;
  const repeat = () => {
    repeated = true;
    act();
    timer = setTimeout(repeat, HOLD_PACE);
  };
  const stop = () => clearTimeout(timer);
  return {
    ...REPEATS,
    onPointerDown: (/** @type {PointerEvent} */ event) => {
      stop();
      repeated = false;
      if (event.button === 0) timer = setTimeout(repeat, HOLD_DELAY);
    },
    onPointerUp: stop,
    onPointerLeave: stop,
    onPointerCancel: stop,
    // The click that ends a hold is no further press, and a long touch must not open a menu.
    onClick: (/** @type {MouseEvent} */ event) => (repeated && event.detail > 0) || act(),
    onContextMenu: (/** @type {Event} */ event) => event.preventDefault(),
  };
}
