// Nothing that a player has made is lost to one tap, one link or another tab.
import { readFileSync } from "node:fs";
import { expect, LOSS, Player, test } from "./fixtures.js";

test.use({ reducedMotion: "reduce" });

const LINK = readFileSync("e2e/testdata/link-v1.txt", "utf8").trim();
const boardButton = (page) => page.getByRole("button", { name: "Board", exact: true });

function importFile(page, text) {
  return page
    .getByLabel("Import a file")
    .setInputFiles({ name: "p.json", mimeType: "text/plain", buffer: Buffer.from(text) });
}

test("Play again can be taken back, at once or later", async ({ player, page }) => {
  await player.play(LOSS);
  await player.press("Play again");
  await page.reload();
  await player.press("Bring my game back");
  await expect(player.over).toContainText("26 pegs");
  await player.press("Play again");
  await player.play("d2-d4");
  await player.choose("Your games", "Score 7");
  await expect(player.pegs).toHaveText("26");
  await player.choose("Your games", "Score 2");
  await expect(player.pegs).toHaveText("31");
});

test("an empty or mistyped paste changes nothing, and two pastes lose nothing", async ({ player, page }) => {
  await player.resume("d2-d4 f3-d3 e1-e3", "challenge");
  const paste = async (text) => {
    await page.getByLabel("Moves, in any notation").fill(text);
    await player.press("Play them");
  };
  await player.press("Paste moves");
  await paste("");
  await expect(player.dialog).toContainText("no moves in that text");
  await paste("5-17, 12-99");
  await expect(player.dialog).toContainText("99");
  await expect(player.pegs).toHaveText("29");
  await paste("5-17");
  await player.press("Paste moves");
  await paste("5-17, 12-10");
  await expect(player.pegs).toHaveText("30");
  await player.choose("Your games", "3 jumps made");
  await expect(player.pegs).toHaveText("29");
  await expect(page.locator("header")).not.toContainText("helped");
});

test("Undo takes back Clear, Fill and another board, even after a reload", async ({ player, page }) => {
  await player.open("#/editor");
  await player.tap("c1", "d1");
  await player.press("Clear");
  await player.press("Fill");
  await player.use(boardButton(page));
  await player.press("Triangle 5");
  await expect(page.locator("[data-hole]")).toHaveCount(15);
  await page.reload();
  for (const words of ["33 pegs in 33", "0 pegs in 33", "30 pegs in 33"]) {
    await player.press("Undo");
    await expect(player.card).toContainText(words);
  }
  await player.press("Redo");
  await expect(player.card).toContainText("0 pegs in 33");
});

test("an older editor tab builds on the newer drawing", async ({ player, page, context }) => {
  // This tab has been asleep, and hears nothing of the other.
  await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await player.open("#/editor");
  await page.reload();
  const newer = new Player(await context.newPage());
  await newer.open("#/editor");
  await newer.tap("c1", "d1", "e1");
  await player.tap("c7");
  await expect(player.card).toContainText("28 pegs");
  await expect(newer.card).toContainText("28 pegs");
});

test("a blank board can be drawn, and played with nothing given away", async ({ player, page }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url().split("/").at(-1)));
  await player.open("#/editor");
  await player.use(boardButton(page));
  await player.press("A blank board");
  await expect(player.hole("a1")).toHaveAccessibleName("a1, no hole");
  await player.tap("a1", "b1", "c1", "d1");
  await page.getByRole("radio", { name: "Pegs" }).check();
  await expect(page.locator("[data-hole]")).toHaveCount(4);
  await player.tap("a1", "b1", "d1");
  await player.follow(/^Play$/);
  await expect(player.card).toContainText("Leave one peg, anywhere.");
  await player.play("a1-c1");
  await page.reload();
  await expect(player.pegs).toHaveText("2");
  await player.play("d1-b1");
  await expect(player.best).toHaveText("3");
  expect(asked.filter((op) => ["solve", "analyze"].includes(op))).toEqual([]);
});

