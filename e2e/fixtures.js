import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { jumpsOf, savedGame } from "../web/test/games.js";
import { startServer, startStatic } from "./hosts.js";

export { expect };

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

  // Returns the middle of a hole, once no shield against a double tap lies over it.
  async centre(name) {
    return this.hole(name).evaluate(async (hole) => {
      hole.scrollIntoView({ block: "nearest" });
      const { x, y, width } = hole.getBoundingClientRect();
      const point = [x + width / 2, y + width / 2];
      while (document.elementFromPoint(...point) === document.body) await new Promise(requestAnimationFrame);
      return point;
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

  // Opens a classic game that has got as far as some moves, as if it had been played unaided and left.
  async resume(moves) {
    await this.page.evaluate((text) => localStorage.setItem("pegsol:game:classic", text), savedGame(moves));
    await this.page.reload();
    await this.page.locator("[data-hole]").first().waitFor();
  }

  // Holds back every message to the site's engine, until the function that it returns is called.
  async stallWorker() {
    await this.page.evaluate(() => {
      const gate = new Promise((resolve) => {
        window.openGate = resolve;
      });
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {
        gate.then(() => post.call(this, message));
      };
    });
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

  async checkAccessible(part = "html") {
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(axe.source);
    const run = async (part) => (await window.axe.run(part, { resultTypes: ["violations"] })).violations;
    const violations = await this.page.evaluate(run, part);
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
