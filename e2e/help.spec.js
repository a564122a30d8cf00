// Whether a game had help follows from its history, and a guide follows the game.
import { expect, jumpsOf, LOSS, STRANDING, test, WIN } from "./fixtures.js";

test.use({ reducedMotion: "reduce" });

const upTo = (moves) => WIN.split(" ").slice(0, moves).join(" ");

test("Play again after Show me leaves no arrow behind", async ({ player, page }) => {
  await player.resume(upTo(17));
  await player.press("Coach");
  await player.press("Show me");
  await expect(player.over).toContainText("with help");
  await player.press("Play again");
  await expect(player.pegs).toHaveText("32");
  await expect(page.locator("[data-jump], [data-mark]")).toHaveCount(0);
  await expect(player.best).toHaveText("–");
});

test("undoing to the start begins afresh, even across a reload", async ({ player, page }) => {
  await player.play("d2-d4");
  await player.press("Coach");
  await page.getByLabel("Mark every jump").check();
  await expect(page.locator("header")).toContainText("helped");
  await player.press("Undo");
  await page.reload();
  await player.play(WIN);
  await expect(player.over).not.toContainText("help");
  await expect(player.best).toHaveText("52");
});

test("help is not lost by a reload, by Undo, or by Redo from the start", async ({ player, page }) => {
  await player.resume("d2-d4 d5-d3");
  await player.press("Coach");
  await player.press("Can I still win?");
  await expect(player.card).toContainText("Yes");
  await player.press("Undo");
  await page.reload();
  await player.play(LOSS.replace("d2-d4 ", ""));
  await expect(player.over).toContainText("with help");
  for (const key of ["z", "y"]) for (const _ of jumpsOf(LOSS)) await page.keyboard.press(`Control+${key}`);
  await expect(player.over).toContainText("with help");
  await expect(player.best).toHaveText("–");
});

test("a review leaves a finished game unaided, and survives a reload", async ({ player, page }) => {
  await player.play(LOSS);
  await player.press("Review");
  await expect(player.card).toContainText("Jump 6");
  await page.getByLabel("Timeline").press("Home");
  await page.reload();
  await expect(page.getByLabel("Timeline")).toHaveValue("0");
  await player.press("Close review");
  await expect(player.over).toContainText("26 pegs left after 6 moves.");
  await player.press("Review");
  await player.press("Take me back there");
  await player.play("b5-d5");
  await expect(player.pegs).toHaveText("26");
  await expect(page.locator("header")).toContainText("helped");
  await player.choose("Your games", "Score 7");
  await expect(player.over).toContainText("26 pegs left after 6 moves.");
});

test("in a review, Undo moves along the timeline and the game stays whole", async ({ player }) => {
  await player.resume(STRANDING);
  await player.press("Review");
  await expect(player.pegs).toHaveText("26");
  await player.press("Undo");
  await expect(player.pegs).toHaveText("27");
  await player.press("Close review");
  await expect(player.pegs).toHaveText("7");
});

test("remembered marks and outlooks wait to be asked for in a new game", async ({ player, page }) => {
  await page.evaluate(() => {
    for (const name of ["overlay", "outlook"])
      localStorage.setItem(`pegsol:setting:${name}`, '{"version":1,"value":"on"}');
  });
  await page.reload();
  await player.press("Coach");
  await expect(player.card).toContainText("does not count for Best");
  await expect(page.getByLabel("Mark every jump")).not.toBeChecked();
  await player.play(LOSS);
  await expect(player.best).toHaveText("7");
  await player.open("#/challenge");
  await expect(page.getByLabel("best total")).not.toBeChecked();
});

test("the way out plans again off its line, and keeps its place over a reload", async ({ player, page }) => {
  await player.open("#/way-out/board=english&vacate=d4&finish=d4");
  await expect(player.card).toContainText("It can be done");
  await player.play("d2-d4 d5-d3 b4-d4");
  await expect(player.card).toContainText(
    /It can be done. Make each jump on your board, then press Step. Part 1 of .*Jump 4 of 31/,
  );
  await player.play("d3-d5");
  await expect(player.card).toContainText("out of reach now. The best that you can do is 2 pegs. Jump 5 of 30");
  await player.press("Step");
  await page.reload();
  await expect(player.pegs).toHaveText("27");
  for (let i = 0; i < 2; i++) await player.press("Undo");
  await expect(player.card).toContainText("It can be done");
});

test("the way out of a position with no jump needs no thought", async ({ player, page }) => {
  await page.route(/api\/v1\/(analyze|solve)/, () => {});
  await player.open("#/way-out/board=english&start=d1_d7&finish=d4");
  await expect(player.over).toContainText("No peg can jump.");
});

test("the shortest replay copies all its moves, and plans again off its line", async ({ player, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open("#/challenge/shortest");
  await player.press("Pause");
  await player.press("Copy moves");
  await expect(player.card).toContainText("Copied.");
  expect((await page.evaluate(() => navigator.clipboard.readText())).match(/\d+-\d+/g)).toHaveLength(31);
  while ((await player.pegs.textContent()) !== "32") await player.press("Undo");
  await player.play("d2-d4 d5-d3 b4-d4");
  await expect(player.card).toContainText(/The best total from here: \d+ moves/);
  await player.play("d3-d5");
  await expect(player.card).toContainText("out of reach");
  await player.press("Step");
  await expect(player.pegs).toHaveText("27");
});

test("a tap during Show me pauses it", async ({ player, page }) => {
  await page.clock.install();
  await player.press("Coach");
  await player.press("Show me");
  await expect(player.arrows).toHaveCount(1);
  await player.tap("c7");
  const pegs = await player.pegs.textContent();
  await expect(page.getByRole("button", { name: "Play", exact: true })).toBeVisible();
  await page.clock.runFor(5000);
  await expect(player.pegs).toHaveText(pegs);
});

test("a hint is not forgotten on the way to the start and back", async ({ player, page }) => {
  await player.resume(upTo(17));
  await player.press("Coach");
  await player.press("Hint");
  await expect(page.locator("header")).toContainText("helped");
  for (const key of ["z", "y"]) for (const _ of jumpsOf(upTo(17))) await page.keyboard.press(`Control+${key}`);
  await player.play("b4-d4");
  await expect(player.over).toContainText("with help");
});

test("watching the answer in the middle of the challenge counts as help", async ({ player }) => {
  await player.resume(upTo(17), "challenge");
  await player.follow("Watch");
  await player.follow("Back to your game");
  await expect(player.pegs).toHaveText("2");
  await player.play("b4-d4");
  await expect(player.over).toContainText("18 moves, with help.");
});

test("Show me does not play on in a hidden tab, nor after a review", async ({ player, page }) => {
  await page.clock.install();
  await player.resume(STRANDING.split(" ").slice(0, 22).join(" "));
  await player.press("Coach");
  await player.press("Show me");
  await expect(player.button("Pause")).toBeVisible();
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  await player.press(/^Play$/);
  await player.press("Review");
  await player.press("Take me back there");
  await page.clock.runFor(5000);
  await expect(player.pegs).toHaveText("26");
});
