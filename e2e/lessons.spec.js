import { expect, test, WIN } from "./fixtures.js";
import { pegsol } from "./hosts.js";

test.use({ reducedMotion: "reduce" });

const ask = (request) => JSON.parse(pegsol(["batch"], JSON.stringify(request)));
const tileOf = (player, title) => player.dialog.locator(".tile", { hasText: title });

test("a package is shown, played with its marks, and then played from memory", async ({ player, page }) => {
  await player.choose("Lessons", "Three in a row");
  await expect(player.card).toContainText("the helper jumps home");
  for (let i = 0; i < 3; i++) await player.press("Step");
  await player.follow("Your turn");

  await expect(player.card).toContainText("Step 1 of 2");
  await expect(page.locator('[data-mark="clear"]')).toHaveCount(3);
  await expect(player.hole("c3")).toHaveAccessibleName("c3, peg, helper");
  await player.play("d4-b4");
  await expect(player.card).toContainText("out of reach");
  await player.press("Undo");
  await player.play("c3-c5 e4-c4 c5-c3");
  await expect(page.locator("#stage")).not.toContainText(/52|Perfect/);
  await player.checkAccessible();

  await player.key(page.getByRole("link", { name: "Next step" }));
  await expect(player.card).toContainText("Step 2 of 2");
  await expect(page.locator("[data-mark]")).toHaveCount(0);
  for (const name of ["Coach", "Hint"]) await player.press(name);
  await expect(player.card).toContainText("Clear the shaded row of three");
  await player.play("f4-d4 e2-e4 d4-f4");
  await expect(player.card).toContainText("Play it again on your own");
  await player.press("Play again");
  await player.play("f4-d4 e2-e4 d4-f4");
  await expect(page.getByRole("link", { name: "Next lesson" })).toBeVisible();

  // A lesson that is done can be practised from its beginning.
  await player.choose("Lessons");
  await expect(tileOf(player, "Three in a row")).toContainText("Done");
  await player.use(tileOf(player, "Three in a row"));
  await player.follow("Your turn");
  await expect(player.card).toContainText("Step 1 of 2");
  await expect(player.pegs).toHaveText("4");
});

test("any right line is accepted, and a lesson is done only when all its steps are", async ({ player }) => {
  await player.open("#/lesson/block/2");
  for (const line of ["b5-d5 b3-b5 a5-c5 d5-b5 a3-a5-c5", "b5-d5 b3-b5 a5-c5 a3-a5 d5-b5 a5-c5"]) {
    await player.play(line);
    await expect(player.card).toContainText("That’s it.");
    await player.press("Play again");
  }
  await player.choose("Lessons");
  await expect(tileOf(player, "helper at a corner")).toContainText("Step 1 of 2");
});

test("the whole game marks the pegs to clear, and then is played from memory for Best", async ({ player, page }) => {
  const { steps } = ask({ op: "lessons" }).lessons.find(({ id }) => id === "whole");
  await player.open("#/lesson/whole/1");
  for (const [i, { problem, clears = [] }] of steps.entries()) {
    await expect(player.card).toContainText(`Step ${i + 1} of 7`);
    await expect(page.locator('[data-mark="clear"]')).toHaveCount(clears.length);
    await expect(page.locator("[data-finish]")).toHaveCount(clears.length > 0 ? 0 : 1);
    await player.play(ask({ op: "solve", ...problem }).moves.join(" "));
    await player.follow(/^Next/);
  }
  await expect(player.card).toContainText("Win with no help");
  await player.resume(WIN.split(" ").slice(0, -1).join(" "), "lesson/memory/1");
  await player.play("b4-d4");
  await expect(player.card).toContainText("You won from memory");
  await player.follow("Classic game");
  await expect(player.best).toHaveText("52");
});

test("progress from the released lessons is kept", async ({ player, page }) => {
  await page.evaluate(() => {
    for (const [id, value] of Object.entries({ ell: 1, block: 2, whole: 3 })) {
      localStorage.setItem(`pegsol:record:unassisted:steps:${id}`, JSON.stringify({ version: 1, value }));
    }
  });
  await player.resume("c2-c4 e2-c2", "lesson/block/1");
  await expect(player.pegs).toHaveText("5");
  await player.choose("Lessons");
  for (const title of ["The L", "helper at a corner"]) await expect(tileOf(player, title)).toContainText("Done");
  await expect(tileOf(player, "A whole game")).toContainText("Step 4 of 7");
});

test("the coach keeps to the lesson", async ({ player }) => {
  await player.open("#/lesson/whole/1");
  await player.play("d2-d4 f3-d3");
  for (const name of ["Coach", "Hint"]) await player.press(name);
  await expect(player.card).toContainText("This step’s finish is out of reach");

  await player.open("#/lesson/memory/1");
  await player.press("Study the plan first");
  await expect(player.dialog.getByRole("listitem")).toHaveCount(7);
  await player.checkAccessible();
  await player.press("Close");
  for (const name of ["Coach", "Hint"]) await player.press(name);
  await expect(player.hole("b4")).toHaveAttribute("data-mark", "helper");

  await player.open("#/lesson/three/2");
  await player.follow("Watch it again");
  await player.follow("Your turn");
  await expect(player.card).toContainText("Step 2 of 2");
});
