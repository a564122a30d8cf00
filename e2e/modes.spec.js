import { expect, test, WIN } from "./fixtures.js";
import { pegsol } from "./hosts.js";

// Motion is slow to draw without a GPU, and game.spec.js covers it.
test.use({ reducedMotion: "reduce" });

// Reaches a mode from the menu, by keyboard.
async function choose(player, ...names) {
  await player.key(player.button("More"));
  for (const name of names) {
    await player.key(player.page.getByRole("dialog").locator(".tile", { hasText: name }).first());
  }
}

test("the challenge keeps Dudeney's record and counts against the minimum", async ({ player, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await choose(player, "Dudeney");
  await expect(player.card).toContainText("proved by search: 18");
  await expect(player.hole("d4")).toHaveAccessibleName(/^17, /);
  await player.play("d2-d4 f3-d3 f5-f3 d5-f5 g3-e3-e5");
  const record = "5-17, 12-10, 26-12, 24-26, (13-11, 11-25)";
  await expect(page.getByTestId("record")).toHaveText(record);
  await expect(player.card).toContainText("Your moves: 5. Dudeney’s: 19.");
  await player.key(player.button("Copy moves"));
  await expect(player.card).toContainText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(record);
  await player.key(page.getByLabel("best total"), "Space");
  const best = JSON.parse(pegsol(["solve", "--fewest", "--moves", "-", "--json"], record)).move_count;
  await expect(player.card).toContainText(`Best total from here: ${best} moves.`);

  await player.key(player.button("Paste moves"));
  await page.getByLabel("Moves, in any notation").fill("46*44 4x");
  await player.press("Play them");
  await expect(player.dialog).toContainText('column 7: "4": there is no hole 4');
  await page.getByLabel("Moves, in any notation").fill(pegsol(["solve", "--fewest", "--notation", "letters"]));
  await player.press("Play them");
  await expect(player.card).toContainText("Played 18 moves.");
  await player.checkAccessible();
  await player.press("Bring my game back");
  await page.getByLabel("best total").uncheck();
  await expect(player.card).toContainText("With help: 18.");

  await player.follow("Watch a shortest solution");
  await page.getByLabel("Speed").selectOption("Fast");
  await expect(player.score).toHaveText("52");
  await expect(page.getByTestId("moves")).toHaveText("18");
  await player.follow("Back to your game");
  await expect(page.getByTestId("record")).toHaveText(record);
});

test("every board and figure is offered, and each keeps its own game", async ({ player, page }) => {
  await player.play("d2-d4");
  await choose(player, "Boards and figures");
  await expect(page.getByRole("dialog").getByRole("link")).toHaveCount(14 + 6);
  await player.checkAccessible();
  await player.follow("Triangle 5");
  await expect(player.pegs).toHaveText("14");
  const [[apex], [left], [right]] = [await player.centre("a1"), await player.centre("a5"), await player.centre("e5")];
  expect(apex).toBeCloseTo((left + right) / 2, 0);
  await player.play("c3-a1");
  await choose(player, "Classic game");
  await expect(player.pegs).toHaveText("31");
  await page.goBack();
  await expect(player.pegs).toHaveText("13");
});

test("an address with only a board's name opens that board", async ({ player, page }) => {
  await page.goto("./#/board/triangle5");
  await expect(player.pegs).toHaveText("14");
  await page.goto("./#/board/nowhere");
  await expect(page.getByRole("alert")).toContainText("There is no such board.");
  await page.goto("./#/way-out");
  await expect(page.getByRole("heading", { name: "Editor" })).toBeVisible();
});

test("an impossible choice is explained, with the starts that work", async ({ player, page }) => {
  await choose(player, "Boards and figures", "French");
  await player.press("Choose start");
  await player.tap("d4");
  await expect(player.card).toContainText("This one is impossible");
  await player.key(player.button("Why?"));
  await expect(player.dialog).toContainText("12 A, 12 B, 12 C");
  await player.checkAccessible();
  await player.use(player.dialog.getByRole("button", { name: "Show the best play" }));
  await expect(player.card).toContainText("The best that you can do is 2 pegs");
  await player.press("Stop showing");
  await player.press("Coach");
  await player.press("Choose start");
  await expect(page.locator('[data-mark="works"]')).toHaveCount(16);
  await player.tap("d2");
  await expect(page).toHaveURL(/vacate=d2/);
  await expect(player.hole("d2")).toHaveAttribute("data-state", "empty");
  await expect(player.card).toContainText("Leave one peg, anywhere.");
  await player.press("Choose finish");
  await player.tap("d3");
  await expect(player.hole("d3")).toHaveAttribute("data-finish");
  await player.press("Choose finish");
  await player.press("Anywhere");
  await expect(page).toHaveURL(/finish=any/);
});

test("the editor gets a stuck player out, a move at a time", async ({ player, page }) => {
  await choose(player, "Editor");
  await player.key(player.button("Clear"));
  await expect(player.card).toContainText("0 pegs");
  await player.tap("d2", "c3", "d3", "e3", "d5");
  await player.key(player.hole("d5"), "ArrowUp");
  await page.keyboard.press("Enter");
  await expect(player.card).toContainText("6 pegs in 33 holes; finish on d4.");
  await page.keyboard.press("Escape");
  expect(await player.holesIn("peg")).toEqual(["d2", "c3", "d3", "e3", "d4", "d5"]);
  await player.checkAccessible();
  await player.key(page.getByRole("link", { name: "Find the way out" }));
  for (let i = 0; i < 5; i++) await player.press("Step");
  expect(await player.holesIn("peg")).toEqual(["d4"]);
  await player.checkAccessible();

  await player.follow("Back to the editor");
  await expect(player.card).toContainText("6 pegs");
  await player.tap("g3");
  await player.follow("Find the way out");
  await expect(player.card).toContainText("That finish is impossible. The best that you can do is 2 pegs");
});

test("the editor reads a diagram, and draws on it", async ({ player, page }) => {
  await page.goto("./#/editor");
  await player.use(page.getByRole("button", { name: "Board", exact: true }));
  await player.press("Paste a diagram");
  await page.getByLabel("A diagram, in any symbols").fill("0,0,1");
  await expect(page.getByRole("dialog")).toContainText("1 peg in 3 holes");
  await player.press("Swap pegs and holes");
  await expect(page.getByRole("dialog")).toContainText("2 pegs in 3 holes");
  await player.press("Use it");
  await expect(player.card).toContainText("2 pegs in 3 holes");
  await expect(player.card).not.toContainText("--");
  await page.getByRole("radio", { name: "Holes" }).check();
  await expect(player.hole("i9")).toHaveAccessibleName("i9, no hole");
  await player.tap("c2", "c3");
  await player.checkAccessible();
  for (const [tool, hole] of [
    ["Pegs", "c2"],
    ["Finish", "c3"],
  ]) {
    await page.getByRole("radio", { name: tool }).check();
    await expect(page.locator("[data-hole]")).toHaveCount(5);
    await expect(player.card).toContainText(tool === "Pegs" ? "put a peg" : "holes to end in");
    await player.tap(hole);
  }
  await player.follow("Find the way out");
  await expect(player.card).toContainText("Jump 1 of 2: a1 to c1.");
});

test("a link opens beside the game in progress, and a damaged one says so", async ({ player, page }) => {
  await player.play(WIN.split(" ").slice(0, 3).join(" "));
  await choose(player, "Share");
  const address = await page.getByLabel("Link to this").inputValue();
  await player.checkAccessible();
  await player.press("Close");
  await player.press("Undo");
  await page.goto(address);
  await expect(player.pegs).toHaveText("29");
  await player.play("e4-e2");
  await player.follow("Classic game");
  await expect(player.pegs).toHaveText("30");
  for (const [damaged, message] of [
    [address.slice(0, -14), "damaged"],
    [address.replace("f3-d3", "b3-d3"), "damaged"],
    [`${address}%`, "damaged"],
    [address.replace("link/1", "link/2"), "later version"],
  ]) {
    await page.goto(damaged);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(player.pegs).toHaveText("30");
    await player.press("Dismiss");
  }
});

test("settings are remembered", async ({ player, page }) => {
  await choose(player);
  await page.getByLabel("Theme").selectOption("Dark");
  await page.getByLabel("Labels").selectOption("numbers");
  await player.checkAccessible();
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await expect(player.hole("c1")).toHaveAccessibleName("1, c1, peg");
});
