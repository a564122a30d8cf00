import { expect, jumpsOf, LOSS, test, WIN } from "./fixtures.js";

test("tapping selects, lights, switches and deselects @desktop", async ({ player }) => {
  await player.play("d2-d4 b3-d3 c5-c3");
  await player.tap("e3");
  expect(await player.holesIn("selected")).toEqual(["e3"]);
  expect(await player.holesIn("target")).toEqual([]);
  await player.tap("d4");
  expect(await player.holesIn("selected")).toEqual(["d4"]);
  expect(await player.holesIn("target")).toEqual(["d2"]);
  await player.tap("d3");
  expect(await player.holesIn("target")).toEqual(["b3"]);
  await player.tap("d3");
  expect([await player.holesIn("selected"), await player.holesIn("target")]).toEqual([[], []]);
});

test("a whole game scores 52, and Undo leads back to the start", async ({ player, page }) => {
  const restart = player.button(/again|restart|new game|reset/i);
  for (const [i, jump] of jumpsOf(WIN).entries()) {
    await expect(player.score).toHaveText(String(i + 1));
    await expect(player.over).toBeHidden();
    await expect(restart).toHaveCount(0);
    await player.tap(...jump);
  }
  await expect(player.score).toHaveText("52");
  await expect(player.over).toContainText("Perfect");
  await expect(page.locator(".spark")).not.toHaveCount(0);
  await expect(page.getByTestId("moves")).toHaveText("18");
  for (let pegs = 2; pegs <= 32; pegs++) {
    await player.press("Undo");
    await expect(player.pegs).toHaveText(String(pegs));
  }
  expect(await player.holesIn("empty")).toEqual(["d4"]);
  await expect(player.over).toBeHidden();
  await expect(page.getByTestId("best")).toHaveText("52");
  await player.press("Redo");
  expect(await player.holesIn("empty")).toEqual(["d2", "d3"]);
});

test("game over shows just when no peg can jump, and offers another game", async ({ player }) => {
  await player.play(LOSS);
  await expect(player.over).toBeVisible();
  await expect(player.score).toHaveText("7");
  await player.checkAccessible();
  await player.press("Undo");
  await expect(player.over).toBeHidden();
  await player.press("Redo");
  await player.press("Play again");
  await expect(player.pegs).toHaveText("32");
  await expect(player.button("Redo")).toBeDisabled();
});

test("taps during an animation are not lost @desktop", async ({ player, page }) => {
  await player.play("d2-d4");
  await page.evaluate(() => {
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames) {
      return animate.call(this, frames, 60_000);
    };
  });
  await player.play("f3-d3 e1-e3 d3-f3");
  expect(await page.evaluate(() => document.getAnimations().length)).toBeGreaterThan(2);
  await expect(player.pegs).toHaveText("28");
});

test("a wrong tap does not lock the board", async ({ player }) => {
  await player.tap("d4", "c1", "d4", "d4");
  await player.play("d2-d4");
  await player.tap("d5", "d2");
  await player.play("d5-d3");
  await expect(player.pegs).toHaveText("30");
});

test("a peg can be dragged, and dropped anywhere without harm @desktop", async ({ player }) => {
  await player.drag("d2", [2, 2]);
  await player.drag("d2", "c1");
  expect(await player.holesIn("peg")).toHaveLength(32);
  await expect(player.hole("d2").locator(".marble")).toHaveCSS("translate", "none");
  await player.drag("d2", "d4");
  await expect(player.pegs).toHaveText("31");
  await player.play("f3-d3");
  await expect(player.pegs).toHaveText("30");
});

test("a double tap does not zoom", async ({ player, page }) => {
  await player.tap("d4", "d4", "d2", "d2");
  const zoomable = await page.evaluate(() =>
    [...document.querySelectorAll(".stage *")].filter((e) => getComputedStyle(e).touchAction === "auto"),
  );
  expect([zoomable, await page.evaluate(() => visualViewport.scale)]).toEqual([[], 1]);
});

test("the keyboard alone plays, and each step is announced", async ({ player, page }) => {
  const announcer = page.locator("#announcer");
  await player.key(player.hole("d4"), "ArrowUp");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await expect(announcer).toHaveText("d2 can jump to d4.");
  await expect(player.hole("d4")).toHaveAccessibleName("d4, empty, jump here");
  await expect(player.hole("d4")).toHaveCSS("border-top-style", "dashed", { pseudo: "after" });
  await player.checkAccessible();
  for (const key of ["Escape", "Space", "ArrowDown", "ArrowDown", "Space"]) await page.keyboard.press(key);
  await expect(announcer).toHaveText("Jumped d2 to d4. 31 pegs left, score 2.");
  await player.key(player.button("Undo"));
  await expect(player.pegs).toHaveText("32");
  await page.keyboard.press("Control+y");
  await expect(player.pegs).toHaveText("31");
});

test("reduced motion is respected", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.tap("d2", "d4", "f3");
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("a game survives a reload, with its Redo @site", async ({ player, page }) => {
  await player.play("d2-d4 f3-d3");
  await player.press("Undo");
  await page.reload();
  await expect(player.pegs).toHaveText("31");
  await player.press("Redo");
  expect(await player.holesIn("empty")).toEqual(["d2", "e3", "f3"]);
});

test("blocked storage does not stop play", async ({ player, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  await page.reload();
  await player.play(LOSS);
  await expect(player.over).toBeVisible();
  await expect(page.getByTestId("best")).toHaveText("7");
  await expect(page.getByRole("alert")).toContainText("not saving");
});

test("holding Undo rewinds, and letting go stops it @desktop", async ({ player, page }) => {
  await page.clock.install();
  await player.resume(WIN);
  await page.clock.pauseAt(Date.now() + 60_000);
  await player.button("Undo").hover();
  await page.mouse.down();
  await page.clock.runFor(1000);
  await expect(player.pegs).toHaveText("7");
  await page.mouse.up();
  await page.clock.runFor(1000);
  await expect(player.pegs).toHaveText("7");
});

test("the last jump is marked", async ({ player, page }) => {
  const marked = () => page.locator("[data-last]").evaluateAll((holes) => holes.map(({ dataset }) => dataset.hole));
  await player.play("d2-d4 f3-d3");
  expect(await marked()).toEqual(["d3", "f3"]);
  await player.press("Undo");
  expect(await marked()).toEqual(["d2", "d4"]);
});

test("sound and vibration are off until they are chosen", async ({ player, page }) => {
  await page.evaluate(() => {
    window.signals = [];
    navigator.vibrate = () => window.signals.push("vibration");
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (time) {
      window.signals.push("sound");
      start.call(this, time);
    };
  });
  await player.play("d2-d4");
  await player.choose();
  for (const name of ["Sound", "Vibration"]) await page.getByLabel(name).check();
  await player.press("Close");
  await player.play("f3-d3");
  expect(await page.evaluate(() => window.signals)).toEqual(["sound", "vibration"]);
});
