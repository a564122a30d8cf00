/** Taps, drags and keys on the board, and buttons that repeat while they are held. */

import { update } from "../game/state.js";
import { REPEATS } from "../play/controls.js";
import { select, shown, tap } from "../play/play.js";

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
 */
export function tapHole(hole, dropped = false) {
  update((state, { takeover }) => (takeover ? takeover.tap(state, hole) : tap(state, hole, dropped)));
}

/** @param {number} hole -1 for none */
function pickUp(hole) {
  update((state, { takeover }) => (takeover ? state : select(state, hole)));
}

/** @param {HTMLElement} board */
export function listenToBoard(board) {
  /** @type {(target: EventTarget | null) => number} */
  const holeAt = (target) => holesOf(board).findIndex((hole) => target instanceof Node && hole.contains(target));
  listenToPointers(board, holeAt);
  board.addEventListener("focusin", ({ target }) => update((state) => ({ ...state, cursor: holeAt(target) })));
  board.addEventListener("keydown", (event) => {
    const direction = ARROWS[event.key];
    if (event.key === "Escape") pickUp(-1);
    if (!direction || event.altKey || event.metaKey) return;
    event.preventDefault();
    update((state) => {
      holesOf(board)[nextHole(shown(state).rules.holes, holeAt(event.target), direction)]?.focus();
      return state;
    });
  });
}

/**
 * A peg follows the pointer without a new state for each pixel. Only lifting and dropping it are events.
 * @param {HTMLElement} board
 * @param {(target: EventTarget | null) => number} holeAt
 */
function listenToPointers(board, holeAt) {
  /** @type {{hole: number, pointer: number, x: number, y: number, carried?: HTMLElement} | undefined} */
  let grip;
  // A browser may withhold the click after a quick touch, so pointers do not wait for it.
  let actedAt = Number.NEGATIVE_INFINITY;

  const release = () => {
    grip?.carried?.classList.remove("dragged");
    grip?.carried?.style.removeProperty("translate");
    grip = undefined;
  };
  board.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    release();
    grip = { hole: holeAt(event.target), pointer: event.pointerId, x: event.pageX, y: event.pageY };
  });
  addEventListener("pointermove", (event) => {
    if (!grip || event.pointerId !== grip.pointer) return;
    const [dx, dy] = [event.pageX - grip.x, event.pageY - grip.y];
    const hole = holesOf(board)[grip.hole];
    if (!grip.carried && Math.hypot(dx, dy) > DRAG_DISTANCE) {
      if (hole?.dataset.state === "peg") pickUp(grip.hole);
      if (hole?.dataset.state === "selected") grip.carried = hole.querySelector("span") ?? undefined;
    }
    grip.carried?.classList.add("dragged");
    grip.carried?.style.setProperty("translate", `${dx}px ${dy}px`);
  });
  addEventListener("pointerup", (event) => {
    if (!grip || event.pointerId !== grip.pointer) return;
    const { hole, carried } = grip;
    actedAt = event.timeStamp;
    release();
    if (!carried) {
      if (hole >= 0 && hole === holeAt(event.target)) tapHole(hole);
      return;
    }
    const target = holesOf(board).findIndex((hole) => hole.dataset.state === "target" && isNear(hole, event));
    if (target >= 0) tapHole(target, true);
    else pickUp(-1);
  });
  addEventListener("pointercancel", release);
  board.addEventListener("click", (event) => {
    const hole = holeAt(event.target);
    // Keys and screen readers click without a pointer.
    if (hole >= 0 && (event.detail === 0 || event.timeStamp - actedAt > CLICK_DELAY)) tapHole(hole);
  });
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
