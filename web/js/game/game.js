/** A game is its start and its history. It never changes. The rules come from the engine as data. */

/** @import { Ruling } from "./conditions.js" */
/** @import { Jump, Rules } from "./types.js" */

/**
 * The part of a game's history that says where it had help. The whole rule is this:
 *
 * - A jump is helped if it is made after help has been shown, and a game is helped if any of its
 *   jumps is. So help that is shown after the last jump, as in a review, changes nothing.
 * - Undo and Redo forget no help. But a new jump from the start begins a new game, which has had
 *   help only if some was shown since the player came back to the start.
 *
 * @typedef {object} Help
 * @property {number | null} after The jumps of the line after this many are helped.
 * @property {boolean} given Help has been shown somewhere in this game.
 * @property {boolean} atStart Help has been shown at the start, since the game last came to it.
 */

/** @type {Help} */
const NO_HELP = { after: null, given: false, atStart: false };

/**
 * When a game was played, in milliseconds. Each is 0 if it is not known.
 * @typedef {object} Times
 * @property {number} began This is the moment of its first jump, and tells it from other games.
 * @property {number} last This is the moment of its latest jump.
 * @property {number} clock The clock has run for this long.
 */

/** @type {Times} */
const NO_TIMES = { began: 0, last: 0, clock: 0 };

export class Game {
  /**
   * @param {Rules} rules
   * @param {readonly Jump[]} [line] the jumps made, then those that Redo would make
   * @param {number} [at] how many are made
   * @param {Help} [help]
   * @param {Times} [times]
   */
  constructor(rules, line = [], at = line.length, help = NO_HELP, times = NO_TIMES) {
    this.rules = rules;
    this.line = line;
    this.at = at;
    this.help = help;
    this.times = times;
    this.jumps = line.slice(0, at);
    const pegs = new Set(rules.start);
    for (const [from, over, to] of this.jumps) {
      pegs.delete(from);
      pegs.delete(over);
      pegs.add(to);
    }
    /** @type {ReadonlySet<number>} */
    this.pegs = pegs;
    /** @type {Ruling | undefined} */
    this.ruling = rules.judge?.(this);
    const jumps = this.ruling?.reached ? [] : rules.jumps;
    /** @type {Jump[]} */
    this.legal = jumps.filter(([from, over, to]) => pegs.has(from) && pegs.has(over) && !pegs.has(to));
  }

  /** @returns {boolean} */
  get over() {
    return this.legal.length === 0;
  }

  /** @returns {boolean} */
  get solved() {
    const { finish } = this.rules;
    if (this.ruling) return this.ruling.solved;
    return this.pegs.size === (finish?.length ?? 1) && (finish ?? []).every((hole) => this.pegs.has(hole));
  }

  /** @returns {boolean} */
  get ended() {
    return this.over || this.solved || Boolean(this.ruling?.breach);
  }

  /** @returns {boolean} whether any of the jumps made came after help */
  get helped() {
    return this.help.after !== null && this.at > this.help.after;
  }

  /** @returns {boolean} whether a jump made now would come after help */
  get advised() {
    return this.at === 0 ? this.help.atStart : this.help.given;
  }

  /** @returns {Game} this game, with every jump made that Redo has */
  get whole() {
    return this.seek(this.line.length);
  }

  /** @returns {boolean} whether this is an earlier position of a game that ended unaided, and has had help since */
  get isHindsight() {
    if (!this.advised || this.ended) return false;
    const { whole } = this;
    return whole.ended && !whole.helped;
  }

  /** @returns {boolean} whether as many pegs are left as the finish has, but in other holes */
  get misplaced() {
    return this.pegs.size === this.rules.finish?.length && !this.solved && !this.ruling;
  }

  /** @returns {Game} this game, after the player has been shown something that helps */
  withHelp() {
    return new Game(this.rules, this.line, this.at, { ...this.help, given: true, atStart: this.at === 0 }, this.times);
  }

  /**
   * @param {Partial<Times>} changes
   * @returns {Game} this very game, if they change nothing
   */
  withTimes(changes) {
    const times = { ...this.times, ...changes };
    const isSame = JSON.stringify(times) === JSON.stringify(this.times);
    return isSame ? this : new Game(this.rules, this.line, this.at, this.help, times);
  }

  /** @returns {number} */
  get score() {
    const { scores, prize, prize_score } = this.rules;
    return this.pegs.size === 1 && prize !== null && this.pegs.has(prize) ? prize_score : (scores[this.pegs.size] ?? 0);
  }

  /** @returns {Jump[][]} the jumps, with those that one peg made in a row together */
  get moves() {
    /** @type {Jump[][]} */
    const moves = [];
    for (const jump of this.jumps) {
      const last = moves[moves.length - 1];
      if (last?.[last.length - 1]?.[2] === jump[0]) last.push(jump);
      else moves.push([jump]);
    }
    return moves;
  }

  /**
   * @param {Jump} jump one of `legal`
   * @returns {Game}
   */
  play(jump) {
    const firstTime = this.advised ? this.at : null;
    const after = this.helped ? this.help.after : firstTime;
    const help = { after, given: this.advised, atStart: false };
    return new Game(this.rules, [...this.jumps, jump], this.at + 1, help, this.at === 0 ? NO_TIMES : this.times);
  }

  /**
   * Undoes or redoes jumps until `at` are made.
   * @param {number} at
   * @returns {Game}
   */
  seek(at) {
    const made = Math.max(0, Math.min(at, this.line.length));
    const help = { ...this.help, atStart: this.help.atStart && this.at === 0 };
    return new Game(this.rules, this.line, made, help, this.times);
  }

  /**
   * @param {number} hole
   * @returns {string}
   */
  label(hole) {
    return this.rules.holes[hole]?.name ?? "";
  }

  /**
   * @param {string} name
   * @returns {number} the hole with that name
   */
  hole(name) {
    return this.rules.holes.findIndex((hole) => hole.name === name);
  }

  /** @returns {string[]} the names of the holes that have a peg, in reading order */
  get position() {
    return [...this.pegs].sort((a, b) => a - b).map((hole) => this.label(hole));
  }

  /**
   * @param {Jump} jump
   * @returns {string} such as "d2-d4", or "0-(1)-2" if another jump has the same ends
   */
  spell([from, over, to]) {
    const hasTwin = this.rules.jumps.some((jump) => jump[0] === from && jump[2] === to && jump[1] !== over);
    return `${this.label(from)}-${hasTwin ? `(${this.label(over)})-` : ""}${this.label(to)}`;
  }

  /** @returns {string[]} the jumps made, each as it is spelled */
  get spelled() {
    return this.jumps.map((jump) => this.spell(jump));
  }

  /**
   * @param {unknown} name
   * @returns {Jump} the legal jump that is spelled so
   */
  named(name) {
    const jump = this.legal.find((jump) => this.spell(jump) === name);
    if (!jump) throw new Error(`${name} is not a legal jump`);
    return jump;
  }

  /**
   * Plays moves as the engine writes them, such as "e5-e3-c3". Throws if one is illegal.
   * @param {readonly string[]} moves
   * @returns {Game}
   */
  replay(moves) {
    /** @type {Game} */
    let game = this;
    for (const holes of moves.map((move) => move.split(/-(?!\()/))) {
      for (let i = 1; i === 1 || i < holes.length; i++) {
        game = game.play(game.named(`${holes[i - 1]}-${holes[i]?.split("-")[0]}`));
      }
    }
    return game;
  }
}
