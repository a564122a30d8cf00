// A player uses the page through WebDriver as a person does, with a finger or a mouse.
import assert from "node:assert/strict";
import { Pointer } from "selenium-webdriver/lib/input.js";
import { jumpsOf } from "../../web/test/games.js";
import { noteErrors, PATIENCE } from "./launch.js";

// A condition is tried again after this many milliseconds.
const POLL = 30;

export const hole = (name) => `[data-hole="${name}"]`;
export const card = (name) => `[data-card="${name}"]`;

// This runs in the page. It returns the centre of the element whose text begins with some words, but only if a tap
// there would reach it. For a moment after a press, the page shields the spot against a double tap.
function reachableCentre(selector, words) {
  const scope = document.querySelector("dialog[open]") ?? document;
  const target = [...scope.querySelectorAll(selector)].find(({ textContent }) => textContent.startsWith(words));
  if (!target || target.getAttribute("aria-disabled") === "true") return null;
  target.scrollIntoView({ block: "nearest", behavior: "instant" });
  const box = target.getBoundingClientRect();
  const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
  return target.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

export class Player {
  constructor({ driver, pointer }) {
    this.driver = driver;
    this.pointer = new Pointer(pointer, pointer);
  }

  async open(url) {
    await this.driver.get(url);
    await this.evaluate(noteErrors);
  }

  async reload() {
    await this.driver.navigate().refresh();
    await this.evaluate(noteErrors);
  }

  // Returns the uncaught errors of the tab so far, one on each line.
  errors() {
    return this.evaluate(() => sessionStorage.getItem("errors") ?? "");
  }

  // Runs a function in the page, and returns its result.
  evaluate(script, ...args) {
    return this.driver.executeScript(script, ...args);
  }

  // Runs a function in the page until its result is truthy, and returns that result.
  async until(what, script, ...args) {
    try {
      return await this.driver.wait(() => this.evaluate(script, ...args), PATIENCE, undefined, POLL);
    } catch (cause) {
      if (cause.name !== "TimeoutError") throw cause;
      const text = await this.evaluate(() => (document.querySelector("#stage") ?? document.body).textContent);
      assert.fail(`Waited in vain for ${what}. The page says: ${text.replace(/\s+/g, " ")}\n${await this.errors()}`);
    }
  }

  // Waits for an element whose text matches a pattern.
  see(selector, pattern = /^/) {
    const matches = (selector, source) =>
      [...document.querySelectorAll(selector)].some(({ textContent }) => new RegExp(source).test(textContent));
    return this.until(`${selector} to match ${pattern}`, matches, selector, pattern.source);
  }

  seePegs(count) {
    return this.see('[data-testid="pegs"]', new RegExp(`^${count}$`));
  }

  centre(selector, words = "") {
    return this.until(`${selector} ${words} to be within reach`, reachableCentre, selector, words);
  }

  // Puts the pointer down at one point, moves it through any others, and lifts it.
  stroke(start, ...path) {
    const { pointer } = this;
    const moves = path.map((point) => pointer.move({ ...point, duration: 50 }));
    const actions = [pointer.move({ ...start, duration: 0 }), pointer.press(), ...moves, pointer.release()];
    return this.driver
      .actions({ async: true })
      .insert(pointer, ...actions)
      .perform();
  }

  async tap(selector, words) {
    await this.stroke(await this.centre(selector, words));
  }

  // Presses buttons or links, each known by the start of its name.
  async press(...names) {
    for (const name of names) await this.tap("button, a", name);
  }

  async play(moves) {
    for (const [from, to] of jumpsOf(moves)) {
      await this.tap(hole(from));
      await this.see(`${hole(to)}[data-state="target"]`);
      await this.tap(hole(to));
      await this.see(`${hole(from)}[data-state="empty"]`);
    }
  }

  async drag(from, to) {
    const [start, end] = [await this.centre(hole(from)), await this.centre(hole(to))];
    const middle = { x: Math.round((start.x + end.x) / 2), y: Math.round((start.y + end.y) / 2) };
    await this.stroke(start, middle, end);
  }
}
