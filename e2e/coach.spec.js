// The coach, over the real connection to each engine.
import { FATAL, STRANDING } from "../web/test/games.js";
import { expect, test } from "./fixtures.js";
import { startServer } from "./hosts.js";

// Motion is slow to draw without a GPU, and game.spec.js covers it.
test.use({ reducedMotion: "reduce" });

test("the coach answers, marks and shows, by keyboard @site", async ({ player, page }) => {
  await player.resume(FATAL);
  await player.key(player.button("Coach"));
  await player.key(player.button("Can I still win?"));
  await expect(player.card).toContainText("No, there is no win from here. The best score left is 31, with 2 pegs.");
  await page.keyboard.press("Control+z");
  await player.key(page.getByLabel("Mark every jump"), "Space");
  await expect(page.locator(".keeps")).toHaveCount(7);
  await expect(page.locator(".loses")).toHaveAttribute("data-jump", "d3-d5");
  await player.key(player.button("Show me"));
  await player.key(player.button("Pause"));
  await expect(page.locator(".hint[data-jump]")).toHaveCount(1);
  const pegs = Number(await player.pegs.textContent());
  await player.key(player.button("Step"));
  await expect(player.pegs).toHaveText(String(pegs - 1));
});

test("the review finds the fatal jump, and its timeline takes keys", async ({ player, page }) => {
  await player.resume(STRANDING);
  await player.key(player.button("Review"));
  await expect(player.card).toContainText("Jump 7 (✗) lost the game");
  await expect(page.locator(".timeline .fatal")).toHaveCSS("--share", "0.5");
  await page.getByLabel("Timeline").press("End");
  await expect(page.locator('[data-mark="stranded"]')).toHaveAttribute("data-hole", "e2");
  await player.key(player.button("Take me back there"));
  await expect(player.pegs).toHaveText("26");
});

test("with the server gone, play goes on, and the coach is away until it is back", async ({ player, page }) => {
  const server = await startServer();
  await page.goto(server.url);
  await server.stop();
  await player.press("Coach");
  await expect(player.card).toContainText("The coach is away");
  await player.play("d2-d4");
  await expect(player.pegs).toHaveText("31");
  const back = await startServer(new URL(server.url).port);
  await expect(player.button("Hint")).toBeVisible();
  await back.stop();
  await player.press("Hint");
  await expect(player.card).toContainText("The coach is away");
});
