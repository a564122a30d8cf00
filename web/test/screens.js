// Visits every card and dialog of the page, and prints their pictures as JSON. e2e/card.spec.js draws them in
// a browser, which is far quicker than getting to each of them there. Their words are coded, for any language.
import assert from "node:assert/strict";
import { addMessages, t } from "../js/game/language.js";
import { CODED, decode, messagesOf } from "./catalogue.js";
import { ask, solutionOf } from "./engine.js";
import { ALMOST, ASTRAY, LINK, LOSS, REASONS, SIGNS, STRANDING } from "./games.js";
import { Player, says } from "./player.js";

// Each tour calls see(words) at every card or dialog on its way, with some words that show it has been reached.
const TOURS = {
  async classic(player, see) {
    await player.tap("d2");
    see("Tap a peg");
    await player.tap("d2");
    await player.play(LOSS);
    see("Game over");
    await player.press("Play again");
    see("Bring my game back");
    await player.resume(ALMOST);
    await player.play("b4-d4");
    see("Perfect: 52!");
    await player.press("Undo");
    await player.play("c4-a4");
    see("had to end in the centre");
    await player.press("Review");
    see("had to end in the centre");
    await player.press("Take me back there");
    see("a new jump from here counts as helped");
    await player.open("#/link/1/board=english/x");
    see("This link is damaged");
  },

  async coach(player, see) {
    await player.resume("d2-d4 d5-d3 b4-d4");
    await player.press("Coach");
    await player.fill("Mark every jump", true);
    see("7 of 8 jumps");
    await player.play("d3-d5");
    await player.press("Can I still win?");
    see("no win from here");
    await player.press("Hint");
    see("Ask again");
    await player.press("Show me");
    await player.press("Pause");
    see("The best that you can do is 2 pegs");
    await player.resume("d2-d4");
    await player.press("Undo", "Coach");
    see("does not count for Best");
    await player.press("Hint");
    see("is its helper");
    await player.press("Hint");
    see("along the arrow");
    await player.press("Show me");
    await player.press("Pause");
    see("Part 1 of 7");
  },

  async waiting(player, see) {
    await player.setNetwork("down");
    await player.press("Coach");
    see("The coach is away");
    await player.setNetwork("stalled");
    await player.wait(1500);
    await player.press("Hint");
    await player.wait(200);
    see("Thinking…");
    await player.open("#/board/french");
    see("Loading…");
    await player.wait(6000);
    see("can take a while");
    await player.setNetwork("up");
    player.network.timeout = 0.001;
    await player.open("#/way-out/board=wiegleb&vacate=e1&finish=e1");
    see("Time ran out");
    await player.press("Coach", "Hint");
    see("Try for longer");
  },

  async review(player, see) {
    await player.resume(STRANDING);
    await player.press("Review");
    see("it shows by jump 14");
    await player.press("Next");
    see("Next time");
    await player.press("Next");
    see("This is where jump 7 led");
    await player.press("Why?");
    see("No simple reason");
    await player.press("Play it out");
    see("one of the best ways");
    await player.press("Back");
    await player.fill("Timeline", 0);
    see("4 of 4 jumps");
    await player.press("Take me back there");
    see("Find a jump");
    await player.play("e2-e4");
    see("That is the jump that lost");
    await player.press("Undo", "Show the arrows");
    see("✓ keeps it");
    await player.play("d3-f3");
    see("That jump keeps the win");
    for (const [moves, words, way] of [...Object.values(REASONS), ...Object.values(SIGNS)]) {
      await player.resume(moves);
      await player.press("Review", way);
      see(words);
    }
    await player.resume(ASTRAY, "lesson/memory/1");
    await player.press("Review");
    see("You left the plan");
    await player.resume(LOSS, "lesson/memory/1");
    await player.press("Undo");
    see("counts as help");
  },

  async lessons(player, see) {
    for (const { id, method, steps } of (await ask({ op: "lessons" })).lessons) {
      const longest = steps.reduce((a, b) => (b.text.length > a.text.length ? b : a));
      await player.open(`#/lesson/${id}/${steps.indexOf(longest) + 1}`);
      see(longest.text);
      if (!method) continue;
      await player.open(`#/lesson/${id}/1/watch`);
      await player.press("Pause");
      see(method);
    }
    player.store("setting:clock", "on");
    await player.resume("b4-d4", "lesson/memory/1");
    await player.press("Coach", "Hint");
    see("The ring marks its helper");
    await player.open("#/lesson/three/1/watch");
    await player.repeat("Step", 3);
    see("That is the package.");
    await player.open("#/lesson/whole/1");
    await player.play("d2-d4 f3-d3");
    see("Take a jump back");
    await player.press("Take it back");
    await player.open("#/lesson/three/1");
    await player.play("c3-c5");
    see("Good. Go on.");
    await player.play("e4-c4 c5-c3");
    see("That’s it.");
    await player.press("Play again");
    see("Bring my game back");
  },

  async puzzles(player, see) {
    await player.open("#/daily");
    see("Streak: 0 days");
    await player.press("Coach", "Hint");
    see("Ask again");
    await player.play(await solutionOf(await ask({ op: "puzzle", series: 2, daily: "2027-01-31" })));
    see("Streak: 1 day");
    await player.press("Play again");
    see("Today’s streak is safe");
    await player.open("#/daily2/2027-01-20");
    see("adds to no streak");
    while (!player.over) await player.play(player.frame.state.game.spell(player.frame.state.game.legal[0]));
    see("after a review counts as help");
    await player.open("#/puzzle2/medium/123456/one-way");
    see("Only one first jump");
    await player.open("#/puzzle/easy/123456");
    see("Another puzzle");
    await player.play(await solutionOf(await ask({ op: "puzzle", difficulty: "easy", seed: 123456 })));
    see("Perfect");
    await player.press("Play again");
    see("Bring my game back");
    await player.open("#/ladder/33");
    see("This rung is hard");
    await player.open("#/ladder/20");
    see("Par is 4");
    await player.press("Coach", "Hint");
    see("Ask again");
    await player.play(await solutionOf(await ask({ op: "ladder", rung: 20 })));
    see("still a star for");
  },

  async challenge(player, see) {
    await player.resume(LOSS, "challenge");
    see("after a review counts as help");
    await player.resume(ALMOST, "challenge");
    await player.play("b4-d4");
    see("18 moves. The minimum is 18. Your record is 18.");
    await player.press("Undo", "Coach", "Hint");
    see("Move the peg on 15.");
    await player.play("b4-d4");
    see("18 moves, with help.");
    await player.press("Play again");
    await player.play("d2-d4");
    await player.press("Paste moves");
    await player.fill("Moves, in any notation", "46*44 65*45");
    await player.press("Play them");
    see("Played 2 moves.");
    await player.play("e7-e5");
    see("Your record is 18.");
    await player.resume("d2-d4", "challenge");
    await player.press("Watch a shortest solution");
    see("counts as helped");
    await player.press("Show it anyway");
    await player.press("Pause");
    see("The minimum, proved by search: 18 moves.");
  },

  async boards(player, see) {
    await player.open("#/board/french/board=french&vacate=d4&finish=d4");
    see("That finish is impossible");
    await player.press("Choose start");
    see("Those with a star work");
    await player.open("#/board/triangle5");
    see("ringed hole");
    await player.press("Choose finish");
    see("must end");
    await player.open("#/board/triangle5/board=triangle5&vacate=b3&finish=a1");
    see("works with another");
    await player.press("Show the best play");
    await player.press("Pause");
    see("starred hole");
    await player.press("Play");
    await player.wait(20_000);
    see("The best possible!");
  },

  async link(player, see) {
    await player.open(LINK);
    await player.play("b2-d2");
    see("came from a link");
    await player.press("As it was shared");
    see("Bring my game back");
  },

  async editor(player, see) {
    await player.open("#/editor");
    await player.fill("Finish", true);
    await player.tap("d1", "a4");
    see("Finish on d4, d1, a4");
    await player.press("Play");
    see("just the ringed holes");
    await player.open("#/way-out/board=english&vacate=d4&finish=d4");
    see("It can be done");
    await player.press("Step");
    see("Its ringed helper");
    await player.open("#/way-out/board=english&start=d2_d3_g3&finish=d4");
    see("That finish is impossible");
    await player.press("Step");
    see("The best possible!");
    await player.resume(LOSS, "play/board=english&vacate=d4&finish=c4");
    see("The best possible is a score of 32");
  },

  async jumps(player, see) {
    await player.open("#/board/3x3x4");
    see("from layer to layer");
    await player.open("#/play/graph6=Cl&vacate=2");
    await player.tap("0", "2");
    see("Tap the starred peg");
  },

  async conditions(player, see) {
    await player.open("#/problem/soldiers5");
    see("That is impossible");
    await player.open("#/problem/exchange");
    see("each in its own ring");
    await player.open("#/play/board=english&vacate=d1_d7&reach=d1_d7&marked=d3-d1_d5-d7&watch=d2&final_sweep=12");
    see("of 12 jumps or more");
    await player.open("#/problem/watchman");
    await player.play("d2-d4 f3-d3");
    see("had to wait");
    await player.open("#/editor");
    await player.press("Board", "Conditions", "Mark a peg");
    await player.tap("a4");
    see("must end");
    await player.tap("g4");
    see("1 condition");
    await player.press("Board", "Conditions");
    see("must end on g4");
  },

  async homeScreen(player, see) {
    player.navigator = { standalone: true };
    await player.reload();
    see("Bring my games from Safari");
    await player.press("Bring my games from Safari");
    see("paste it here");
  },

  async dialogs(player, see) {
    await player.play(LOSS);
    await player.press("Play again");
    await player.choose();
    see("Settings");
    for (const [names, words] of [
      [["Your games"], "Score 7"],
      [["Lessons"], "Three in a row"],
      [["Puzzles"], "Daily puzzle"],
      [["Puzzles", "The ladder"], "Climb on"],
      [["Boards and figures"], "Triangle 5"],
      [["Share"], "Copy link"],
      [["Your record"], "Won unaided"],
      [["Your progress"], "Import a file"],
    ]) {
      await player.press("Close", "More", ...names);
      see(words);
    }
    await player.press("Close", "More", "Print puzzles", "Make the sheets");
    see("12 puzzles are ready");
    await player.fill("Puzzles", "own");
    see("You have 0 positions");
    for (const [address, names, words] of [
      ["#/editor", ["Board"], "Triangle 5"],
      ["#/editor", ["Board", "Paste a diagram"], "For example"],
      ["#/lesson/memory/1", ["Study the plan first"], "The bottom arm"],
      ["#/board/french/board=french&vacate=d4&finish=d4", ["Why?"], "12 A, 12 B, 12 C"],
      ["#/challenge", ["Paste moves"], "Play them"],
    ]) {
      await player.press("Close");
      await player.open(address);
      await player.press(...names);
      see(words);
    }
    await player.resume(LOSS, "challenge");
    player.refusesToCopy = true;
    await player.press("Copy moves");
    see("would not copy");
    await player.resume(
      await solutionOf(await ask({ op: "puzzle", series: 2, daily: "2027-01-04" })),
      "daily2/2027-01-04",
    );
    await player.press("Share your result");
    see("none of your jumps");
  },
};

