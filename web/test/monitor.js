// What must hold of every frame that the page draws. It is worked out here without the page's own Game.
import assert from "node:assert/strict";
import { Player } from "./player.js";

const GIVEAWAYS = /no win from here|Best total from here|out of reach from here|No jump leads to a win/;

function endsOf({ holes }, [from, , to]) {
  return `${holes[from].name}-${holes[to].name}`;
}

// On a graph, two jumps may have the same ends. Each is then written with the hole that it passes over.
function spell(rules, jump) {
  const ends = endsOf(rules, jump);
  const hasTwin = rules.jumps.some((other) => other[0] === jump[0] && other[2] === jump[2] && other[1] !== jump[1]);
  return hasTwin ? ends.replace("-", `-(${rules.holes[jump[1]].name})-`) : ends;
}

// Returns the pegs after some jumps from the start, and the jumps that are then legal, all by name.
function replay(rules, jumps) {
  const pegs = rules.holes.map((_, hole) => rules.start.includes(hole));
  const isReached = () => rules.problem.reach && rules.finish.every((hole) => pegs[hole]);
  const legal = () => rules.jumps.filter(([from, over, to]) => !isReached() && pegs[from] && pegs[over] && !pegs[to]);
  for (const name of jumps) {
    const jump = legal().find((jump) => spell(rules, jump) === name);
    assert.ok(jump, `the history has the illegal jump ${name}`);
    for (const hole of jump) pegs[hole] = !pegs[hole];
  }
  return {
    pegs: rules.holes.filter((_, hole) => pegs[hole]).map(({ name }) => name),
    legal: legal().map((jump) => endsOf(rules, jump)),
  };
}

function historyOf({ rules, line, at }) {
  return { jumps: Array.from(line, (jump) => spell(rules, jump)), at };
}

// A monitored player checks each frame as it is drawn.
export class MonitoredPlayer extends Player {
  // For the game at each address, this has what the player has seen of help.
  witnesses = new Map();
  records = "[]";
  // This counts what has been checked, so that a run can show that it was not idle.
  tally = { helpedEndings: 0, unaidedEndings: 0, cards: new Set(), modes: new Set() };
  // These are the jumps that can be made on the board as it is shown.
  legal = [];
  fault = undefined;

  draw(frame, picture) {
    super.draw(frame, picture);
    try {
      this.checkCard();
      this.checkBoard(frame);
      this.checkRecords(frame);
    } catch (error) {
      // The page would take an error for a failure of its own, and might hide it.
      this.fault ??= error;
    }
  }

  checkCard() {
    assert.equal(this.having("data-card").length, 1, "there is one card");
    assert.doesNotMatch(this.card + this.dialog, /undefined|NaN|Infinity|\[object|is not a function|Cannot read/);
    assert.deepEqual(this.errors, [], "the page has no fault of its own");
    this.tally.cards.add(this.cardName);
  }

  checkBoard({ state }) {
    const { mode, game, review, aside, draft, loading } = state;
    const drawn = [...this.holesIn("peg"), ...this.holesIn("selected")].sort();
    this.legal = [];
    if (loading) return assert.deepEqual(this.holes("hole"), [], "a board that is loading has no holes to tap");
    this.tally.modes.add(state.address.split("/")[0]);
    if (draft) {
      const { pegs } = this.stored("drawing") ?? draft.drawing;
      return assert.deepEqual(drawn, [...pegs].filter((name) => this.holes("hole").includes(name)).sort());
    }
    const { jumps, at } = historyOf(aside ?? game);
    const saved = mode.key && this.stored(`game:${mode.key}`);
    if (saved) assert.deepEqual({ jumps: saved.jumps, at: saved.at }, historyOf(game), "the save is the history");
    const choosing = ["vacancy", "finish"].includes(this.cardName) || (state.notice && this.frame.scene.takeover);
    const made = aside ? at : choosing ? 0 : (review?.at ?? at);
    const { pegs, legal } = replay(mode.rules, jumps.slice(0, made));
    assert.deepEqual(drawn, pegs.sort(), "the board is its history replayed");
    for (const arrow of this.arrows()) assert.ok(legal.includes(arrow), `the arrow ${arrow} is for another position`);
    this.legal = legal;
  }

  checkRecords(frame) {
    const before = this.records;
    const isBest = ([key]) => /:record:unassisted:(score|moves|daily):/.test(key);
    this.records = JSON.stringify(Object.entries(this.storage).filter(isBest).sort());
    const { mode, game, loading } = frame.state;
    if (loading || !mode.key) return assert.equal(this.records, before, "a game that is not kept sets no record");
    const { madeJump, afterHelp } = this.witness(frame);
    if (afterHelp) assert.ok(game.helped, "a jump that was made after help counts as helped");
    if (game.helped) assert.equal(this.records, before, "a helped game never sets Best");
    if (!madeJump || !game.ended) return;
    this.tally[game.helped ? "helpedEndings" : "unaidedEndings"]++;
    const best = this.stored(`record:unassisted:score:${mode.key}`);
    if (!game.helped) assert.ok(best >= game.score, "an unaided game counts for Best");
  }

  // Follows what has been on the screen, to say whether the game has a jump that was made after help.
  // Where it is in doubt, as when another game has been put on the board, it forgets.
  witness({ before, state }) {
    const { jumps, at } = historyOf(state.game);
    const sameMode = state.mode === before.mode;
    const changed = sameMode && state.game.line !== before.game.line;
    const madeJump = changed && Boolean(state.motion) && state.motion !== before.motion;
    let seen = this.witnesses.get(state.mode.key);
    if (!seen || (!madeJump && (changed || String(jumps) !== seen.jumps))) seen = { help: false, from: Infinity };
    if (madeJump && seen.from >= at) seen.from = seen.help && (at > 1 || seen.at === 0) ? at : Infinity;
    if (at === 0 && seen.at !== 0) seen.help = false;
    seen.help ||= this.arrows().length > 0 || this.holes("mark", "hint").length > 0 || GIVEAWAYS.test(this.card);
    this.witnesses.set(state.mode.key, { ...seen, jumps: String(jumps), at });
    return { madeJump, afterHelp: at >= seen.from };
  }
}
