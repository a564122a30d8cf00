// Boards with no lattice: the named ones, twin jumps, and links.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { newPlayer, says } from "./player.js";

const fixture = (name) => readFileSync(new URL(`../../e2e/testdata/${name}`, import.meta.url), "utf8");

const SQUARE = "#/play/edges=0-1_1-2_2-3_3-0&vacate=2";

test("the coach plays the named boards of jumps, and a graph with twins, to the end", async () => {
  const player = await newPlayer();
  for (const address of ["#/board/great13", "#/board/star10", "#/board/3x3x4", "#/play/graph6=E~7e~~7e~w&vacate=0"]) {
    await player.open(address);
    await player.press("Coach", "Hint");
    says(player.card, "Move the glowing peg");
    await player.press("Show me");
    await player.wait(60_000);
    assert.equal(player.pegs, 1, address);
  }
});

test("with two ways into a hole, the player chooses the peg to jump over", async () => {
  const player = await newPlayer();
  await player.open(SQUARE);
  await player.tap("0", "2");
  assert.equal(player.cardName, "twins");
  assert.equal(player.spokenName("3"), "3, peg, starred");
  await player.press("Cancel");
  assert.deepEqual([player.pegs, player.holesIn("selected")], [3, []]);
  await player.tap("0", "2", "2", "3");
  assert.deepEqual(player.holesIn("peg"), ["1", "2"]);
  await player.reload();
  assert.deepEqual(player.holesIn("peg"), ["1", "2"]);
  // Only one way is open now, so nothing is asked.
  await player.tap("2", "0");
  says(player.card, "Solved!");
});

test("links with a board of jumps open, and are still written", async () => {
  const player = await newPlayer();
  const pegs = [];
  for (const link of fixture("link-v1-jumps.txt").trim().split("\n")) {
    await player.open(link);
    pegs.push(player.holesIn("peg").join(" "));
    await player.choose("Share", "Copy link");
    assert.equal(new URL(player.clipboard).hash, link);
    await player.press("Close");
  }
  assert.deepEqual(pegs, ["2 3", "1 2", "a_b. 😀"]);
  await player.open("#/play/edges=a-a&vacate=a");
  says(player.card, "That was refused: edge 1: this is a loop");
});

test("a hole may have the name of something that every object has", async () => {
  const player = await newPlayer();
  await player.open("#/board/own/edges=constructor-a_a-b_b-c_c-toString&vacate=b");
  await player.press("Why?");
  says(player.dialog, "no way of playing");
});

test("the editor offers no board that it cannot draw", async () => {
  const player = await newPlayer();
  await player.open("#/editor");
  await player.press("Board");
  says(player.dialog, "Rhombus 6");
  assert.ok(!player.dialog.includes("Star 10"));
});
