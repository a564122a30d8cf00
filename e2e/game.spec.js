// The board under fingers, a mouse and keys.
import { ALMOST, WIN } from "../web/test/games.js";
import { expect, test } from "./fixtures.js";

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

test("a whole game scores 52 and is celebrated, and Undo takes it back", async ({ player, page }) => {
  // Motion is slow to draw without a GPU, so only the last jump has it.
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.play(ALMOST);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await player.play("b4-d4");
  await expect(player.score).toHaveText("52");
  await expect(player.over).toContainText("Perfect");
  await expect(page.locator(".spark")).not.toHaveCount(0);
  await player.press("Undo");
  await expect(player.pegs).toHaveText("2");
  await expect(player.over).toBeHidden();
  await expect(player.best).toHaveText("52");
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

test.describe(() => {
  test.use({ hasTouch: true });

  test("a second tap is ignored even if a slow phone handles it late", async ({ player, page }) => {
    const session = await page.context().newCDPSession(page);
    const tapAt = async (point, timestamp) => {
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
      await session.send("Input.dispatchTouchEvent", {
        type: "touchEnd",
        touchPoints: [],
        timestamp: timestamp + 0.03,
      });
    };
    const tapTwice = async (locator, shows) => {
      await locator.tap({ trial: true });
      const { x, y, width, height } = await locator.boundingBox();
      const [point, time] = [{ x: x + width / 2, y: y + height / 2 }, Date.now() / 1000];
      await tapAt(point, time);
      await expect(player.card).toContainText(shows);
      await expect(page.locator("html")).not.toHaveAttribute("data-shielded");
      await tapAt(point, time + 0.35);
      await expect(page.locator("html")).toHaveAttribute("data-shielded");
      await expect(page.locator("html")).not.toHaveAttribute("data-shielded");
      await expect(player.card).toContainText(shows);
    };
    await player.open("#/editor");
    await tapTwice(page.getByRole("link", { name: "Find the way out" }), "Jump 1 of 31");
    await tapTwice(page.getByRole("link", { name: "Back to the editor" }), "Pegs in 32 of 33 holes");
    await player.use(page.getByRole("button", { name: "Board", exact: true }));
    await tapTwice(player.dialog.locator(".tile", { hasText: "French" }), "Pegs in 36 of 37 holes");
  });
});

test("the keyboard alone plays, and each step is announced", async ({ player, page }) => {
  const announcer = page.locator("#announcer");
  await player.key(player.hole("d4"), "ArrowUp");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await expect(announcer).toHaveText("d2 can jump to d4.");
  await expect(player.hole("d4")).toHaveAccessibleName("d4, empty, jump here");
  await expect(player.hole("d4")).toHaveCSS("border-top-style", "dashed", { pseudo: "after" });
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
