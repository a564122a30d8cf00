import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { startServer, startStatic } from "./hosts.js";

export { expect };

// Bergholt's solution of 1912.
export const WIN =
  "d2-d4 f3-d3 e1-e3 e4-e2 e6-e4 g5-e5 d5-f5 g3-g5-e5 c3-e3 a3-c3 b5-d5-f5-f3-d3-b3 c1-e1-e3-e5 c7-c5 c4-c6 e7-c7-c5 a5-a3-c3 c2-c4-c6-e6-e4-c4 b4-d4";
// The shortest game that ends: six jumps, of which the last loses it.
export const LOSS = "d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5";

// The seventh jump loses, and after the sixteenth nothing can reach e2.
export const STRANDING =
  "b4-d4 e4-c4 d2-d4 d5-d3 f5-d5 f3-f5 e2-e4 c3-e3 c1-c3 g5-e5 e4-e2 c4-c2 e1-c1 a3-c3 c6-c4 e6-c6 a5-a3 d5-f5 c3-c5 c1-c3 c5-a5 g3-g5 g5-e5 c7-c5 e7-c7";

// Whole games, each lost for another kind of reason, and the words that give it.
export const REASONS = {
  area: [
    "d2-d4 b3-d3 c1-c3 d3-b3 f3-d3 e1-e3-c3 c4-c2 a3-c3 f5-f3 e5-e3 a5-a3 f3-d3 d4-d2 e7-e5 d5-f5 c2-e2 c6-c4 c3-c5 c7-e7 b5-d5-d7 e7-c7 g5-e5 g3-g5",
    "the shaded holes can never all be emptied",
  ],
  weighing: [
    "f4-d4 e2-e4 g3-e3 d3-f3 d1-d3 d4-f4 g4-e4 b4-d4-d2 c6-c4 b3-d3 a5-c5 c4-c6 a3-a5 c1-c3 c7-c5 e5-e3 d2-d4 e3-g3 d5-d3 g5-e5 e7-c7 e6-c6 c3-e3 c6-c4",
    "points total −1, never rise, and must end at 0",
  ],
  stranded: [
    "d2-d4 f3-d3 f5-f3 d5-f5 g3-e3 e7-e5 d3-f3 e5-e3 b3-d3 c6-e6 c4-c6 c1-c3 e2-e4 e1-c1 d4-d2 a5-c5 a3-a5 g5-g3-e3 e4-e2 c7-e7 c5-c7 e7-e5-g5 e2-c2-c4 b4-d4",
    "nothing can ever take the ringed pegs",
  ],
};

export function jumpsOf(moves) {
  return moves.split(/\s+/).flatMap((move) => {
    const holes = move.split("-");
    return holes.slice(1).map((to, i) => [holes[i], to]);
  });
}

// A player uses the page as a person does: by touch on a phone, else by mouse.
export class Player {
  constructor(page, touch) {
    this.page = page;
    this.touch = touch;
    this.score = page.getByTestId("score");
    this.pegs = page.getByTestId("pegs");
    this.over = page.getByTestId("game-over");
    this.best = page.getByTestId("best");
    this.card = page.locator("#card");
    this.dialog = page.getByRole("dialog");
    this.arrows = page.locator("[data-jump]");
  }

  hole(name) {
    return this.page.locator(`[data-hole="${name}"]`);
  }

  button(name) {
    return this.page.getByRole("button", { name });
  }

  use(locator) {
    return this.touch ? locator.tap() : locator.click();
  }

  press(name) {
    return this.use(this.button(name));
  }

  follow(name) {
    return this.use(this.page.getByRole("link", { name }));
  }

  async centre(name) {
    return this.hole(name).evaluate((hole) => {
      hole.scrollIntoView({ block: "nearest" });
      const { x, y, width } = hole.getBoundingClientRect();
      return [x + width / 2, y + width / 2];
    });
  }

  // Taps at once, without waiting for any animation.
  async tap(...names) {
    for (const name of names) {
      const point = await this.centre(name);
      await (this.touch ? this.page.touchscreen.tap(...point) : this.page.mouse.click(...point));
    }
  }

  play(moves) {
    return this.tap(...jumpsOf(moves).flat());
  }

  async drag(from, to) {
    const [x, y] = await this.centre(from);
    const [endX, endY] = typeof to === "string" ? await this.centre(to) : to;
    if (!this.touch) {
      await this.page.mouse.move(x, y);
      await this.page.mouse.down();
      await this.page.mouse.move(endX, endY, { steps: 4 });
      return this.page.mouse.up();
    }
    const session = await this.page.context().newCDPSession(this.page);
    const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await send("touchStart", [{ x, y }]);
    for (const t of [0.3, 0.6, 1]) await send("touchMove", [{ x: x + (endX - x) * t, y: y + (endY - y) * t }]);
    await send("touchEnd", []);
  }

  // Reaches a mode or a dialog from the menu.
  async choose(...names) {
    await this.press("More");
    for (const name of names) await this.use(this.dialog.locator(".tile", { hasText: name }).first());
  }

  async open(address) {
    await this.page.goto(`./${address}`);
    await this.page.locator("[data-hole]").first().waitFor();
  }

  // Opens a game that has got as far as some moves, as if it had been played unaided and left.
  async resume(moves, key = "classic") {
    const jumps = jumpsOf(moves).map((jump) => jump.join("-"));
    const text = JSON.stringify({ version: 1, value: { jumps, at: jumps.length, assisted: false } });
    await this.page.evaluate(([key, text]) => localStorage.setItem(`pegsol:game:${key}`, text), [key, text]);
    await this.page.goto(key === "classic" ? "./" : `./#/${key}`);
    await this.page.reload();
    await this.page.locator("[data-hole]").first().waitFor();
  }

  // Holds back every request to the engine, until the function that it returns is called.
  async stallEngine() {
    await this.page.addInitScript(() => {
      const gate = new Promise((resolve) => {
        window.openGate = resolve;
      });
      const [post, send] = [Worker.prototype.postMessage, window.fetch];
      Worker.prototype.postMessage = function (message) {
        gate.then(() => post.call(this, message));
      };
      window.fetch = (url, init) => {
        const aborted = new Promise((_, reject) => init.signal.addEventListener("abort", reject));
        return Promise.race([gate.then(() => send(url, init)), aborted]);
      };
    });
    await this.page.reload();
    return () => this.page.evaluate(() => window.openGate());
  }

  holesIn(state) {
    return this.page.locator(`[data-state="${state}"]`).evaluateAll((holes) => holes.map((hole) => hole.dataset.hole));
  }

  // Presses Tab until the control has the focus, then a key.
  async key(locator, key = "Enter") {
    await expect(locator).toBeVisible();
    for (let i = 0; i < 60 && !(await locator.evaluate((e) => e === document.activeElement)); i++) {
      await this.page.keyboard.press("Tab");
    }
    await expect(locator).toBeFocused();
    await this.page.keyboard.press(key);
  }

  async checkAccessible() {
    const { violations } = await new AxeBuilder({ page: this.page }).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    expect(await this.page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
  }
}

export const test = base.extend({
  host: ["server", { option: true, scope: "worker" }],
  served: [
    async ({ host }, use) => {
      const served = await (host === "site" ? startStatic() : startServer());
      await use(served);
      await served.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ served }, use) => use(served.url),
  player: async ({ page, hasTouch }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
    await page.goto("./");
    await use(new Player(page, hasTouch));
    expect(faults).toEqual([]);
  },
});
