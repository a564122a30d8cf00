// Progress goes from one browser to another, whole or not at all.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ALMOST, fixture, jumpsOf, LOSS, STRANDING, WIN } from "./games.js";
import { newPlayer, says } from "./player.js";

const importFile = (player, text) => player.fill("Import a file", new File([text], "progress.json"));
const fileOf = (items) => JSON.stringify({ format: "pegsol-progress", version: 1, items });

function gameOf(moves, at) {
  const jumps = jumpsOf(moves).map((jump) => jump.join("-"));
  return { jumps: jumps.slice(0, at), at: at ?? jumps.length };
}

test("progress goes out to a file and comes back, beside what is there", async () => {
  const first = await newPlayer();
  await first.play(LOSS);
  await first.open("#/editor");
  await first.tap("c1");
  await first.choose("Your progress", "Export");

  const player = await newPlayer();
  await player.play("d2-d4");
  await player.choose("Your progress");
  await importFile(player, `\ufeff${await first.download.text()}`);
  says(player.dialog, "Imported 1 game. Imported 1 record.");
  await player.press("Close");
  assert.deepEqual([player.best, player.pegs], [7, 26]);
  await player.choose("Your games", "1 jump made");
  assert.equal(player.pegs, 31);
  await player.choose("Editor");
  says(player.card, "Pegs in 31 of 33");
});

test("a progress file of version 1 still opens", async () => {
  const player = await newPlayer();
  await player.choose("Your progress");
  await importFile(player, fixture("progress-v1.json"));
  await player.press("Close");
  assert.deepEqual([player.best, player.control("Timeline").props.value], [29, 2]);
  await player.press("Close review");
  says(player.card, "26 pegs left. 6 moves, with help");
  await player.choose("Your games", "1 jump made");
  assert.equal(player.pegs, 31);
  await player.choose("Editor", "Undo");
  says(player.card, "Pegs in 1 of 3 holes");
});

test("a bad progress file is refused whole, with its cause", async () => {
  const good = fixture("progress-v1.json");
  const player = await newPlayer();
  await player.choose("Your progress");
  for (const [text, cause] of [
    ["", "not a progress file"],
    [good.slice(0, -40), "cut short"],
    ['{"items":{}}', "not a progress file"],
    [good.replace('"version": 1', '"version": 2'), "later version"],
    [good.replace('"at": 6', '"at": 60'), "damaged at the item “game:classic”"],
    [good.replace('"setting:sound"', '"<b>"'), "“<b>”"],
    [fileOf({ "game:classic": gameOf("d2-d4 d4-d2") }), "“game:classic”: jump 2, d4-d2, is not legal"],
    [fileOf({ "earlier:ladder/1": [gameOf("d2-d4")] }), "“earlier:ladder/1”: jump 1, d2-d4, is not legal"],
    [fileOf({ "game:daily2/2027-01-31": gameOf("a1-a3") }), "jump 1, a1-a3, is not legal"],
    [fileOf({ "earlier:classic": Array(201).fill(gameOf(LOSS)) }), "limit of 200 games"],
    [" ".repeat(11e6), "larger than the limit"],
  ]) {
    await importFile(player, text);
    says(player.dialog, cause);
    assert.deepEqual(Object.keys(player.storage), []);
  }
});

test("an import into a full list of earlier games drops none, then or later", async () => {
  const twenty = (moves) => Array.from({ length: 20 }, (_, i) => gameOf(moves, 5 + i));
  const player = await newPlayer();
  player.store("earlier:classic", twenty(WIN));
  await player.resume(LOSS);
  await player.choose("Your progress");
  await importFile(player, fileOf({ "earlier:classic": twenty(STRANDING), "game:classic": gameOf("f4-d4") }));
  says(player.dialog, "Imported 21 games");
  await player.press("Close", "More", "Your games", "Score 7");
  await player.choose("Your games");
  assert.equal(player.having("class", "tile").length, 41);
});

test("a new Home Screen app offers the way across from Safari", async () => {
  const safari = await newPlayer();
  safari.navigator = { standalone: false };
  await safari.resume("d2-d4");
  await safari.choose("Your progress", "Copy my progress");

  const app = await newPlayer();
  assert.equal(app.find("Bring my games from Safari"), undefined);
  app.navigator = { standalone: true };
  await app.reload();
  await app.press("Bring my games from Safari");
  await app.fill("Progress that you have copied", safari.clipboard);
  await app.press("Import it", "Close");
  assert.deepEqual([app.pegs, app.find("Bring my games from Safari")], [31, undefined]);
});

test("an import keeps a helped game and an unaided one with the same jumps, and forgets no help", async () => {
  const unaided = gameOf(LOSS);
  const player = await newPlayer();
  await player.resume(ALMOST);
  await player.press("Coach", "Hint");
  await player.choose("Your progress");
  const earlier = [{ ...unaided, assisted: true }, unaided];
  await importFile(player, fileOf({ "game:classic": gameOf(ALMOST), "earlier:classic": earlier }));
  assert.equal(player.stored("earlier:classic").length, 2);
  await player.press("Close");
  await player.play("b4-d4");
  says(player.card, "with help");
});