test("a link opens with punctuation after it, and can be put back as it was shared", async ({ player }) => {
  await player.open(`${LINK}).`);
  await player.play("b2-d2");
  for (const ending of ["", ".", ")", "%29,"]) {
    await player.open("");
    await player.open(LINK + ending);
    await expect(player.pegs).toHaveText("33");
  }
  await player.press("As it was shared");
  await expect(player.pegs).toHaveText("34");
  await player.press("Bring my game back");
  await expect(player.pegs).toHaveText("33");
});

test("Back works after How to play, and closes a dialog before it leaves a mode", async ({ player, page }) => {
  const title = page.getByRole("heading", { level: 1 });
  await player.follow("How to play");
  await player.choose("Dudeney");
  await expect(title).toContainText("Dudeney");
  await player.choose("Lessons");
  await page.goBack();
  await expect(player.dialog).toBeHidden();
  await expect(title).toContainText("Dudeney");
  await player.choose();
  await player.press("Close");
  await page.waitForFunction(() => !history.state);
  await page.goBack();
  await expect(title).toHaveText("Peg Solitaire");
  await player.play("d2-d4");
  await expect(player.pegs).toHaveText("31");
});

test("games in progress on other boards can be found again", async ({ player }) => {
  await player.open("#/board/triangle5");
  await player.play("c3-a1");
  await player.open("#/board/french");
  await expect(player.pegs).toHaveText("36");
  await player.play("e1-c1");
  await player.choose("Classic game");
  await player.choose("Your games");
  await expect(player.dialog.locator(".tile")).toHaveText([/French.*35 pegs/, /Triangle 5.*13 pegs/]);
  await player.checkAccessible();
  await player.follow("Triangle 5");
  await expect(player.pegs).toHaveText("13");
});

test("progress goes out to a file and comes back, beside what is there", async ({ player, page }) => {
  await player.play(LOSS);
  await player.open("#/editor");
  await player.tap("c1");
  await player.choose("Your progress");
  await player.checkAccessible();
  const [download] = await Promise.all([page.waitForEvent("download"), player.press("Export")]);
  const text = readFileSync(await download.path(), "utf8");
  await page.evaluate(() => localStorage.clear());
  await player.resume("d2-d4");
  await player.choose("Your progress");
  await importFile(page, `\ufeff${text}`);
  await expect(player.dialog).toContainText("Imported 1 game and 1 record.");
  await player.press("Close");
  await expect(player.best).toHaveText("7");
  await expect(player.pegs).toHaveText("26");
  await player.choose("Your games", "1 jump made");
  await expect(player.pegs).toHaveText("31");
  await player.choose("Editor");
  await expect(player.card).toContainText("31 pegs in 33");
});

test("a progress file of version 1 still opens", async ({ player, page }) => {
  await player.choose("Your progress");
  await importFile(page, readFileSync("e2e/testdata/progress-v1.json"));
  await player.press(/^Close$/);
  await expect(player.best).toHaveText("29");
  await expect(page.getByLabel("Timeline")).toHaveValue("2");
  await player.press("Close review");
  await expect(player.over).toContainText("26 pegs left after 6 moves, with help");
  await player.choose("Your games", "1 jump made");
  await expect(player.pegs).toHaveText("31");
  await player.choose("Editor");
  await player.press("Undo");
  await expect(player.card).toContainText("1 peg in 3 holes");
});

test("a bad progress file is refused whole, with its cause", async ({ player, page }) => {
  const good = readFileSync("e2e/testdata/progress-v1.json", "utf8");
  await player.choose("Your progress");
  for (const [text, cause] of [
    ["", "not a progress file"],
    [good.slice(0, -40), "cut short"],
    ['{"items":{}}', "not a progress file"],
    [good.replace('"version": 1', '"version": 2'), "later version"],
    [good.replace('"at": 6', '"at": 60'), "damaged at the item “game:classic”"],
    [good.replace('"setting:sound"', '"<b>"'), "“<b>”"],
    [" ".repeat(11e6), "larger than the limit"],
  ]) {
    await importFile(page, text);
    await expect(player.dialog).toContainText(cause);
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  }
});

test("the browser is asked to keep the storage once there is a game in it", async ({ player, page }) => {
  await page.evaluate(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked;
  });
  await player.play("d2-d4 f3-d3");
  expect(await page.evaluate(() => window.asked)).toBe(1);
});
