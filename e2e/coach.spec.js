import { expect, REASONS, STRANDING, test, WIN } from "./fixtures.js";
import { pegsol, startServer } from "./hosts.js";

// Motion is slow to draw without a GPU, and game.spec.js covers it.
test.use({ reducedMotion: "reduce" });

// The fourth jump loses.
const FATAL = "d2-d4 d5-d3 b4-d4 d3-d5";

test("the coach says nothing until asked, then answers exactly @site", async ({ player, page }) => {
  await player.key(player.button("Coach"));
  await expect(player.button("Hint")).toBeVisible();
  await expect(page.locator("[data-mark], [data-jump]")).toHaveCount(0);
  await player.key(player.button("Can I still win?"));
  await expect(player.card).toContainText("Yes, you can still win.");
  await player.play(FATAL);
  await expect(player.card).not.toContainText("Yes");
  await player.press("Can I still win?");
  await expect(player.card).toContainText("No, the win is gone. The best score left is 31, with 2 pegs.");
  await player.press("Hint");
  await expect(player.card).toContainText("31 is still there");
  await player.checkAccessible();
});

test("hints show the shape and its helper, then the jump @site", async ({ player, page }) => {
  const marked = (mark) => page.locator(`[data-mark="${mark}"]`).evaluateAll((all) => all.map((e) => e.dataset.hole));
  const [first] = JSON.parse(pegsol(["solve", "--aim", "packages", "--json"])).plan;
  await player.press("Coach");
  // The shape stays the same until it has been cleared.
  for (const [i, jump] of first.jumps.entries()) {
    await player.press("Hint");
    await expect(player.card).toContainText(`${i === 0 ? "Clear" : "Go on with"} the shaded ${first.name}`);
    expect([await marked("clear"), await marked("helper")]).toEqual([first.clears, [first.helper]]);
    await expect(player.arrows).toHaveCount(0);
    await player.press("Hint");
    await expect(player.arrows).toHaveAttribute("data-jump", jump);
    await player.play(jump);
  }
  await player.press("Hint");
  await expect(player.card).toContainText("Clear the shaded");
  await player.checkAccessible();
});

test("with no package left, hints name the peg and then the jump, and lead to a win", async ({ player, page }) => {
  await player.resume(WIN.split(" ").slice(0, 16).join(" "));
  await player.press("Coach");
  for (let pegs = 7; pegs > 1; pegs--) {
    await expect(player.pegs).toHaveText(String(pegs));
    await player.press("Hint");
    await expect(page.locator('[data-mark="hint"]')).toHaveCount(1);
    await expect(page.locator("[data-jump]")).toHaveCount(0);
    await player.press("Hint");
    await player.play(await page.locator("[data-jump]").getAttribute("data-jump"));
  }
  await expect(player.score).toHaveText("52");
  await expect(player.over).toContainText("best with help: 52");
  await expect(page.getByTestId("best")).toHaveText("–");
});

test("the overlay marks each jump, and is remembered in a game that has had help", async ({ player, page }) => {
  await player.play("d2-d4 d5-d3 b4-d4");
  await player.press("Coach");
  await player.key(page.getByLabel("Mark every jump"), "Space");
  await expect(page.locator(".keeps")).toHaveCount(7);
  await expect(page.locator(".loses")).toHaveAttribute("data-jump", "d3-d5");
  await player.checkAccessible();
  await page.reload();
  await player.press("Coach");
  await expect(page.locator(".keeps")).toHaveCount(7);
  await player.press("Coach");
  await expect(page.locator("[data-jump]")).toHaveCount(0);
});

test("Show me plays on from here, with pause, step and speed", async ({ player, page }) => {
  await player.play(WIN.split(" ").slice(0, 12).join(" "));
  await player.press("Coach");
  await player.key(player.button("Show me"));
  await player.key(player.button("Pause"));
  const pegs = Number(await player.pegs.textContent());
  await player.key(player.button("Step"));
  await expect(player.pegs).toHaveText(String(pegs - 1));
  await player.checkAccessible();
  await page.getByLabel("Speed").selectOption("Fast");
  await expect(player.pegs).toHaveText(String(pegs - 1));
  await player.use(page.getByRole("button", { name: "Play", exact: true }));
  await expect(player.score).toHaveText("52");
});

