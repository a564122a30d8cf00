/**
 * The one rule about double taps: a run of quick taps on one spot presses only once.
 *
 * After a press, the spot is shielded until the finger has paused. A control that is meant to be
 * pressed again and again, such as a hole, Undo or Step, says so with `data-repeats`. It raises the
 * shield only if it leaves the screen, so that no extra press lands on whatever takes its place.
 *
 * A tap is judged by when it was made, since a slow phone may handle it much later. The shield is
 * also something to hit, drawn by style.css, so a script that waits until its target can be clicked
 * loses no click.
 */

/** A tap within this many milliseconds of the last belongs to the same run. */
const PAUSE = 450;
/** The shield reaches this many pixels each way. */
const REACH = 32;
const CONTROLS = 'a, button, summary, [type="checkbox"], [type="radio"]';

/**
 * @typedef {object} Run
 * @property {number} x
 * @property {number} y
 * @property {number} time The last of its taps ended then.
 * @property {Element | null} control Its first tap pressed this.
 * @property {boolean} shielded
 */

/** @type {Run} */
let run = { x: 0, y: 0, time: Number.NEGATIVE_INFINITY, control: null, shielded: false };
/** This is set from a pointer's going down on the shield until the next goes down. */
let isIgnoring = false;
/** This is 0 once the finger has paused. */
let timer = 0;

/** Shows the shield, if the run has one, until the finger has paused. */
function awaitPause() {
  const root = document.documentElement;
  root.toggleAttribute("data-shielded", run.shielded);
  if (run.shielded) {
    root.style.setProperty("--shield-left", `${run.x - REACH}px`);
    root.style.setProperty("--shield-top", `${run.y - REACH}px`);
    root.style.setProperty("--shield-size", `${2 * REACH}px`);
  }
  clearTimeout(timer);
  timer = setTimeout(() => {
    timer = 0;
    root.removeAttribute("data-shielded");
  }, PAUSE);
}

function raise() {
  run.shielded = true;
  awaitPause();
}

/**
 * @param {Event} event
 * @returns {Element | null}
 */
function controlOf({ target }) {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  const distance = Math.max(Math.abs(event.clientX - run.x), Math.abs(event.clientY - run.y));
  isIgnoring = run.shielded && distance < REACH && event.timeStamp - run.time < PAUSE;
  // Without its default, the pointer selects no word and takes no focus.
  if (isIgnoring) ignore(event);
}

/** @param {PointerEvent} event */
function onPointerUp(event) {
  const { clientX: x, clientY: y, timeStamp: time } = event;
  run = isIgnoring ? { ...run, time } : { x, y, time, control: controlOf(event), shielded: false };
  awaitPause();
}

/**
 * A touch's click comes after its pointer has lifted, so only the click may raise the shield.
 * @param {MouseEvent} event
 */
function onClick(event) {
  // Keys and screen readers click without a pointer.
  const isOfTheRun = event.timeStamp - run.time < PAUSE;
  if (isOfTheRun && isIgnoring && event.detail > 0) ignore(event);
  else if (isOfTheRun && controlOf(event)?.hasAttribute("data-repeats") === false) raise();
}

export function guardAgainstDoubleTaps() {
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("pointerup", onPointerUp, true);
  addEventListener("click", onClick, true);
}

/** This is called after each drawing. */
export function shieldIfControlHasGone() {
  if (timer && !run.shielded && run.control?.isConnected === false) raise();
}
