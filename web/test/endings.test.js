// What the page says of a game that is not won is true of that game.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ask } from "./engine.js";
import { ALMOST, LOSS } from "./games.js";
import { newPlayer, says } from "./player.js";

const ELSEWHERE = "board=triangle5&vacate=b3&finish=a1";

test("one peg in the wrong hole is told where it had to end, and so is its review", async () => {
  const player = await newPlayer();
  await player.resume(ALMOST);
  await player.play("c4-a4");
  says(player.card, "1 peg left. 17 moves. The last peg had to end in the centre.");
  assert.deepEqual(player.holes("finish"), ["d4"]);
  await player.press("Review");
  says(player.card, "Jump 31 (✗) lost the game. The ✓ would have kept the win. The last peg had to end in the centre.");
  assert.deepEqual([player.holes("finish"), player.holes("mark")], [["d4"], []]);

  await player.open("#/play/board=english&start=d3_d4&finish=d5");
  await player.play("d4-d2");
  says(player.card, "The last peg had to end in the dotted ring.");
});

test("the coach speaks of no lost win where there never was one, and names the best hole", async () => {
  const player = await newPlayer();
  await player.open(`#/board/triangle5/${ELSEWHERE}`);
  await player.press("Coach", "Hint");
  says(player.card, "There is no win from here, but you can still score 14.");
  await player.press("Show me", "Pause");
  says(player.card, "That finish is impossible. The best is one peg, in the starred hole.");
  assert.deepEqual(player.holes("mark", "works"), ["c5"]);
  await player.open(`#/way-out/${ELSEWHERE}`);
  says(player.card, "That finish is impossible. The best is one peg, on c5.");
  await player.open("#/way-out/board=english&start=d2_d3_g3&finish=any");
  says(player.card, "Leaving just one peg is impossible. The best that you can do is 2 pegs.");
});

test("a start that works with another finish offers it", async () => {
  const player = await newPlayer();
  await player.open("#/board/triangle5");
  await player.press("Choose start");
  await player.tap("b3");
  says(player.card, "That finish is impossible. But this start works with another");
  await player.press("Choose finish");
  says(player.card, "Those with a star work.");
  assert.deepEqual(player.holes("mark", "works"), ["c5"]);
  await player.tap("c5");
  says(player.card, "Leave one peg, in the ringed hole.");
});

test("the best ending of an impossible problem is called that, and no other is", async () => {
  const key = "board/french/board=french&vacate=d4&finish=d4";
  const { line } = await ask({ op: "analyze", only: "line", board: "french", vacate: ["d4"], finish: ["d4"] });
  const player = await newPlayer();
  await player.resume(line.join(" "), key);
  says(player.card, /^The best possible!2 pegs left/);
  await player.resume(LOSS, "play/board=english&vacate=d4&finish=c4");
  says(player.card, /^Game over.*No play ends in the dotted ring. The best possible is a score of 32, with 1 peg./);
  await player.resume(LOSS, "play/board=english&vacate=d4&finish=d4");
  assert.doesNotMatch(player.card, /possible/);
});

test("a review that runs out of time says so, and can be given longer", async () => {
  const player = await newPlayer();
  await player.resume(LOSS);
  await player.setNetwork("stalled");
  await player.press("Review");
  const [call] = player.network.waiting;
  player.network.reply(call, { winnable: false, limit: "time" });
  await player.setNetwork("up");
  says(player.card, "Time ran out before the review was ready.");
  await player.press("Try for longer");
  says(player.card, "Jump 6 (✗) lost the game");
  assert.equal(player.network.asked.at(-1).timeout, 4 * call.request.timeout);
});

test("a review that has found the jump but no reason in time does not call it hard to see", async () => {
  const player = await newPlayer();
  await player.resume(LOSS);
  await player.setNetwork("stalled");
  await player.press("Review");
  player.network.reply(player.network.waiting[0], {
    limit: "time",
    review: { lost_at: 6, instead: ["b5-d5"], choices: [] },
  });
  await player.setNetwork("up");
  says(player.card, "The search stopped before it found why.");
  await player.press("Try for longer");
  says(player.card, "The board showed it at once.");
});
