// "Print puzzles" makes a teacher's sheets, with the answers apart.
import assert from "node:assert/strict";
import { test } from "node:test";
import { messagesOf } from "./catalogue.js";
import { newPlayer, says } from "./player.js";

test("the usual sheets are twelve for beginners, and the puzzles and the answers print apart", async () => {
  const player = await newPlayer();
  await player.choose("Print puzzles", "Make the sheets");
  says(player.dialog, "12 puzzles are ready");
  await player.press("Print the puzzles", "Print the answers");
  const [puzzles, answers] = player.printed;
  says(puzzles, "Beginner");
  assert.doesNotMatch(puzzles, /[a-g]\d-[a-g]\d-[a-g]\d/);
  says(answers, /[a-g]\d-[a-g]\d-[a-g]\d/);
  await player.press("Save the puzzles");
  assert.equal(await player.download.text(), puzzles);
  await player.press("Save the answers");
  assert.equal(await player.download.text(), answers);
});

test("the ladder and the figures can be printed, and a new choice puts the old sheets away", async () => {
  const player = await newPlayer();
  await player.choose("Print puzzles");
  await player.fill("Puzzles", "ladder");
  await player.press("Make the sheets");
  says(player.dialog, "12 puzzles are ready");
  await player.fill("Puzzles", "figures");
  assert.equal(player.find("Print the puzzles"), undefined);
  await player.press("Make the sheets");
  says(player.dialog, "6 puzzles are ready");
});

test("a teacher's own positions are gathered from the board, and kept", async () => {
  const player = await newPlayer();
  await player.open("#/play/start=d3_d4_d6&finish=d7");
  await player.choose("Print puzzles");
  await player.fill("Puzzles", "own");
  assert.equal(player.find("Make the sheets"), undefined);
  await player.press("Add the board’s position");
  assert.equal(player.find("Add the board’s position"), undefined);
  await player.open("#/play/start=c4_d4&finish=e4");
  await player.reload();
  await player.choose("Print puzzles", "Add the board’s position", "Make the sheets");
  says(player.dialog, "2 puzzles are ready");
  await player.press("Remove the last");
  says(player.dialog, "You have 1 position.");
});

test("a position that cannot be solved is named, and nothing is printed", async () => {
  const player = await newPlayer();
  player.store("setting:print-source", "own");
  player.store("setting:print-own", "start=c4_d4&finish=e4 start=a3_g5&finish=d4");
  await player.reload();
  await player.choose("Print puzzles", "Make the sheets");
  says(player.dialog, /2.*no solution/);
  assert.equal(player.find("Print the puzzles"), undefined);
});

test("the sheets are in the page's language, and a title stays text", async () => {
  const arabic = messagesOf("ar");
  const player = await newPlayer();
  player.store("setting:language", "ar");
  await player.reload();
  await player.press(arabic["play.more"], arabic["print.title"]);
  await player.fill(arabic["print.ownTitle"], "<img src=x> 🙂");
  await player.press(arabic["print.make"], arabic["print.printPuzzles"]);
  const [sheets] = player.printed;
  says(sheets, 'lang="ar" dir="rtl"');
  says(sheets, "&lt;img src=x&gt; 🙂");
  assert.doesNotMatch(sheets, /<img/);
});
