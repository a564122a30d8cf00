// A run of quick taps does what one tap does, except on the controls that are meant to be pressed again and again.
import { ALMOST, LOSS, STRANDING } from "../web/test/games.js";
import { expect, test } from "./fixtures.js";
import { prepareScreens } from "./screens.js";

test.use({ reducedMotion: "reduce" });

const ONE_JUMP = "board=english&start=d2_d3&finish=d4";

// The page's clock stands still between the taps, so that a slow machine cannot stretch the gap.
async function tapRepeatedly({ page, touch }, locator, times = 3) {
  await locator.click({ trial: true });
  const { x, y, width, height } = await locator.boundingBox();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
  for (let i = 0; i < times; i++) {
    // A finger never lands twice on just the same spot.
    const point = [x + width / 2 + 4 * (i % 2), y + height / 2 - 3 * (i % 2)];
    await (touch ? page.touchscreen.tap(...point) : page.mouse.click(...point));
    await expect(page.locator('[data-card="loading"]')).toHaveCount(0);
    await page.clock.runFor(300);
  }
  await page.clock.resume();
}

test.beforeEach(({ context }) => context.clock.install());

test("a run of taps on a card does one thing @desktop", async ({ player, page }) => {
  const mash = (name) => tapRepeatedly(player, page.locator("#card :is(a, button)", { hasText: name }));
  await player.resume(STRANDING);
  await mash("Review");
  await expect(player.card).toContainText("lost the game");
  await mash("Close");
  await expect(player.over).toBeVisible();
  await mash("Play again");
  await expect(player.pegs).toHaveText("32");
  await player.press("Coach");
  await mash("Hint");
  await expect(player.card).toContainText("Ask again");
  await mash("Show me");
  await expect(player.button("Pause")).toBeVisible();

  await player.open("#/editor");
  await mash("Find the way out");
  await expect(player.card).toContainText("Jump 1 of 31");
  await mash("Back to the editor");
  await expect(player.card).toContainText("Pegs in 32 of 33 holes");

  await player.open("#/lesson/three/1/watch");
  await mash("Your turn");
  await expect(player.card).toHaveAttribute("data-card", "lesson");
});

test("a run of taps into or out of a dialog does one thing", async ({ player }) => {
  await tapRepeatedly(player, player.button("More"));
  await tapRepeatedly(player, player.dialog.getByLabel("Sound"));
  await expect(player.dialog.getByLabel("Sound")).toBeChecked();
  await player.press("Close");
  await player.open("#/editor");
  await player.use(player.page.getByRole("button", { name: "Board", exact: true }));
  await tapRepeatedly(player, player.dialog.locator(".tile", { hasText: "French" }));
  await expect(player.card).toContainText("Pegs in 36 of 37 holes");
});

test("holes, Undo, Redo and Step take every tap @desktop", async ({ player }) => {
  await player.tap("d2");
  await tapRepeatedly(player, player.hole("d4"), 2);
  expect(await player.holesIn("selected")).toEqual(["d4"]);
  await player.resume(LOSS);
  await tapRepeatedly(player, player.button("Undo"), 4);
  await tapRepeatedly(player, player.button("Redo"), 3);
  await expect(player.pegs).toHaveText("27");
  await player.resume(ALMOST);
  await player.open("#/way-out/board=english&vacate=d4&finish=d4");
  await expect(player.arrows).toHaveCount(1);
  await tapRepeatedly(player, player.button("Step"), 5);
  await expect(player.pegs).toHaveText("27");
});

test("no press too many on Step lands on the result", async ({ player, page }) => {
  await player.open(`#/way-out/${ONE_JUMP}`);
  await expect(player.arrows).toHaveCount(1);
  await tapRepeatedly(player, player.button("Step"), 6);
  await expect(player.over).toBeVisible();
  await player.follow("Back to the editor");
  await expect(page).toHaveURL(/editor/);
});

// Presses each control of a screen. It returns their names, and those after which a second tap would meet a control.
function pressEach(index) {
  window.drawScreen(index);
  const holder = document.querySelector("dialog[open]") ?? document.querySelector("#stage");
  const controls = [...holder.querySelectorAll('a, button:not([data-hole]), [type="checkbox"], [type="radio"]')];
  const nameOf = (control) => control.textContent || control.parentElement.textContent;
  const unguarded = controls.filter((control) => {
    control.scrollIntoView({ block: "nearest" });
    const [{ x, y, width, height }] = control.getClientRects();
    const place = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true, cancelable: true };
    control.dispatchEvent(new PointerEvent("pointerup", place));
    control.dispatchEvent(new MouseEvent("click", place));
    const isControl = (dx) => document.elementFromPoint(place.clientX + dx, place.clientY)?.closest("a, button, label");
    return [-20, 0, 20].some(isControl);
  });
  return { pressed: controls.length, unguarded: unguarded.map(nameOf) };
}

test("every control of every card and dialog is shielded, but for those that repeat", async ({ player, page }) => {
  test.slow();
  const screens = await prepareScreens(page);
  await page.evaluate(`window.pressEach = ${pressEach}`);
  const results = await page.evaluate((count) => {
    // The pictures have no handlers, so only links would do anything.
    addEventListener("click", (event) => event.preventDefault());
    return Array.from({ length: count }, (_, index) => window.pressEach(index));
  }, screens.length);
  expect(results.filter(({ pressed }) => pressed === 0)).toEqual([]);
  const repeating = [...new Set(results.flatMap(({ unguarded }) => unguarded))].sort();
  expect(repeating).toEqual(["Redo", "Step", "Undo", "‹", "›"]);
  await expect(player.page.locator("html")).not.toHaveAttribute("data-shielded");
});
