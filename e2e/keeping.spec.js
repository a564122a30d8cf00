// The browser's own storage, its tabs and its files.
import { readFileSync } from "node:fs";
import { LOSS } from "../web/test/games.js";
import { expect, Player, test } from "./fixtures.js";

// Motion is slow to draw without a GPU, and game.spec.js covers it.
test.use({ reducedMotion: "reduce" });

test("a game survives a reload, with its Redo", async ({ player, page }) => {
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

test("settings are remembered", async ({ player, page }) => {
  await player.choose();
  await page.getByLabel("Theme").selectOption("Dark");
  await page.getByLabel("Labels").selectOption("numbers");
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await expect(player.hole("c1")).toHaveAccessibleName("1, c1, peg");
});

test("a tab follows what is played in another", async ({ player, context }) => {
  const other = new Player(await context.newPage());
  await other.open("");
  await other.play("d2-d4");
  await expect(player.pegs).toHaveText("31");
});

test("progress goes out to a file and comes back", async ({ player, page }) => {
  await player.play(LOSS);
  await player.choose("Your progress");
  const [download] = await Promise.all([page.waitForEvent("download"), player.press("Export")]);
  const buffer = Buffer.from(`\ufeff${readFileSync(await download.path(), "utf8")}`);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await page.getByLabel("Import a file").setInputFiles({ name: "progress.json", mimeType: "text/plain", buffer });
  await expect(player.dialog).toContainText("Imported 1 game. Imported 1 record.");
  await player.press("Close");
  await expect(player.best).toHaveText("7");
  await expect(player.pegs).toHaveText("26");
});