test("the review finds the fatal jump and the stranded peg @site", async ({ player, page }) => {
  await player.play(STRANDING);
  await player.key(player.button("Review"));
  const review = player.card;
  await expect(review).toContainText("Jump 7 (✗) lost the game: after it no play wins, and at best the ringed pegs");
  await expect(page.locator(".keeps")).toHaveAttribute("data-jump", "d3-f3");
  // Three of the six jumps there kept the win.
  await expect(page.locator(".timeline .fatal")).toHaveCSS("--share", "0.5");
  await expect(page.locator(".loses")).toHaveAttribute("data-jump", "e2-e4");
  await player.checkAccessible();
  await page.getByLabel("Timeline").press("End");
  await expect(player.pegs).toHaveText("7");
  await expect(page.locator('[data-mark="stranded"]')).toHaveAttribute("data-hole", "e2");
  await player.key(player.button("Take me back there"));
  await expect(player.pegs).toHaveText("26");
  await expect(page.getByLabel("Timeline")).toBeHidden();
  await player.play("d3-f3");
  await expect(player.pegs).toHaveText("25");
});

test("the review gives the command's reason, and marks its holes", async ({ player, page }) => {
  for (const [kind, [moves, words]] of Object.entries(REASONS)) {
    const { review } = JSON.parse(pegsol(["analyze", "--moves", "-", "--json"], moves));
    await player.resume(moves);
    await player.press("Review");
    await expect(player.card).toContainText(words);
    expect(review.reason.kind).toBe(kind);
    await expect(page.locator(kind === "weighing" ? ".shading circle" : "[data-mark]")).toHaveCount(
      review.reason.holes.length,
    );
  }
});

test("the best ending is played out beside the game, which stays as it was", async ({ player, page }) => {
  await page.clock.install();
  await player.resume(STRANDING);
  await player.press("Review");
  await player.press("Play it out");
  for (let pegs = 25; pegs > 2; pegs--) {
    await expect(player.pegs).toHaveText(String(pegs));
    await page.clock.fastForward(800);
  }
  await expect(player.card).toContainText("Even with the best play after jump 7, 2 pegs are left.");
  await expect(page.locator('[data-mark="behind"][data-state="peg"]')).toHaveCount(2);
  await player.press("Close review");
  await expect(player.pegs).toHaveText("7");
});

test("the board does not wait for the engine, and a late answer is dropped @site", async ({ player, page }) => {
  const letGo = await player.stallEngine();
  await player.press("Coach");
  await player.press("Hint");
  await expect(player.card).toContainText("Thinking");
  await player.play("d2-d4");
  await expect(player.pegs).toHaveText("31");
  await letGo();
  await player.press("Can I still win?");
  await expect(player.card).toContainText("Yes");
  await expect(page.locator("[data-mark]")).toHaveCount(0);
});

test("a request that hangs ends, and is answered once the engine is back @site", async ({ player, page }) => {
  await page.clock.install();
  const letGo = await player.stallEngine();
  await player.press("Coach");
  await player.press("Can I still win?");
  await expect(player.card).toContainText("Thinking");
  await page.clock.fastForward(21_000);
  await expect(player.card).toContainText("The coach is away");
  await letGo();
  await expect(player.card).toContainText("Yes, you can still win.");
});

test("with the server gone, play goes on, and the coach is away until it is back", async ({ player, page }) => {
  for (const openFirst of [false, true]) {
    const server = await startServer();
    await page.goto(server.url);
    if (openFirst) {
      await player.press("Coach");
      await expect(player.button("Hint")).toBeVisible();
    }
    await server.stop();
    await player.press(openFirst ? "Hint" : "Coach");
    await expect(player.card).toContainText("The coach is away");
    await player.play("d2-d4");
    await expect(player.pegs).toHaveText("31");
    if (openFirst) await player.press("Hint");
    await expect(player.card).toContainText("The coach is away");
    const back = await startServer(new URL(server.url).port);
    await expect(player.card).toContainText(openFirst ? "Ask again for the jump" : "Ask me");
    await back.stop();
  }
});
