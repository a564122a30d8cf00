// Puzzles, the daily one and the ladder.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ask, solutionOf } from "./engine.js";
import { newPlayer, says } from "./player.js";

const daily = (day, series = 2) => ask({ op: "puzzle", series, daily: day });
const solve = async (player, problem) => player.play(await solutionOf(await problem, true));

test("a new puzzle has the grade and the style that were chosen", async () => {
  const player = await newPlayer();
  await player.choose("Puzzles");
  await player.fill("Style", "symmetric");
  await player.press("Hard");
  const seed = Number(player.address.match(/^#\/puzzle2\/hard\/(\d+)\/symmetric$/)[1]);
  const puzzle = await ask({ op: "puzzle", series: 2, difficulty: "hard", style: "symmetric", seed });
  assert.deepEqual([player.holesIn("peg"), player.holes("finish")], [puzzle.start, puzzle.finish]);
  says(player.card, new RegExp(`Hard:.*Par is ${puzzle.par} moves`));
  await player.press("Another puzzle");
  says(player.address, /^#\/puzzle2\/hard\/\d+\/symmetric$/);
  assert.notEqual(player.title, `Puzzle ${seed}`);
});

test("a streak carries from series 1, shows what is done, and has a result to share", async () => {
  const player = await newPlayer();
  player.setDate("2027-01-04T12:00");
  await player.open("#/daily/2027-01-04");
  assert.deepEqual(player.holesIn("peg"), (await daily("2027-01-04", 1)).start);
  await solve(player, daily("2027-01-04", 1));
  says(player.card, "Streak: 1 day");

  // Yesterday's tab comes back into view.
  player.setDate("2027-01-05T12:00");
  await player.signal("pageshow");
  await player.press("Today’s puzzle");
  says(player.title, "2027-01-05");
  await solve(player, daily("2027-01-05"));
  says(player.card, /Solved in par!.*Streak: 2 days/);
  await player.press("Share your result", "Copy");
  says(player.clipboard, /daily 2027-01-05, Easy\nSolved in (\d+) moves \(par \1\), with no help.\nStreak: 2 days.$/);
  assert.doesNotMatch(player.clipboard, /\b[a-g][1-7]\b/);
  await player.press("Close", "More", "Puzzles");
  says(player.dialog, "Today’s is done");
});

test("an old date mends no streak, but one begun before midnight counts", async () => {
  const player = await newPlayer();
  player.setDate("2027-01-05T00:30");
  await player.open("#/daily2/2027-01-04");
  says(player.card, "adds to no streak");
  await solve(player, daily("2027-01-04"));
  says(player.card, /Solved.*adds to no streak/);
  await player.choose("Puzzles");
  says(player.dialog, "Streak: 0 days");
  await player.press("Close");

  player.setDate("2027-01-05T23:59");
  await player.press("Today’s puzzle");
  says(player.card, "Easy");
  player.setDate("2027-01-06T00:05");
  await solve(player, daily("2027-01-05"));
  says(player.card, "Streak: 1 day");
});

test("a rung has stars for solving it, for no help and for par", async () => {
  const rung = await ask({ op: "ladder", rung: 1 });
  const player = await newPlayer();
  await player.choose("Puzzles", "The ladder", "Climb on: rung 1");
  says(player.card, /☆☆☆.*Par is/);
  assert.equal(player.pegs, 4);
  await player.press("Coach", "Hint");
  await solve(player, rung);
  says(player.card, /★★☆.*still a star for using no help/);
  await player.press("Play again");
  await solve(player, rung);
  says(player.card, "★★★");
  await player.press("Next rung", "All rungs");
  says(player.dialog, "3 of 180 stars");
  assert.equal(player.having("class", "tile").filter(({ text }) => /^\d+[★☆]{3}( hard)?$/.test(text)).length, 60);
});

test("a rung that is solved before its par is proved gets its star, even if the player has gone on", async () => {
  const player = await newPlayer();
  const { network } = player;
  const answer = network.answer.bind(network);
  network.answer = (call) => (call.request.fewest ? network.reply(call, { error: { code: "busy" } }) : answer(call));
  await player.open("#/ladder/5");
  await solve(player, ask({ op: "ladder", rung: 5 }));
  says(player.card, /★★….*its star will follow/);
  await player.press("Next rung", "All rungs");
  says(player.dialog, "2 of 180 stars");
  network.answer = answer;
  await player.wait(1500);
  says(player.dialog, /3 of 180 stars.*5★★★/);
});

test("the hard rungs are marked, and Climb on leads past them", async () => {
  const player = await newPlayer();
  for (let rung = 1; rung < 29; rung++) player.store(`record:unassisted:moves:ladder/${rung}`, 1);
  await player.open("#/ladder/29");
  await solve(player, ask({ op: "ladder", rung: 29 }));
  await player.press("Climb on");
  assert.equal(player.title, "Rung 32 of 60");
  await player.open("#/ladder/33");
  says(player.card, "This rung is hard. Random play wins about 1 time in 310,000.");
  await player.press("Climb on", "All rungs");
  assert.equal(player.title, "Rung 34 of 60");
  says(player.dialog, "Climb on: rung 32");
  // The exact chances give the same rungs.
  const hard = player.having("class", "tile").filter(({ text }) => text.endsWith("hard"));
  assert.deepEqual(
    hard.map(({ text }) => Number.parseInt(text, 10)),
    [30, 31, 33, 40, 45, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60],
  );
});

test("a symmetric puzzle does not come again, even turned, until they have run out", async () => {
  const player = await newPlayer();
  let draws = 0;
  player.random = () => (draws++ % 7) / 100;
  await player.reload();
  await player.choose("Puzzles");
  await player.fill("Style", "symmetric");
  await player.press("Easy");
  const place = (name) => [name.charCodeAt(0) - 100, name[1] - 4];
  const images = (pegs) =>
    [1, -1].flatMap((a) => [1, -1].flatMap((b) => [0, 1].map((i) => pegs.map((p) => [a * p[i], b * p[1 - i]]).sort())));
  const seen = new Set();
  while (seen.size < 25) {
    const [least] = images(player.holesIn("peg").map(place)).map(String).sort();
    assert.ok(!seen.has(least), `puzzle ${seen.size + 1} is a repeat`);
    seen.add(least);
    await player.press("Another puzzle");
  }
  await player.setNetwork("stalled");
  await player.press("Another puzzle");
  player.network.reply(player.network.waiting[0], { seed: 1, run_out: true });
  await player.setNetwork("up");
  says(player.card, "The new ones have run out");
  await player.press("Another puzzle");
  assert.doesNotMatch(player.card, /run out/);
});
