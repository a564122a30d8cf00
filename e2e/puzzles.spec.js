import { expect, test } from "./fixtures.js";
import { pegsol } from "./hosts.js";

test.use({ reducedMotion: "reduce" });

const ask = (request) => JSON.parse(pegsol(["batch"], JSON.stringify(request)));
const shortest = (problem) => ask({ ...problem, op: "solve", fewest: true }).moves.join(" ");
const daily = (day, series = 2) => ask({ op: "puzzle", series, daily: day });

test("the page's puzzles are the command's, in every grade and style @site", async ({ player, page }) => {
  for (const [difficulty, seed, style] of [
    ["easy", 1, ""],
    ["medium", 2, "one-way"],
    ["hard", 3, "symmetric"],
    ["expert", 4, ""],
  ]) {
    const puzzle = ask({ op: "puzzle", series: 2, difficulty, seed, style });
    await player.open(`#/puzzle2/${difficulty}/${seed}${style && `/${style}`}`);
    await expect(player.card).toContainText(new RegExp(`${difficulty}:.*Par is ${puzzle.par} moves`, "i"));
    expect(await player.holesIn("peg")).toEqual(puzzle.start);
    await expect(player.hole(puzzle.finish[0])).toHaveAttribute("data-finish");
  }
  await player.choose("Puzzles");
  await page.getByLabel("Style").selectOption("symmetric");
  await player.checkAccessible();
  await player.press("Easy");
  await expect(page).toHaveURL(/puzzle2\/easy\/\d+\/symmetric$/);
  await expect(player.dialog).toBeHidden();
});

test("a streak carries from series 1, shows what is done, and has a result to share", async ({ player, page }) => {
  await page.clock.setFixedTime(new Date("2027-01-04T12:00"));
  await player.open("#/daily/2027-01-04");
  expect(await player.holesIn("peg")).toEqual(daily("2027-01-04", 1).start);
  await player.play(shortest(daily("2027-01-04", 1)));
  await expect(player.card).toContainText("Streak: 1 day");

  // Yesterday's tab comes back into view.
  await page.clock.setFixedTime(new Date("2027-01-05T12:00"));
  await page.evaluate(() => dispatchEvent(new Event("pageshow")));
  await player.follow("Today’s puzzle");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("2027-01-05");
  await player.play(shortest(daily("2027-01-05")));
  await expect(player.card).toContainText(/Solved in par!.*Streak: 2 days/);
  await player.press("Share your result");
  const shared = await player.dialog.getByRole("textbox").inputValue();
  expect(shared).toMatch(/daily 2027-01-05, easy\nSolved in (\d+) moves \(par \1\), with no help.\nStreak: 2 days.$/);
  expect(shared).not.toMatch(/\b[a-g][1-7]\b/);
  await player.press("Close");
  await player.choose("Puzzles");
  await expect(player.dialog).toContainText("Today’s is done");
});

test("an old date mends no streak, but one begun before midnight counts", async ({ player, page }) => {
  await page.clock.setFixedTime(new Date("2027-01-05T00:30"));
  await player.open("#/daily2/2027-01-04");
  await expect(player.card).toContainText("adds to no streak");
  await player.play(shortest(daily("2027-01-04")));
  await expect(player.card).toContainText(/Solved.*adds to no streak/);
  await player.choose("Puzzles");
  await expect(player.dialog).toContainText("Streak: 0 days");
  await player.press("Close");

  await page.clock.setFixedTime(new Date("2027-01-05T23:59"));
  await player.follow("Today’s puzzle");
  await expect(player.card).toContainText("Easy");
  await page.clock.setFixedTime(new Date("2027-01-06T00:05"));
  await player.play(shortest(daily("2027-01-05")));
  await expect(player.card).toContainText("Streak: 1 day");
});

test("a rung has stars for solving it, for no help and for par", async ({ player }) => {
  const rung = ask({ op: "ladder", rung: 1 });
  await player.choose("Puzzles", "The ladder", "Climb on: rung 1");
  await expect(player.card).toContainText(/☆☆☆.*Par is/);
  await expect(player.pegs).toHaveText("4");
  for (const name of ["Coach", "Hint"]) await player.press(name);
  await expect(player.card).toContainText("Ask again");
  await player.play(shortest(rung));
  await expect(player.card).toContainText(/★★☆.*still a star for using no help/);
  await player.press("Play again");
  await player.play(shortest(rung));
  await expect(player.card).toContainText("★★★");
  await player.follow("Next rung");
  await player.press("All rungs");
  await expect(player.dialog).toContainText("3 of 180 stars");
  await expect(player.dialog.locator(".rungs .tile")).toHaveCount(60);
  await player.checkAccessible();
});
