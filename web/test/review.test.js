// The review of a game that has ended.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ask } from "./engine.js";
import { ASTRAY, LOSS, REASONS, SIGNS, STRANDING } from "./games.js";
import { newPlayer, says } from "./player.js";

test("the review finds the fatal jump and the stranded peg", async () => {
  const player = await newPlayer();
  await player.resume(STRANDING);
  await player.press("Review");
  says(player.card, "Jump 7 (✗) lost the game. Any ✓ would have kept the win. This one was hard to see");
  assert.deepEqual([player.arrows("keeps").length, player.arrows("loses"), player.holes("mark")], [3, ["e2-e4"], []]);
  assert.ok(player.arrows("keeps").includes("d3-f3"));
  // Three of the six jumps there kept the win.
  assert.equal(player.having("class", "fatal")[0].props.style["--share"], 0.5);
  await player.fill("Timeline", 25);
  assert.deepEqual([player.pegs, player.holes("mark", "stranded")], [7, ["e2"]]);
  await player.press("Take me back there");
  assert.deepEqual([player.pegs, player.find("Timeline")], [26, undefined]);
  await player.play("d3-f3");
  assert.equal(player.pegs, 25);
});

for (const [kind, [moves, words, way]] of Object.entries(REASONS)) {
  test(`the review gives the engine's reason of the kind ${kind}, and marks its holes`, async () => {
    const { reason } = (await ask({ op: "analyze", moves })).review;
    const player = await newPlayer();
    await player.resume(moves);
    await player.press("Review", way);
    says(player.card, words);
    const discs = [...player.having("class", "gain"), ...player.having("class", "loss")];
    const marks = kind === "weighing" ? discs : player.holes("mark");
    assert.deepEqual([reason.kind, marks.length], [kind, reason.holes.length]);
  });
}

test("the best ending is played out beside the game, which stays as it was", async () => {
  const player = await newPlayer();
  await player.resume(STRANDING);
  await player.press("Review", "Why?", "Play it out");
  for (let pegs = 25; pegs > 2; pegs--) {
    assert.equal(player.pegs, pegs);
    await player.wait(800);
  }
  says(player.card, "Even the best play leaves 2 pegs.");
  assert.deepEqual([player.holes("mark"), player.holesIn("peg").length], [[], 2]);
  await player.press("Back", "Close review");
  assert.equal(player.pegs, 7);
});

test("in a review, Undo moves along the timeline and the game stays whole", async () => {
  const player = await newPlayer();
  await player.resume(STRANDING);
  await player.press("Review");
  assert.equal(player.pegs, 26);
  await player.press("Undo");
  assert.equal(player.pegs, 27);
  await player.press("Close review");
  assert.equal(player.pegs, 7);
});

test("a review leaves a finished game unaided, and survives a reload", async () => {
  const player = await newPlayer();
  await player.play(LOSS);
  await player.press("Review");
  says(player.card, "Jump 6");
  await player.fill("Timeline", 0);
  await player.reload();
  assert.equal(player.control("Timeline").props.value, 0);
  await player.press("Close review");
  says(player.card, "26 pegs left. 6 moves.");
  await player.press("Review", "Take me back there");
  await player.play("b5-d5");
  assert.deepEqual([player.pegs, player.helped], [26, true]);
  await player.choose("Your games", "Score 7");
  says(player.card, "26 pegs left. 6 moves.");
});

test("the review goes on to what could be seen, with a habit and a lesson", async () => {
  const player = await newPlayer();
  await player.resume(SIGNS.arm[0]);
  await player.press("Review", "Next");
  says(player.card, /the shaded arm can never be emptied. Next time, clear an arm/);
  assert.deepEqual([player.pegs, player.holes("mark", "area").length], [32 - 13, 6]);
  await player.press("Lesson");
  assert.equal(player.title, "The block, helper two away");
});