addMessages("en", messagesOf("en"));

// This player's page draws codes, and the player reads them as English.
class CodedPlayer extends Player {
  english = CODED;

  asRead(node) {
    if (Array.isArray(node)) return node.map((child) => this.asRead(child));
    if (typeof node === "string") return decode(node, t);
    if (!node?.type) return node;
    const { children, "aria-label": label } = node.props;
    return { ...node, props: { ...node.props, "aria-label": this.asRead(label), children: this.asRead(children) } };
  }
}

// Returns a picture as plain data, without its handlers.
function plain(node) {
  if (Array.isArray(node)) return node.map(plain);
  if (!node?.type) return node;
  const { children, ...props } = node.props;
  return { tag: node.type, props, children: plain(children) };
}

function screenOf(player, words) {
  const { card, dialog } = player;
  says(dialog || card, words);
  assert.doesNotMatch(card, /--[a-z]|pegsol /);
  const isNamed = player.having("data-labels", "names").length > 0;
  if (!isNamed) assert.doesNotMatch(card, /\b[a-i][1-9]\b/, "a hole is named that has no such label");
  assert.deepEqual(player.errors, [], "no message and no argument is missing");
  const { state, scene } = player.frame;
  const { isOther, about } = player.articleOf(state);
  return {
    words,
    card: scene.card.name,
    dialog: scene.dialog?.title,
    hasExtras: Boolean(state.extras),
    isOther,
    stage: plain(player.picture),
    about: plain(about),
  };
}

const screens = [];
for (const tour of Object.values(TOURS)) {
  const player = new CodedPlayer();
  await player.reload();
  await tour(player, (words) => screens.push(screenOf(player, words)));
}
console.log(JSON.stringify(screens));
