// The element's attributes, its way round the engine, and the code that Share gives for it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readAttributes } from "../js/embed/attributes.js";
import { plainRules } from "../js/embed/rules.js";
import { Game } from "../js/game/game.js";
import { ask } from "./engine.js";
import { LOSS } from "./games.js";
import { newPlayer } from "./player.js";

const setupOf = (attributes) => readAttributes({ getAttribute: (name) => attributes[name] ?? null });

async function namedBoard(board) {
  const rules = await ask({ op: "describe", board });
  const { prize } = await ask({ op: "describe", board, finish: "any" });
  const { prize_score } = await ask({ op: "describe", board, finish: [rules.holes[0].name] });
  return { rules, prize, prizeScore: prize_score };
}

// Returns all of some rules that play depends on, with the moves as single jumps.
function meaningOf(rules) {
  const { problem: _, remarks: __, remark_phrases: ___, moves, ...rest } = rules;
  return { ...rest, jumpsMade: new Game(rules).replay(moves).jumps };
}

test("a plain problem has the rules that the engine gives it", async () => {
  let last = 31;
  const below = (bound) => {
    last = (last * 48271) % 2147483647;
    return last % bound;
  };
  const pick = (list) => list[below(list.length)];
  const { boards } = await ask({ op: "boards" });
  let plain = 0;
  for (let trial = 0; trial < 400; trial++) {
    const { name: board, holes } = pick(boards);
    const named = await namedBoard(board);
    const some = (most) => Array.from({ length: below(most + 1) }, () => pick([...holes, { name: "z9" }]).name);
    const half = holes.filter(() => below(2)).map(({ name }) => name);
    const start = pick([{}, { vacate: some(2) }, { start: half.reverse() }, { start: some(2), vacate: some(1) }]);
    const request = { board, ...start, ...pick([{}, {}, { finish: "any" }, { finish: some(2) }]) };
    let game = new Game(plainRules(request, named) ?? named.rules);
    for (let jumps = below(8); jumps > 0 && !game.over; jumps--) game = game.play(pick(game.legal));
    request.moves = game.jumps.map((jump) => game.spell(jump)).join(pick([" ", ", ", "\n"])) + pick(["", "", " a1-a1"]);

    const rules = plainRules(request, named);
    if (!rules) continue;
    plain++;
    const described = await ask({ ...request, op: "describe" });
    assert.equal(described.error, undefined, JSON.stringify(request));
    assert.deepEqual(meaningOf(rules), meaningOf(described), JSON.stringify(request));
    assert.deepEqual((await ask({ ...rules.problem, op: "describe" })).problem, described.problem);
  }
  assert.ok(plain > 80, `Only ${plain} problems were plain.`);
});

test("an attribute is read as people write it", () => {
  for (const [attributes, request] of [
    [{ vacate: " c1,\n d4 " }, { vacate: ["c1", "d4"] }],
    [{ vacate: '["c1", "d4"]' }, { vacate: ["c1", "d4"] }],
    [
      { pegs: "c1", finish: "any" },
      { start: ["c1"], finish: "any" },
    ],
    [{ marked: "a4:g4, g4-a4" }, { marked: { a4: "g4", g4: "a4" } }],
    [
      { marked: '{"a4": "g4"}', "final-sweep": "3" },
      { marked: { a4: "g4" }, final_sweep: 3 },
    ],
    [
      { edges: "[2]-b b-c" },
      {
        edges: [
          ["[2]", "b"],
          ["b", "c"],
        ],
      },
    ],
    [{ finish: " ", moves: "", vacate: "[]" }, { vacate: [] }],
    [{ moves: "5-17, 12-10" }, { moves: "5-17, 12-10" }],
  ]) {
    assert.deepEqual(setupOf(attributes), { request, hints: false, replay: false, labels: "" });
  }
  assert.deepEqual(
    ["", "hints", "false"].map((hints) => setupOf({ hints }).hints),
    [true, true, false],
  );
});

test("an attribute that cannot be read is named", () => {
  for (const [name, text] of [
    ["final_sweep", "three"],
    ["marked", "a4"],
    ["vacate", '["c1"'],
    ["labels", "roman"],
    ["moves", "“d2-d4"],
  ]) {
    assert.deepEqual(setupOf({ [name]: text }).fault, { name, text });
  }
  assert.equal(setupOf({ start: "c1", pegs: "d1" }).fault.name, "pegs");
});

test("the embed code and the link of Share give the game back, and the engine writes the same link", async () => {
  const odd = "jump_list=~3c~b~3e~-~22~q-~26~amp~3b~&vacate=~26~amp~3b~";
  for (const [address, moves, switches] of [
    ["#/", "", []],
    ["#/", LOSS, ["replay"]],
    ["#/board/triangle5", "a3-a1", []],
    ["#/problem/lookout", "", []],
    ["#/problem/exchange", "", []],
    [`#/play/${odd}`, "", []],
  ]) {
    const player = await newPlayer();
    await player.open(address);
    if (moves) await player.play(moves);
    await player.press("More");
    await player.press("Share");
    await player.press("Copy embed code");
    const [script, element] = player.clipboard.split("\n");
    assert.equal(script, '<script type="module" src="http://localhost/embed.js"></script>');
    const [, inside] = element.match(/^<peg-solitaire([^<>]*)><\/peg-solitaire>$/);
    const unescaped = (text = "") => text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
    const pairs = [...inside.matchAll(/ (\w+)(?:="([^"]*)")?/g)].map(([, name, text]) => [name, unescaped(text)]);
    const setup = setupOf(Object.fromEntries(pairs));
    assert.deepEqual(
      ["hints", "replay"].filter((name) => setup[name]),
      switches,
    );

    await player.press("Copy link");
    const { link } = await ask({ ...setup.request, op: "link", site: "http://localhost/" });
    assert.equal(link, player.clipboard);
  }
});
