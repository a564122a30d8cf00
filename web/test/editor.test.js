// The editor, and the way out of a position.
import assert from "node:assert/strict";
import { test } from "node:test";
import { newPlayer, says } from "./player.js";

test("the editor gets a stuck player out, a jump at a time", async () => {
  const player = await newPlayer();
  await player.choose("Editor", "Clear");
  says(player.card, "Pegs in 0 of");
  await player.tap("d2", "c3", "d3", "e3", "d5", "d4");
  says(player.card, "Pegs in 6 of 33 holes. Finish on d4.");
  await player.press("Find the way out");
  await player.repeat("Step", 5);
  assert.deepEqual(player.holesIn("peg"), ["d4"]);
  await player.press("Back to the editor");
  says(player.card, "Pegs in 6 of");
  await player.press("Find the way out");
  assert.equal(player.pegs, 6);
  await player.press("Back to the editor");
  await player.tap("g3");
  await player.press("Find the way out");
  says(player.card, "That finish is impossible. The best that you can do is 2 pegs");
});

test("a tap gives a pasted diagram's symbol its meaning, even if the diagram was refused", async () => {
  const player = await newPlayer();
  await player.choose("Editor", "Board", "Paste a diagram");
  await player.fill("A diagram, in any symbols", "K M Q\nM K K\nQ K M");
  says(player.dialog, "tap the meaning of each symbol below");
  await player.fill("K: Peg", true);
  await player.fill("Q: No hole", true);
  await player.fill("M: Empty", true);
  says(player.dialog, "Pegs in 4 of 7 holes");
  await player.press("Swap pegs and holes");
  says(player.dialog, "Pegs in 3 of 7 holes");
  await player.fill("Q: Peg", true);
  says(player.dialog, "Pegs in 5 of 9 holes");

  // Another text is read afresh, and a space inside it can be a hole.
  await player.fill("A diagram, in any symbols", "ooo\no o\nooo");
  says(player.dialog, "Pegs in 8 of 8 holes");
  await player.fill("Space: Empty", true);
  await player.press("Use it");
  says(player.card, "Pegs in 8 of 9 holes");
});

test("the editor reads a diagram, and draws on it", async () => {
  const player = await newPlayer();
  await player.choose("Editor", "Board", "Paste a diagram");
  await player.fill("A diagram, in any symbols", "0,0,1");
  says(player.dialog, "Pegs in 1 of 3 holes");
  await player.press("Swap pegs and holes");
  says(player.dialog, "Pegs in 2 of 3 holes");
  await player.press("Use it");
  says(player.card, "Pegs in 2 of 3 holes");
  await player.fill("Holes", true);
  assert.equal(player.spokenName("i9"), "i9, no hole");
  await player.tap("c2", "c3");
  for (const [tool, words, hole] of [
    ["Pegs", "put a peg", "c2"],
    ["Finish", "holes to end in", "c3"],
  ]) {
    await player.fill(tool, true);
    assert.equal(player.holes("hole").length, 5);
    says(player.card, words);
    await player.tap(hole);
  }
  await player.press("Find the way out");
  says(player.card, "Jump 1 of 2: a1 to c1.");
});

test("Undo takes back Clear, Fill and another board, even after a reload", async () => {
  const player = await newPlayer();
  await player.open("#/editor");
  await player.tap("c1", "d1");
  await player.press("Clear", "Fill", "Board", "Triangle 5");
  assert.equal(player.holes("hole").length, 15);
  await player.reload();
  for (const words of [/^Pegs in 33 of 33/, /^Pegs in 0 of 33/, /^Pegs in 30 of 33/]) {
    await player.press("Undo");
    says(player.card, words);
  }
  await player.press("Redo");
  says(player.card, /^Pegs in 0 of 33/);
});

test("an editor tab that has been asleep builds on the newer drawing", async () => {
  const older = await newPlayer();
  const newer = await newPlayer(older.storage);
  await older.open("#/editor");
  await newer.open("#/editor");
  await newer.tap("c1", "d1", "e1");
  await older.tap("c7");
  says(older.card, "Pegs in 28 of");
  await newer.signal("storage");
  says(newer.card, "Pegs in 28 of");
});

test("a blank board can be drawn, and played with nothing given away", async () => {
  const player = await newPlayer();
  await player.choose("Editor", "Board", "A blank board");
  assert.equal(player.spokenName("a1"), "a1, no hole");
  await player.tap("a1", "b1", "c1", "d1");
  await player.fill("Pegs", true);
  assert.equal(player.holes("hole").length, 4);
  await player.tap("a1", "b1", "d1");
  await player.press("Play");
  says(player.card, "Leave one peg, anywhere.");
  await player.play("a1-c1");
  await player.reload();
  assert.equal(player.pegs, 2);
  await player.play("d1-b1");
  assert.equal(player.best, 3);
  assert.deepEqual(
    player.network.asked.filter(({ op }) => ["solve", "analyze"].includes(op)),
    [],
  );
});

test("the way out plans again off its line, and keeps its place over a reload", async () => {
  const player = await newPlayer();
  await player.open("#/way-out/board=english&vacate=d4&finish=d4");
  await player.play("d2-d4 d5-d3 b4-d4");
  says(player.card, /It can be done. Make each jump on your board, then press Step. Part 1 of .*Jump 4 of 31/);
  await player.play("d3-d5");
  says(player.card, "no win from here. The best that you can do is 2 pegs. Jump 5 of 30");
  await player.press("Step");
  await player.reload();
  assert.equal(player.pegs, 27);
  await player.repeat("Undo", 2);
  says(player.card, "It can be done");
});

test("the way out of a position with no jump needs no search", async () => {
  const player = await newPlayer();
  await player.open("#/way-out/board=english&start=d1_d7&finish=d4");
  says(player.card, "No peg can jump. So there is no way out.");
  assert.deepEqual(
    player.network.asked.filter(({ op }) => ["solve", "analyze"].includes(op)),
    [],
  );
});

test("a drawing leads to the same game, in whatever order it was drawn", async () => {
  const player = await newPlayer();
  await player.open("#/editor");
  await player.press("Play");
  await player.play("d2-d4");
  await player.press("Back to the editor");
  await player.tap("c1", "c1", "g4", "g4");
  await player.fill("Holes", true);
  await player.tap("d1", "d1");
  await player.fill("Pegs", true);
  await player.tap("d1");
  await player.press("Play");
  assert.equal(player.pegs, 31);
});

test("a game that was saved with its holes in another order is found again", async () => {
  const player = await newPlayer();
  await player.resume("a1-c1", "play/lattice=square&holes=a1_b1_c1_d1&start=d1_a1_b1&finish=any");
  const holes = ["a1", "b1", "c1", "d1"];
  player.store("drawing", { lattice: "square", holes, pegs: ["b1", "d1", "a1"], finish: [] });
  await player.open("#/editor");
  await player.press("Play");
  assert.deepEqual(player.holesIn("peg"), ["c1", "d1"]);
});
