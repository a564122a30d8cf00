// Whether a game had help follows from its history.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ALMOST, LOSS, WIN } from "./games.js";
import { newPlayer, says } from "./player.js";

test("undoing to the start begins afresh, even across a reload", async () => {
  const player = await newPlayer();
  await player.play("d2-d4");
  await player.press("Coach");
  await player.fill("Mark every jump", true);
  assert.equal(player.helped, true);
  await player.press("Undo");
  await player.reload();
  await player.play(WIN);
  assert.doesNotMatch(player.card, /help/);
  assert.equal(player.best, 52);
});

test("help is not lost by a reload, by Undo, or by Redo from the start", async () => {
  const player = await newPlayer();
  await player.resume("d2-d4 d5-d3");
  await player.press("Coach", "Can I still win?");
  says(player.card, "Yes");
  await player.press("Undo");
  await player.reload();
  await player.play(LOSS.replace("d2-d4 ", ""));
  says(player.card, "with help");
  await player.repeat("Undo", 6);
  await player.repeat("Redo", 6);
  says(player.card, "with help");
  assert.equal(player.best, undefined);
});

test("a hint is not forgotten on the way to the start and back", async () => {
  const player = await newPlayer();
  await player.resume(ALMOST);
  await player.press("Coach", "Hint");
  assert.equal(player.helped, true);
  await player.repeat("Undo", 30);
  await player.repeat("Redo", 30);
  await player.play("b4-d4");
  says(player.card, "with help");
});

test("remembered marks and outlooks wait to be asked for in a new game", async () => {
  const player = await newPlayer();
  player.store("setting:overlay", "on");
  player.store("setting:outlook", "on");
  await player.reload();
  await player.press("Coach");
  says(player.card, "does not count for Best");
  assert.equal(player.control("Mark every jump").props.checked, false);
  await player.play(LOSS);
  assert.equal(player.best, 7);
  await player.open("#/challenge");
  assert.equal(player.control("best total").props.checked, false);
});

test("watching the answer in the middle of the challenge counts as help, but only after a warning", async () => {
  const player = await newPlayer();
  await player.resume(ALMOST, "challenge");
  await player.press("Watch");
  await player.wait(5000);
  assert.deepEqual([player.cardName, player.pegs, player.arrows()], ["spoiler", 32, []]);
  await player.press("Back to your game");
  assert.deepEqual([player.pegs, player.helped], [2, false]);
  await player.press("Watch", "Show it anyway", "Back to your game");
  assert.deepEqual([player.pegs, player.helped], [2, true]);
  await player.play("b4-d4");
  says(player.card, "18 moves, with help.");
});

test("the way out of a problem that is being played gives the same warning", async () => {
  const player = await newPlayer();
  await player.open("#/editor");
  await player.press("Play");
  await player.play("d2-d4");
  await player.press("Back to the editor", "Find the way out");
  assert.equal(player.cardName, "spoiler");
  await player.press("Show it anyway");
  says(player.card, "Jump 1 of 31");
});

test("Undo after a review or after Watch marks nothing, and warns before a jump does", async () => {
  for (const [moves, key, names] of [
    [LOSS, "classic", ["Review", "Close review"]],
    [WIN, "challenge", ["Watch", "Back to your game"]],
  ]) {
    const player = await newPlayer();
    await player.resume(moves, key);
    await player.press(...names, "Undo");
    await player.reload();
    says(player.card, "a new jump from here counts as helped");
    await player.press("Coach");
    says(player.card, "a new jump from here counts as helped");
    assert.equal(player.helped, false);
    await player.press("Redo");
    assert.doesNotMatch(player.card, /with help/);
    await player.press("Undo");
    await player.play(moves.split(" ").at(-1));
    assert.equal(player.helped, true);
  }
});

test("a game that was rewound or replaced while its answer was watched comes back advised", async () => {
  const rewind = [(player) => player.repeat("Undo", 30), (player) => player.repeat("Redo", 30)];
  const replace = [
    async (player) => {
      await player.repeat("Undo", 30);
      await player.play("f4-d4");
      await player.press("Undo");
    },
    (player) => player.choose("Your games", "30 jumps made"),
  ];
  for (const [leave, comeBack] of [rewind, replace]) {
    const player = await newPlayer();
    await player.resume(ALMOST, "challenge");
    await leave(player);
    await player.press("Watch", "Back to your game");
    assert.equal(player.helped, false);
    await comeBack(player);
    assert.equal(player.helped, true);
  }
});
