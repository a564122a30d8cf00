// Dudeney's challenge.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ask } from "./engine.js";
import { upTo, WIN } from "./games.js";
import { newPlayer, says } from "./player.js";

async function paste(player, text) {
  await player.fill("Moves, in any notation", text);
  await player.press("Play them");
}

test("the challenge writes Dudeney's notation, and counts against the minimum", async () => {
  const player = await newPlayer();
  await player.choose("Dudeney");
  says(player.card, "proved by search: 18");
  says(player.spokenName("d4"), /^17, /);
  await player.play("d2-d4 f3-d3 f5-f3 d5-f5 g3-e3-e5");
  says(player.card, "Your moves: 5. Dudeney’s: 19.");
  await player.press("Copy moves");
  says(player.card, "Copied.");
  assert.equal(player.clipboard, "5-17, 12-10, 26-12, 24-26, (13-11, 11-25)");
  await player.fill("best total", true);
  const { move_count } = await ask({ op: "solve", fewest: true, moves: player.clipboard });
  says(player.card, `Best total from here: ${move_count} moves.`);
});

test("the record is the fewest moves, and a pasted game counts as helped", async () => {
  const player = await newPlayer();
  player.store("record:unassisted:moves:challenge", 23);
  await player.open("#/challenge");
  await player.play("d2-d4");
  await player.press("Paste moves");
  await paste(player, (await ask({ op: "solve", fewest: true, notation: "letters" })).moves.join("\n"));
  says(player.card, "Played 18 moves.");
  await player.press("Bring my game back");
  says(player.card, "Your record is 23. With help: 18.");
  await player.press("Undo");
  await player.play(WIN);
  says(player.card, "18 moves. The minimum is 18. Your record is 18.");
});

test("an empty or mistyped paste changes nothing, and two pastes lose nothing", async () => {
  const player = await newPlayer();
  await player.resume(upTo(3), "challenge");
  await player.press("Paste moves");
  for (const [text, cause] of [
    ["", "no moves in that text"],
    ["5-17, 12-99", "99"],
    ["46*44 4*45", "Look at “4” on line 1, column 7. There is no hole 4"],
    ["5-17 5-17", "There is no peg on 5"],
  ]) {
    await paste(player, text);
    says(player.dialog, cause);
    assert.equal(player.pegs, 29);
  }
  await paste(player, "5-17");
  await player.press("Paste moves");
  await paste(player, "5-17, 12-10");
  assert.equal(player.pegs, 30);
  await player.choose("Your games", "3 jumps made");
  assert.deepEqual([player.pegs, player.helped], [29, false]);
});

test("a pasted game says what was not played", async () => {
  const player = await newPlayer();
  await player.open("#/challenge");
  await player.press("Paste moves");
  await paste(player, "From a book of 1912\n5-17, 12-10\nDo not play 10-12.");
  says(player.card, "Played 2 moves. Not played: “10-12” on line 3, and more.");
});

test("the shortest replay plays 18 moves, and leaves the player's own game as it was", async () => {
  const player = await newPlayer();
  await player.resume(upTo(3), "challenge");
  await player.press("Watch a shortest solution", "Show it anyway");
  await player.wait(31 * 800);
  assert.deepEqual([player.score, player.stat("moves")], [52, 18]);
  await player.press("Back to your game");
  assert.equal(player.pegs, 29);
});

test("the shortest replay copies all its moves, and plans again off its line", async () => {
  const player = await newPlayer();
  await player.open("#/challenge/shortest");
  await player.press("Pause", "Copy moves");
  assert.equal(player.clipboard.match(/\d+-\d+/g).length, 31);
  await player.play("d2-d4 d5-d3 b4-d4");
  says(player.card, /The best total from here: \d+ moves/);
  await player.play("d3-d5");
  says(player.card, "There is no win from here");
  await player.press("Step");
  assert.equal(player.pegs, 27);
});
