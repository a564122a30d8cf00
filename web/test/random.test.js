// Sends seeded random events to the page in every mode. monitor.js says what must hold after each.
// SEED=12 runs just that seed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { messagesOf } from "./catalogue.js";
import { ask } from "./engine.js";
import { LINK, upTo } from "./games.js";
import { MonitoredPlayer } from "./monitor.js";
import { nameOf } from "./player.js";

const ADDRESSES = [
  "#/",
  "#/board/triangle5",
  "#/board/cross",
  "#/board/triangle5/board=triangle5&vacate=b3&finish=a1",
  "#/challenge",
  "#/challenge/shortest",
  "#/daily/2027-01-31",
  "#/daily2/2027-01-31",
  "#/editor",
  "#/ladder/12",
  "#/lesson/three/1/watch",
  "#/lesson/whole/5",
  "#/lesson/memory/1",
  "#/play/board=english&start=d2_c3_d3_e3_d4_d5&finish=d4",
  "#/play/graph6=EhEg&vacate=0",
  "#/problem/lookout",
  "#/problem/soldiers2",
  "#/puzzle/easy/1",
  "#/puzzle2/medium/2",
  "#/puzzle2/easy/new/symmetric",
  "#/way-out/board=english&start=d2_c3_d3_e3_d4_d5_g3&finish=d4",
  LINK,
  "#/nowhere",
];
const TEXTS = ["", "5-17, 12-10", upTo(15), "5-17 5-17", "1,1,0,1", "<b>"];
const EVENTS_PER_SEED = 150;
const SEEDS = ADDRESSES.length * (process.env.LONG ? 10 : 1);

const { boards } = await ask({ op: "boards" });

// A search on a large board would take seconds, so the engine is too busy for those.
function isSlow({ op, board = "english", holes, lattice }) {
  const [, cols, rows] = board.match(/^(\d+)x(\d+)$/) ?? [];
  const size = (holes ?? boards.find(({ name }) => name === board)?.holes)?.length ?? cols * rows;
  const isEnglish = size === 33 && !holes;
  return ["solve", "analyze", "plan", "prepare"].includes(op) && !isEnglish && (size > 28 || lattice === "diagonal");
}

class RandomPlayer extends MonitoredPlayer {
  log = [];

  constructor(seed) {
    super();
    let last = 1 + ((seed * 2654435761) % 2147483646);
    this.random = () => {
      last = (last * 48271) % 2147483647;
      return last / 2147483647;
    };
    const { network } = this;
    const answer = network.answer.bind(network);
    network.answer = (call) => (isSlow(call.request) ? network.reply(call, { error: { code: "busy" } }) : answer(call));
    network.ignoresCancelling = seed % 2 === 1;
  }

  // The random events may have changed the language, and so the names of the buttons.
  find(name) {
    return super.find(messagesOf(this.language())[`play.${name.toLowerCase()}`] ?? name);
  }

  pick(list) {
    return list[Math.floor(this.random() * list.length)];
  }

  // Uses a control, with a value at random if it takes one.
  async use(control) {
    if (!control || control.props.type === "file") return;
    const { tag, props } = control;
    this.log.push(`  ${nameOf(control)}`);
    if (tag === "a" || tag === "button") return this.click(control);
    if (tag === "textarea") return this.change(control, this.pick(TEXTS));
    if (tag === "select") return this.change(control, this.pick(props.children).props.value);
    return this.change(control, props.type === "range" ? Math.round(this.random() * props.max) : !props.checked);
  }

  // Makes some jumps at random, though along the coach's arrow if there is one.
  async jump(most) {
    for (let i = 0; i < most && this.legal.length > 0 && !this.dialog && !this.frame.scene.takeover; i++) {
      const jump = this.arrows("hint")[0] ?? this.pick(this.legal);
      const [from, to] = jump.split("-");
      const { pegs } = this;
      this.log.push(`  ${jump}`);
      if (!this.holesIn("selected").includes(from)) await this.tap(from);
      await this.tap(to);
      const starred = this.frame.state.landing < 0 ? [] : Object.keys(this.frame.scene.marks);
      if (starred.length > 0) await this.tap(this.frame.state.game.label(this.pick(starred)));
      assert.deepEqual([this.pegs, this.holesIn("peg").includes(to)], [pegs - 1, true], "two taps make a jump");
    }
  }

