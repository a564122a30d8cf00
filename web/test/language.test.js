// The page speaks the browser's language, or the one that Settings chooses.
import assert from "node:assert/strict";
import { test } from "node:test";
import { messagesOf } from "./catalogue.js";
import { FATAL, STRANDING } from "./games.js";
import { newPlayer, Player, says } from "./player.js";

const german = messagesOf("de");

async function visitorWith(...languages) {
  const player = new Player();
  player.navigator = { languages };
  await player.reload();
  return player;
}

test("the first of the browser's languages that we have is used, whatever its region", async () => {
  for (const [wishes, expected] of [
    [["de-AT", "en"], "de"],
    [["nl", "fr-CA", "de"], "fr"],
    [["en-US", "de"], "en"],
    [["zh-CN"], "zh-Hans"],
    [["PT-br"], "pt"],
    [["nl"], "en"],
    [[], "en"],
  ]) {
    const player = await visitorWith(...wishes);
    assert.deepEqual([player.language(), player.title], [expected, messagesOf(expected)["page.title"]]);
  }
});

test("Settings overrides the browser, is remembered, and can hand the choice back", async () => {
  const player = await visitorWith("ja");
  const japanese = messagesOf("ja");
  await player.press(japanese["play.more"]);
  await player.fill(japanese["menu.language"], "de");
  says(player.dialog, german["menu.settings"]);
  await player.reload();
  assert.equal(player.language(), "de");
  await player.fill(german["menu.language"], "");
  assert.equal(player.language(), "ja");
});

test("a stored language that we lack is passed over", async () => {
  const player = await visitorWith("it");
  for (const value of ["tlh", "__proto__", "../x"]) {
    player.store("setting:language", value);
    await player.reload();
    assert.equal(player.language(), "it");
  }
});

test("a change of language keeps the game, and renames its mode", async () => {
  const player = await newPlayer();
  await player.open("#/challenge");
  await player.play("d2-d4 f3-d3");
  const title = player.title;
  await player.press("More");
  await player.fill("Language", "de");
  await player.press(german["play.close"]);
  assert.notEqual(player.title, title);
  assert.ok(Object.values(german).includes(player.title), player.title);
  assert.deepEqual([player.pegs, player.helped, player.errors], [30, false, []]);
  await player.press(german["play.undo"]);
  assert.equal(player.pegs, 31);
});

test("a language that cannot be loaded says so, and comes when the network does", async () => {
  const player = await newPlayer();
  await player.press("More");
  await player.setNetwork("down");
  await player.fill("Language", "de");
  says(player.dialog, "That language cannot be loaded just now");
  await player.setNetwork("up");
  await player.wait(60_000);
  assert.equal(player.language(), "de");
});

test("what the engine says is in the player's language too", async () => {
  for (const tag of ["ru", "ja", "hi", "ar"]) {
    const messages = messagesOf(tag);
    const player = await visitorWith(tag);
    const hasNoEnglish = () => assert.doesNotMatch(player.card + player.dialog, /[a-z]{3}/, tag);
    await player.resume(STRANDING);
    await player.press(messages["play.review"]);
    hasNoEnglish();
    await player.press(messages["review.next"]);
    hasNoEnglish();
    await player.resume(FATAL);
    await player.press(messages["play.coach"], messages["coach.canIWin"]);
    hasNoEnglish();
    for (const address of ["#/play/board=french&vacate=d4", "#/play/vacate=z9", "#/play/board=english&finish=a1"]) {
      await player.open(address);
      hasNoEnglish();
    }
    assert.deepEqual(player.errors, []);
  }
});
