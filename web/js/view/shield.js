/**
 * The one rule about double taps: a second tap on the same spot presses nothing.
 *
 * After a press, an invisible shield covers the spot for a moment. A control that is meant to be
 * pressed again and again, such as a hole, Undo or Step, says so with `data-repeats`. It raises the
 * shield only if it leaves the screen, so that no extra press lands on whatever takes its place.
 *
 * The shield is something to hit, drawn by style.css, and not a filter on events. So a script that
 * waits until its target can be clicked loses no click.
 */

/** A second tap within this many milliseconds belongs to the first. */
const PAUSE = 450;
const CONTROLS = 'a, button, summary, [type="checkbox"], [type="radio"]';

/** @type {{x: number, y: number, control: Element | null} | undefined} It is forgotten after the pause. */
let press;
let timer = 0;

/** @param {boolean} raised */
function setShield(raised) {
  const root = document.documentElement;
  root.toggleAttribute("data-shielded", raised);
  if (!raised || !press) return;
  root.style.setProperty("--press-x", `${press.x}px`);
  root.style.setProperty("--press-y", `${press.y}px`);
}

function beginPause() {
  clearTimeout(timer);
  timer = setTimeout(() => {
    press = undefined;
    setShield(false);
  }, PAUSE);
}

/**
 * @param {Event} event
 * @returns {boolean} whether it has met the shield, which is a part of the body or of the open dialog
 */
function isShielded({ target }) {
  const isRaised = document.documentElement.hasAttribute("data-shielded");
  return isRaised && target instanceof Element && target.matches("body, dialog");
}

/**
 * @param {Event} event
 * @returns {Element | null}
 */
function controlOf({ target }) {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

/** @param {PointerEvent} event */
function notePress(event) {
  if (!isShielded(event)) {
    press = { x: event.clientX, y: event.clientY, control: controlOf(event) };
    setShield(false);
    beginPause();
  } else if (press?.control?.hasAttribute("data-repeats")) {
    // A finger that is tapping out a run of steps may go on for some time after the last.
    beginPause();
  }
}

export function guardAgainstDoubleTaps() {
  addEventListener("pointerup", notePress, true);
  // A touch's click comes after its pointer has lifted, and must not meet its own shield.
  const raise = (/** @type {Event} */ event) => {
    if (press && controlOf(event)?.hasAttribute("data-repeats") === false) setShield(true);
  };
  addEventListener("click", raise, true);
  // A double click on the shield would select a word, and take the focus away.
  addEventListener("mousedown", (event) => isShielded(event) && event.preventDefault());
}

/** This is called after each drawing. */
export function shieldIfControlHasGone() {
  if (press?.control?.isConnected === false) setShield(true);
}