  async takeBack(most) {
    for (let i = 0; i < most && this.find("Undo"); i++) await this.use(this.find("Undo"));
  }

  async reloadAndCompare() {
    const kept = ({ game }) => [String(game.line), game.at, game.helped];
    const before = this.frame.state;
    await this.reload();
    const { state } = this.frame;
    if (before.loading || state.loading || !before.mode.key) return;
    assert.deepEqual(kept(state), kept(before), "a reload loses nothing");
    // A review that was waiting for the engine may now have its answer, and give help.
    assert.ok(state.game.advised || !before.game.advised, "a reload forgets no help");
  }

  // Ends any one of the requests that are waiting, so that replies come late and out of order.
  async endRequest(end) {
    const call = this.pick(this.network.waiting);
    if (call) await end(call);
    await this.settle();
  }
}

// Each event has its weight and what it does.
const EVENTS = {
  jump: [10, (p) => p.jump(1)],
  "play to the end": [4, (p) => p.jump(40)],
  tap: [5, (p) => !p.dialog && p.holes("hole").length > 0 && p.tap(p.pick(p.holes("hole")))],
  "a control on the card": [
    22,
    (p) => p.use(p.pick(p.controls.filter(({ inside }) => inside.section || inside.dialog))),
  ],
  "any control": [6, (p) => p.use(p.pick(p.controls))],
  coach: [6, (p) => p.use(p.find("Coach"))],
  undo: [6, (p) => p.takeBack(1)],
  "undo to the start": [2, (p) => p.takeBack(40)],
  redo: [4, (p) => p.use(p.find("Redo"))],
  close: [4, (p) => p.dialog && p.press("Close")],
  reload: [2, (p) => p.reloadAndCompare()],
  back: [2, (p) => p.back()],
  "another address": [1, (p) => p.open(p.pick(ADDRESSES))],
  wait: [6, (p) => p.wait(p.pick([100, 300, 900, 1700, 5000, 21_000]))],
  "hide or show": [2, (p) => p.setHidden(!p.hidden)],
  network: [5, (p) => p.setNetwork(p.pick(["up", "up", "up", "stalled", "stalled", "down"]))],
  "a late reply": [6, (p) => p.endRequest((call) => p.network.answer(call))],
  "a failed reply": [2, (p) => p.endRequest((call) => p.network.fail(call))],
};
const WEIGHTED = Object.entries(EVENTS).flatMap(([name, [weight]]) => Array(weight).fill(name));

async function run(seed) {
  const player = new RandomPlayer(seed);
  const address = ADDRESSES[seed % ADDRESSES.length];
  await player.reload();
  await player.open(address);
  try {
    for (let i = 0; i < EVENTS_PER_SEED; i++) {
      const name = player.pick(WEIGHTED);
      player.log.push(`${name} at ${player.address} with the card ${player.cardName}`);
      await EVENTS[name][1](player);
      if (player.fault) throw player.fault;
    }
  } catch (cause) {
    throw new Error(`Seed ${seed} failed after:\n${player.log.slice(-25).join("\n")}`, { cause });
  }
  return player.tally;
}

test("random events leave the board, the card and the records right", async (t) => {
  if (process.env.SEED) return void (await run(Number(process.env.SEED)));
  const tallies = [];
  for (let seed = 0; seed < SEEDS; seed++) tallies.push(await run(seed));
  const total = (name) => tallies.reduce((sum, tally) => sum + tally[name], 0);
  const all = (name) => [...new Set(tallies.flatMap((tally) => [...tally[name]]))].sort();
  t.diagnostic(`${total("helpedEndings")} games ended with help, and ${total("unaidedEndings")} without`);
  assert.ok(total("helpedEndings") >= SEEDS && total("unaidedEndings") >= SEEDS, "too few games ended");
  assert.equal(
    all("modes").join(),
    ",board,challenge,daily,daily2,editor,ladder,lesson,link,play,problem,puzzle,puzzle2,way-out",
  );
  for (const card of ["coach", "guide", "loading", "notice", "result", "review"])
    assert.ok(all("cards").includes(card), card);
});
