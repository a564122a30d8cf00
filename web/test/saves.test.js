// Nothing that a player has made is lost to one tap, a reload, another tab or a later release.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ask } from "./engine.js";
import { fixture, jumpsOf, LOSS, STRANDING, savedGame, upTo } from "./games.js";
import { nameOf, newPlayer, says } from "./player.js";
import { Storage } from "./tab.js";

test("a game survives a reload, with its Redo", async () => {
  const player = await newPlayer();
  await player.play("d2-d4 f3-d3");
  await player.press("Undo");
  await player.reload();
  assert.equal(player.pegs, 31);
  await player.press("Redo");
  assert.deepEqual(player.holesIn("empty"), ["d2", "e3", "f3"]);
});

test("Play again can be taken back, at once or later", async () => {
  const player = await newPlayer();
  await player.play(LOSS);
  await player.press("Play again");
  await player.reload();
  await player.press("Bring my game back");
  says(player.card, "26 pegs");
  await player.press("Play again");
  await player.play("d2-d4");
  await player.choose("Your games", "Score 7");
  assert.equal(player.pegs, 26);
  await player.choose("Your games", "Score 2");
  assert.equal(player.pegs, 31);
});

test("a different jump after a rewind keeps the unfinished game, however much is tried after it", async () => {
  const player = await newPlayer();
  await player.resume(upTo(8));
  await player.repeat("Undo", 9);
  await player.play("f4-d4");
  await player.press("Bring my game back");
  assert.equal(player.pegs, 23);

  await player.repeat("Undo", 9);
  let variations = 0;
  for (const move of STRANDING.split(" ")) {
    const { game } = player.frame.state;
    for (const other of game.legal.map((jump) => game.spell(jump)).filter((jump) => jump !== move)) {
      await player.play(other);
      await player.press("Undo");
      variations++;
    }
    await player.play(move);
  }
  assert.ok(variations > 100);
  await player.reload();
  assert.equal(player.stored("earlier:classic").length, 20);
  await player.choose("Your games", "Score 109 jumps made");
  assert.equal(player.pegs, 23);
});

test("the game that is offered back is the one just replaced, even if the list is full", async () => {
  const { moves } = await ask({ op: "solve", moves: "f4-d4" });
  const player = await newPlayer();
  const long = Array.from({ length: 20 }, (_, i) => ({
    jumps: jumpsOf(moves.join(" ")).map((jump) => jump.join("-")),
    at: 31,
    help: { after: i },
  }));
  player.store("earlier:challenge", long);
  await player.resume("d2-d4 f3-d3", "challenge");
  await player.press("Paste moves");
  await player.fill("Moves, in any notation", "5-17");
  await player.press("Play them", "Bring my game back");
  assert.equal(player.pegs, 30);
});

test("a tab that wakes up stores nothing again", async (t) => {
  const player = await newPlayer();
  await player.play(LOSS);
  await player.press("Play again");
  const writes = t.mock.method(Storage.prototype, "setItem");
  await player.signal("pageshow");
  assert.equal(writes.mock.callCount(), 0);
});

test("games in progress on other boards can be found again", async () => {
  const player = await newPlayer();
  await player.open("#/board/triangle5");
  await player.play("c3-a1");
  await player.wait(1000);
  await player.open("#/board/french");
  await player.play("e1-c1");
  await player.choose("Classic game");
  await player.choose("Your games");
  assert.deepEqual(player.having("class", "tile").map(nameOf), [
    "French1 jump made. 35 pegs left. 31 Jan 2027, 12:00 ",
    "Triangle 51 jump made. 13 pegs left. 31 Jan 2027, 12:00 ",
  ]);
  await player.press("Triangle 5");
  assert.equal(player.pegs, 13);
});

test("two tabs lose no record", async () => {
  const player = await newPlayer();
  const other = await newPlayer(player.storage);
  await other.open("#/board/cross/board=english&start=d2_d3&finish=d4");
  await player.play(LOSS);
  await other.play("d2-d4");
  await player.reload();
  await other.reload();
  assert.deepEqual([player.best, other.best], [7, 52]);
  await other.open("#/");
  await other.press("Play again");
  await player.signal("storage");
  assert.deepEqual([player.pegs, player.best], [32, 7]);
});

test("a worse game leaves the Best as it is", async () => {
  const player = await newPlayer();
  await player.play(STRANDING);
  await player.press("Play again");
  await player.play(LOSS);
  assert.deepEqual([player.score, player.best], [7, 26]);
});

test("full storage does not stop play", async (t) => {
  t.mock.method(Storage.prototype, "setItem", () => {
    throw new DOMException("full", "QuotaExceededError");
  });
  const player = await newPlayer();
  await player.play(LOSS);
  assert.deepEqual([player.over, player.best], [true, 7]);
  says(player.card, "not saving");
});

test("the browser is asked to keep the storage once there is a game in it", async () => {
  const player = await newPlayer();
  assert.equal(player.timesAskedToPersist, 0);
  await player.play("d2-d4 f3-d3");
  assert.equal(player.timesAskedToPersist, 1);
});

test("a damaged save is set aside with a notice", async () => {
  const player = await newPlayer();
  const save = (value, version = 1) => JSON.stringify({ version, value });
  for (const text of [
    "{oops",
    "null",
    save({ jumps: ["d4-d2"], at: 1 }),
    save({ jumps: [], at: 3 }),
    save({ jumps: [], at: 0 }, 99),
  ]) {
    player.storage.setItem("pegsol:game:classic", text);
    await player.reload();
    says(player.card, "set aside");
    assert.ok(Object.values(player.storage).includes(text));
    await player.play("d2-d4");
    assert.equal(player.pegs, 31);
  }
});

test("everything stored in format 1 still opens", async () => {
  const player = await newPlayer(Object.assign(new Storage(), JSON.parse(fixture("storage-v1.json"))));
  await player.press("Redo");
  assert.deepEqual([player.holesIn("empty"), player.best], [["e1", "d2", "e2", "f3"], 29]);
  await player.choose();
  assert.equal(player.control("Theme").props.value, "dark");
  await player.press("Lessons");
  says(player.dialog, "Done ✓");
  await player.press("Close", "More", "Puzzles");
  says(player.dialog, "Streak: 1 day.");
  await player.press("Close", "More", "Boards and figures", "Continue");
  assert.deepEqual([player.pegs, player.helped], [13, true]);
  await player.open("#/challenge");
  says(player.card, "Your record is 23. With help: 18.");
  await player.open("#/editor");
  says(player.card, "Pegs in 2 of 3 holes. Finish on c1.");
  assert.deepEqual(
    Object.keys(player.storage).filter((key) => key.includes("damaged")),
    [],
  );
});

test("each of your games has a picture and its helped mark, and an old finished one is not in progress", async () => {
  const player = await newPlayer();
  player.storage.setItem("pegsol:game:challenge", savedGame(LOSS));
  player.store("game:board/triangle5/board=triangle5&vacate=a1&finish=a1", { jumps: ["a3-a1"], at: 1, assisted: true });
  await player.play(LOSS);
  await player.press("Play again");
  await player.choose("Your games");
  assert.deepEqual(player.having("class", "tile").map(nameOf), [
    "Triangle 51 jump made. 13 pegs left. helped",
    "Score 76 jumps made. 26 pegs left. 31 Jan 2027, 12:00 ",
  ]);
  assert.equal(player.having("class", "peg").length, 13 + 26);
});
