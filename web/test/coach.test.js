// The coach and its guide, with an engine that is prompt, slow or away.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ask } from "./engine.js";
import { ALMOST, FATAL, LINK, STRANDING, upTo } from "./games.js";
import { newPlayer, says } from "./player.js";

test("the coach says nothing until asked, then answers exactly", async () => {
  const player = await newPlayer();
  await player.press("Coach");
  assert.deepEqual([player.holes("mark"), player.arrows()], [[], []]);
  await player.press("Can I still win?");
  says(player.card, "Yes, you can still win.");
  await player.play(FATAL);
  assert.doesNotMatch(player.card, /Yes/);
  await player.press("Can I still win?");
  says(player.card, "No, there is no win from here. The best score left is 31, with 2 pegs.");
  await player.press("Hint");
  says(player.card, "you can still score 31");
});

test("hints show the shape and its helper, then the jump", async () => {
  const [first] = (await ask({ op: "solve", aim: "packages" })).plan;
  const player = await newPlayer();
  await player.press("Coach");
  // The shape stays the same until it has been cleared.
  for (const [i, jump] of first.jumps.entries()) {
    await player.press("Hint");
    says(player.card, `${i === 0 ? "Clear" : "Go on with"} the shaded ${first.name}`);
    assert.deepEqual([player.holes("mark", "clear"), player.holes("mark", "helper")], [first.clears, [first.helper]]);
    assert.deepEqual(player.arrows(), []);
    await player.press("Hint");
    assert.deepEqual(player.arrows(), [jump]);
    await player.play(jump);
  }
  await player.press("Hint");
  says(player.card, "Clear the shaded");
});

test("a hint asks the engine each thing once", async () => {
  const player = await newPlayer();
  await player.press("Coach", "Hint", "Hint");
  assert.deepEqual(
    player.network.asked.map(({ op }) => op),
    ["prepare", "analyze", "plan"],
  );
});

test("with no package left, hints name the peg and then the jump, and lead to a win", async () => {
  const player = await newPlayer();
  await player.resume(upTo(16));
  await player.press("Coach");
  for (let pegs = 7; pegs > 1; pegs--) {
    await player.press("Hint");
    assert.deepEqual([player.pegs, player.holes("mark", "hint").length, player.arrows()], [pegs, 1, []]);
    await player.press("Hint");
    await player.play(player.arrows()[0]);
  }
  assert.deepEqual([player.score, player.best], [52, undefined]);
  says(player.card, "Best with help: 52");
});

test("holes are named as they are labelled", async () => {
  const player = await newPlayer();
  await player.resume(FATAL);
  await player.press("Coach", "Hint", "Hint");
  for (const [labels, words] of [
    ["", / Jump along the arrow\./],
    ["names", / Jump [a-g]\d to [a-g]\d\./],
    ["numbers", / Jump \d+ to \d+\./],
  ]) {
    await player.choose();
    await player.fill("Labels", labels);
    await player.press("Close");
    says(player.card, words);
  }
});

test("the overlay marks each jump, and is remembered in a game that has had help", async () => {
  const player = await newPlayer();
  await player.play("d2-d4 d5-d3 b4-d4");
  await player.press("Coach");
  await player.fill("Mark every jump", true);
  assert.deepEqual([player.arrows("keeps").length, player.arrows("loses")], [7, ["d3-d5"]]);
  await player.reload();
  await player.press("Coach");
  assert.equal(player.arrows("keeps").length, 7);
  await player.press("Coach");
  assert.deepEqual(player.arrows(), []);
});

test("Show me plays on from here, with pause, step and speed", async () => {
  const player = await newPlayer();
  await player.resume(upTo(12));
  const { pegs } = player;
  await player.press("Coach", "Show me", "Pause", "Step");
  await player.fill("Speed", "fast");
  await player.wait(5000);
  assert.equal(player.pegs, pegs - 1);
  await player.press("Play");
  await player.wait(pegs * 400);
  assert.equal(player.score, 52);
});

test("Play again after Show me leaves no arrow behind", async () => {
  const player = await newPlayer();
  await player.resume(ALMOST);
  await player.press("Coach", "Show me");
  await player.wait(800);
  says(player.card, "with help");
  await player.press("Play again");
  assert.deepEqual([player.pegs, player.arrows(), player.holes("mark"), player.best], [32, [], [], undefined]);
});

test("a tap during Show me pauses it", async () => {
  const player = await newPlayer();
  await player.press("Coach", "Show me");
  assert.equal(player.arrows().length, 1);
  await player.tap("c7");
  await player.wait(5000);
  assert.deepEqual([player.pegs, player.find("Pause")], [32, undefined]);
});

test("Show me does not play on in a hidden tab, nor after a review", async () => {
  const player = await newPlayer();
  await player.resume(STRANDING.split(" ").slice(0, 22).join(" "));
  await player.press("Coach", "Show me");
  await player.setHidden(true);
  await player.wait(5000);
  assert.equal(player.pegs, 10);
  await player.press("Play");
  await player.wait(5000);
  await player.press("Review", "Take me back there");
  await player.wait(5000);
  assert.equal(player.pegs, 26);
});

test("the board does not wait for the engine, and a late answer is dropped", async () => {
  const player = await newPlayer();
  player.network.ignoresCancelling = true;
  await player.setNetwork("stalled");
  await player.press("Coach", "Hint");
  await player.wait(200);
  says(player.card, "Thinking");
  await player.play("d2-d4");
  assert.equal(player.pegs, 31);
  await player.setNetwork("up");
  await player.press("Can I still win?");
  says(player.card, "Yes");
  assert.deepEqual(player.holes("mark"), []);
});

