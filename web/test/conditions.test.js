// Problems with conditions: the books' problems, the editor, links, and the page's rulings.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ask, solutionOf } from "./engine.js";
import { newPlayer, says } from "./player.js";

const fixture = (name) => readFileSync(new URL(`../../e2e/testdata/${name}`, import.meta.url), "utf8");

test("the coach plays each small problem from the books to its end", async () => {
  const player = await newPlayer();
  for (const name of ["soldiers2", "soldiers3", "soldiers4", "climber", "lookout", "sweep4", "sweep9"]) {
    await player.open(`#/problem/${name}`);
    await player.press("Coach", "Hint");
    says(player.card, "Move the glowing peg");
    await player.press("Show me");
    await player.wait(30_000);
    says(player.card, "Solved!");
  }
});

test("an army that cannot get there says so, and why", async () => {
  const player = await newPlayer();
  await player.choose("Boards and figures", "Conway’s soldiers: five rows?");
  says(player.card, "That is impossible");
  await player.press("Why?");
  says(player.dialog, "weigh too little");
});

test("a game with holes to reach is over as soon as they have pegs", async () => {
  const player = await newPlayer();
  await player.open("#/problem/soldiers2");
  await player.play("c4-c2 e3-c3 c3-c1");
  says(player.card, "Solved!");
  await player.tap("a3");
  assert.deepEqual(player.holesIn("target"), []);
});

test("a letter follows its peg, and taking it ends the game", async () => {
  const player = await newPlayer();
  await player.open("#/play/board=english&vacate=d4&finish=d4&marked=d2-d4");
  says(player.card, "Leave only peg A, in its ring.");
  await player.play("d2-d4");
  assert.equal(player.spokenName("d4"), "d4, peg, finish, marked A, A must end here");
  await player.play("d5-d3");
  says(player.card, "Peg A must not be taken.");
  await player.press("Review");
  says(player.card, "Jump 2 (✗) lost the game");
  await player.press("Take me back there", "Stop trying", "Coach");
  await player.fill("Mark every jump", true);
  says(player.card, "2 of 3 jumps");
});

test("the page rules on random games as the engine does", async () => {
  const player = await newPlayer();
  let seed = 1;
  const below = (n) => {
    seed = (seed * 48271) % 2147483647;
    return seed % n;
  };
  const outcomes = new Set();
  const conditions = ["marked=a1-c1", "watch=a1", "final_sweep=2", "marked=c3-a1&watch=a1&final_sweep=2"];
  for (const ending of ["finish=any", "finish=c1", "finish=a1_c1", "reach=c1"]) {
    for (const condition of conditions) {
      await player.open(`#/play/board=3x3&lattice=diagonal&start=a1_a2_b2_b3_c3&${ending}&${condition}`);
      for (let games = 0; games < 12; games++) {
        let { game } = player.frame.state;
        while (!game.over && below(12) > 0) game = game.play(game.legal[below(game.legal.length)]);
        const moves = game.jumps.map((jump) => game.spell(jump));
        const reply = await ask({ op: "verify", ...game.rules.problem, moves, notation: "algebraic,top" });
        const isMisplaced = game.ruling.breach.startsWith("What is left");
        const ours = [game.solved, Boolean(game.ruling.breach) && !isMisplaced];
        assert.deepEqual(ours, [reply.solved, Boolean(reply.breach)], `${player.address} ${moves}`);
        outcomes.add(game.solved ? "solved" : game.ruling.breach.replace(/Peg \w|\d/g, ""));
      }
    }
  }
  assert.ok(outcomes.size >= 7, [...outcomes].join(" | "));
});

test("the editor sets every condition, and drops one whose peg goes", async () => {
  const player = await newPlayer();
  await player.choose("Editor", "Clear");
  await player.tap("d1", "d2", "d4", "a4");
  await player.press("Board", "Conditions", "Mark a peg");
  await player.tap("d3", "d1");
  says(player.card, "the peg on d1 must end");
  await player.tap("d5");
  await player.press("Board", "Conditions", "Put a peg on watch");
  await player.tap("d1");
  await player.press("Board", "Conditions");
  await player.fill("Its length", "2");
  await player.fill("Pegs outside the rings", "reach");
  await player.press("Close");
  says(player.card, "Pegs in 4 of 33 holes. Reach d5. 3 conditions.");
  assert.equal(player.spokenName("d1"), "d1, peg, W, on watch");
  await player.press("Play");
  await player.play(await solutionOf(player.frame.state.game.rules.problem));
  says(player.card, "Solved!");
  await player.press("Back to the editor");
  await player.tap("d1");
  says(player.card, "Pegs in 3 of 33 holes. Reach d5. 1 condition.");
  await player.press("Undo");
  says(player.card, "3 conditions");
});

test("links with conditions open, and are still written", async () => {
  const player = await newPlayer();
  for (const link of fixture("link-v1-conditions.txt").trim().split("\n")) {
    await player.open(link);
    assert.equal(player.cardName, "link");
    await player.choose("Share", "Copy link");
    assert.equal(new URL(player.clipboard).hash, link);
    await player.press("Close");
  }
  for (const part of ["marked=a4", "marked=a4-g4_a4-c4", "final_sweep=many"]) {
    await player.open(`#/play/board=english&${part}`);
    says(player.card, "not understood");
    await player.press("Dismiss");
  }
});

test("stored conditions, and a game of a problem from the books, still open", async () => {
  const player = await newPlayer();
  const { items } = JSON.parse(fixture("progress-v1-conditions.json"));
  for (const [key, value] of Object.entries(items)) player.store(key, value);
  await player.open("#/editor");
  says(player.card, "Pegs in 3 of 5 holes. Reach e1. 3 conditions.");
  await player.open("#/problem/soldiers2");
  assert.equal(player.pegs, 9);
});
