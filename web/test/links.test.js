// Links, addresses and the Back button.
import assert from "node:assert/strict";
import { test } from "node:test";
import { LINK, upTo } from "./games.js";
import { newPlayer, says } from "./player.js";

test("a link of version 1 still opens, and is still written", async () => {
  const player = await newPlayer();
  await player.open(LINK);
  assert.deepEqual([player.cardName, player.pegs, player.holesIn("empty")], ["link", 34, ["e1", "d2", "d3"]]);
  await player.choose("Share", "Copy link");
  assert.equal(new URL(player.clipboard).hash, LINK);
});

test("a link opens beside the game in progress, and a damaged one says so", async () => {
  const player = await newPlayer();
  await player.play(upTo(3));
  await player.choose("Share");
  const address = player.control("Link to this").props.value;
  await player.press("Close", "Undo");
  await player.open(address);
  assert.equal(player.pegs, 29);
  await player.play("e4-e2");
  await player.press("Classic game");
  assert.equal(player.pegs, 30);
  for (const [damaged, message] of [
    [address.slice(0, -14), "damaged"],
    [address.replace("f3-d3", "b3-d3"), "damaged"],
    [`${address}%`, "damaged"],
    [address.replace("link/1", "link/2"), "later version"],
  ]) {
    await player.open(damaged);
    says(player.card, message);
    assert.equal(player.pegs, 30);
    await player.press("Dismiss");
  }
  for (const added of ["。", "?fbclid=x"]) {
    await player.open(address + added);
    says(player.card, "came from a link");
  }
});

test("a link opens with punctuation after it, and can be put back as it was shared", async () => {
  const player = await newPlayer();
  await player.open(`${LINK}).`);
  await player.play("b2-d2");
  for (const ending of ["", ".", ")", "%29,"]) {
    await player.open("#/");
    await player.open(LINK + ending);
    assert.equal(player.pegs, 33);
  }
  await player.press("As it was shared");
  assert.equal(player.pegs, 34);
  await player.press("Bring my game back");
  assert.equal(player.pegs, 33);
});

test("an address with only a board's name opens that board", async () => {
  const player = await newPlayer();
  await player.open("#/board/triangle5");
  assert.deepEqual([player.pegs, player.address], [14, "#/board/triangle5/board=triangle5&vacate=a1&finish=a1"]);
  await player.open("#/board/nowhere");
  says(player.card, "There is no board named “nowhere”.");
  await player.open("#/way-out");
  assert.equal(player.title, "Editor");
});

test("Back closes a dialog before it leaves a mode", async () => {
  const player = await newPlayer();
  await player.press("How to play");
  await player.choose("Dudeney");
  await player.choose("Lessons");
  await player.back();
  assert.deepEqual([player.dialog, player.title], ["", "Dudeney’s challenge"]);
  await player.choose("Close");
  await player.back();
  assert.equal(player.title, "Peg Solitaire");
});

test("a choice in a dialog takes its place in the history", async () => {
  const player = await newPlayer();
  await player.choose("Puzzles", "Easy");
  assert.deepEqual([player.dialog, player.cardName], ["", "puzzle"]);
  await player.back();
  assert.deepEqual([player.dialog, player.title], ["", "Peg Solitaire"]);
});
