// Browsers of the oldest kind that the page serves, and older ones, made by taking things away from Chromium.
import { LOSS } from "../web/test/games.js";
import { expect, test } from "./fixtures.js";

test.use({ reducedMotion: "reduce" });

const AFTER_THE_FLOOR = ["AbortSignal.any", "Promise.withResolvers", "Object.groupBy", "URL.canParse"];
const AFTER_SAFARI_14 = [
  ...AFTER_THE_FLOOR,
  "AbortSignal.prototype.throwIfAborted",
  "Array.prototype.at",
  "Array.prototype.findLast",
  "DecompressionStream",
  "HTMLDialogElement.prototype.showModal",
  "Navigator.prototype.locks",
  "Object.hasOwn",
];

async function takeAway(page, names) {
  await page.addInitScript(names.map((name) => `delete globalThis.${name};`).join(""));
  await page.reload();
}

test("at the floor, the coach and the other modes work @site", async ({ player, page }) => {
  await takeAway(page, AFTER_THE_FLOOR);
  await player.choose("Boards and figures", "Triangle 5");
  await expect(player.pegs).toHaveText("14");
  await player.press("Coach");
  await player.press("Can I still win?");
  await expect(player.card).toContainText("Yes, you can still win.");
});

test("below the floor the classic game plays, and the rest says why it cannot", async ({ player, page }) => {
  await takeAway(page, AFTER_SAFARI_14);
  for (const name of ["Coach", "More"]) {
    await player.press(name);
    await expect(player.card).toContainText(/too old.*16\.4/);
    await player.press("Close");
  }
  await player.play(LOSS);
  await expect(player.over).toBeVisible();
  await page.goto("./#/editor");
  await expect(player.card).toContainText("too old");
  await player.follow("Classic game");
  await expect(player.best).toHaveText("7");
});