test("a review rings no peg that some ending takes, and none if all are blocked", async () => {
  const player = await newPlayer();
  await player.resume(ASTRAY);
  await player.press("Review");
  for (const at of [7, 8, 9]) {
    await player.fill("Timeline", at);
    assert.deepEqual(player.holes("mark"), []);
  }
  await player.resume(LOSS);
  await player.press("Review", "Next");
  says(player.card, "After jump 6, no peg can jump.");
  assert.deepEqual(player.holes("mark"), []);
});

test("the arithmetic waits for Why?, and adds up the board that is shown", async () => {
  const player = await newPlayer();
  await player.resume(SIGNS.numbers[0]);
  await player.press("Review");
  assert.deepEqual(player.having("class", "counted"), []);
  await player.press("Why?");
  for (const at of [0, 6, 7, 20]) {
    await player.fill("Timeline", at);
    const total = player.having("class", "counted").reduce((sum, { text }) => sum + Number(text.replace("−", "-")), 0);
    says(player.card, `add up to ${String(total).replace("-", "−")}.`);
  }
});

test("Take me back there is an exercise, with an answer to each try and the arrows on request", async () => {
  const { instead } = (await ask({ op: "analyze", moves: STRANDING })).review;
  const player = await newPlayer();
  await player.resume(STRANDING);
  await player.press("Review", "Take me back there");
  assert.deepEqual([player.arrows("keeps"), player.arrows("loses")], [[], ["e2-e4"]]);
  const { game } = player.frame.state;
  const losing = game.legal.map((jump) => game.spell(jump)).filter((jump) => !instead.includes(jump));
  for (const jump of losing) {
    await player.play(jump);
    says(player.card, jump === "e2-e4" ? "That is the jump that lost." : "That jump loses too.");
    await player.press("Try again");
  }
  assert.deepEqual(player.arrows("loses").sort(), losing.sort());
  await player.press("Show the arrows");
  assert.deepEqual(player.arrows("keeps"), instead);
  await player.play(instead[0]);
  says(player.card, "That jump keeps the win.");
  await player.press("Play on");
  assert.deepEqual([player.cardName, player.pegs, player.helped], ["prompt", 25, true]);
  // The game that was reviewed is kept, and the tries are not.
  assert.deepEqual(
    player.stored("earlier:classic").map(({ at }) => at),
    [25],
  );
});

test("an exercise does not follow the player into a new game", async () => {
  const player = await newPlayer();
  await player.resume(LOSS);
  await player.press("Review", "Take me back there");
  await player.repeat("Undo", 5);
  await player.play(LOSS.split(" ").slice(0, 5).join(" "));
  assert.deepEqual([player.cardName, player.helped], ["prompt", false]);
});

test("a lesson's review says where the player left the plan", async () => {
  const player = await newPlayer();
  await player.resume(ASTRAY, "lesson/memory/1");
  await player.press("Review");
  says(player.card, "You left the plan in part 2, at jump 4.");
  assert.deepEqual([player.arrows(), player.holes("mark", "clear")], [["c6-c4"], ["c5", "d5", "e5"]]);
  await player.press("Next");
  says(player.card, "Jump 8 (✗) lost the game.");

  await player.resume("d4-b4", "lesson/three/1");
  await player.press("Review");
  says(player.card, "Jump 1 (✗) left the plan and lost.");
});

test("where a win leaves several pegs, the fewest pegs are not called the best", async () => {
  const player = await newPlayer();
  const address = "play/board=english&start=c1_c2_d2_e2_b3_d3_b4_d4_e4_g4_e5_g5&finish=g3_d4_a5";
  await player.resume("e4-c4 b4-d4 d3-d1 g5-g3 c1-c3 b3-d3-d5 e5-c5", address);
  await player.press("Review", "Why?");
  says(player.card, "no play after jump 1 reaches the finish.");
  assert.equal(player.find("Play it out"), undefined);
});

test("a drawing that does not touch the first row or column can be reviewed", async () => {
  const player = await newPlayer();
  await player.resume("d2-b2", "play/holes=b2_c2_d2_e2_f2&start=c2_d2_f2&finish=d2");
  await player.press("Review");
  says(player.card, "Jump 1 (✗) lost the game.");
});