test("a mode that opens late does not take the place of one that was chosen since", async () => {
  const player = await newPlayer();
  player.network.ignoresCancelling = true;
  await player.setNetwork("stalled");
  await player.open(LINK);
  await player.open("#/");
  await player.setNetwork("up");
  assert.deepEqual([player.title, player.pegs], ["Peg Solitaire", 32]);
});

test("a request that hangs ends, and is answered once the engine is back", async () => {
  const player = await newPlayer();
  await player.setNetwork("stalled");
  await player.press("Coach", "Can I still win?");
  await player.wait(19_000);
  says(player.card, "Thinking");
  await player.wait(1000);
  says(player.card, "The coach is away");
  await player.setNetwork("up");
  await player.wait(1500);
  says(player.card, "Yes, you can still win.");
});

test("with the engine gone, play goes on, and the coach is away until it is back", async () => {
  const player = await newPlayer();
  await player.press("Coach");
  await player.setNetwork("down");
  await player.press("Hint");
  says(player.card, "The coach is away");
  await player.play("d2-d4");
  await player.press("Hint");
  says(player.card, "The coach is away");
  await player.setNetwork("up");
  await player.wait(1500);
  says(player.card, "Ask again for the jump");
  assert.equal(player.pegs, 31);
});

test("a problem that cannot be settled in time gets a line that is not proved", async () => {
  const player = await newPlayer();
  player.network.timeout = 0.01;
  await player.open("#/way-out/board=wiegleb&vacate=e1&finish=e1");
  says(player.card, /Time ran out before this was settled.*not proved.*Try for longer/);
  await player.press("Step");
  assert.equal(player.pegs, 43);
  await player.press("Undo", "Coach", "Hint");
  says(player.card, "Not proved: this is the best line found");
  assert.equal(player.holes("mark", "hint").length, 1);
});

test("a guess stands in for a slow hint, says that it is one, and gives way to the answer", async () => {
  const player = await newPlayer();
  await player.resume(FATAL);
  await player.setNetwork("stalled");
  await player.press("Coach", "Hint");
  await player.wait(400);
  player.network.reply(player.network.waiting.at(-1), { winnable: null, unproved_line: ["f3-d3"], limit: "time" });
  await player.settle();
  says(player.card, "Still checking. This is my best guess so far.");
  assert.deepEqual([player.holes("mark", "hint"), player.helped], [["f3"], true]);
  await player.setNetwork("up");
  says(player.card, "There is no win from here, but you can still score 31.");
});

test("a busy engine is called busy, and is asked again", async () => {
  const player = await newPlayer();
  await player.press("Coach");
  await player.setNetwork("stalled");
  await player.press("Can I still win?");
  player.network.reply(player.network.waiting[0], { error: { code: "busy" } });
  await player.setNetwork("up");
  says(player.card, "The engine is busy");
  await player.wait(1500);
  says(player.card, "Yes, you can still win.");
});

test("a program's error never reaches the card", async () => {
  const replies = [null, { error: { code: "internal", message: "index out of range" } }];
  for (const [reply, act] of replies.flatMap((reply) => [
    [reply, (player) => player.press("Can I still win?")],
    [reply, (player) => player.open("#/ladder/3")],
  ])) {
    const player = await newPlayer();
    await player.press("Coach");
    await player.setNetwork("stalled");
    await act(player);
    player.network.reply(player.network.waiting[0], reply);
    await player.settle();
    says(player.card, /^Something went wrong in the page. Your games are saved/);
    assert.equal(player.errors.length, 1);
  }
});

test("Hint and Show me agree in any position, whichever is asked first", async () => {
  for (const jumps of [1, 2, 5, 6, 9, 14, 20]) {
    const player = await newPlayer();
    await player.resume(STRANDING.split(" ").slice(0, jumps).join(" "));
    await player.press("Coach", "Hint", "Hint");
    const hinted = player.arrows();
    await player.reload();
    await player.press("Coach", "Show me");
    assert.deepEqual(player.arrows(), hinted);
    await player.press("Step");
    const shown = player.arrows();
    await player.press("Coach", "Hint", "Hint");
    assert.deepEqual([player.arrows(), shown.length], [shown, 1]);
  }
});

test("hints finish each package that they begin, even across a reload", async () => {
  const player = await newPlayer();
  let [shape, left] = [[], 0];
  while (!player.over) {
    await player.reload();
    await player.press("Coach", "Hint", "Hint");
    const marked = player.holes("mark", "clear");
    if (left > 0) assert.deepEqual(marked, shape);
    else [shape, left] = [marked, marked.length];
    left--;
    await player.play(player.arrows()[0]);
  }
  assert.equal(player.score, 52);
});

test("the screen is kept awake while the way out is followed, and no longer", async () => {
  let held = 0;
  const player = await newPlayer();
  player.navigator = { wakeLock: { request: async () => ++held && { release: () => held-- } } };
  await player.reload();
  const counts = [held];
  for (const act of [
    () => player.open("#/way-out/board=english&start=d2_d3_e4&finish=f4"),
    () => player.press("Step"),
    () => player.setHidden(true),
    () => player.setHidden(false),
    () => player.press("Step"),
    () => player.press("Undo"),
    () => player.open("#/"),
  ]) {
    await act();
    counts.push(held);
  }
  assert.deepEqual(counts, [0, 1, 1, 0, 1, 0, 1, 0]);
});
