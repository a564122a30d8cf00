/** One element's loop. As in play/loop.js, each event gives a new state, whose scene is then drawn. */

import { render } from "../../vendor/preact.js";
import { Agenda, follower } from "../game/agenda.js";
import { addMessages, chooseLanguage, language, useLanguage } from "../game/language.js";
import { eventQueue } from "../game/state.js";
import { pause } from "../play/play.js";
import { animate } from "../view/anim.js";
import { directionOfKeys, listenToBoard, undoOrRedo } from "../view/input.js";
import { english, languages } from "./assets.js";
import { readAttributes } from "./attributes.js";
import { addressOf, loadingState, reworded, sceneOf } from "./scene.js";
import { elementView } from "./view.js";

/** @import { Scene } from "../play/scene.js" */
/** @import { Change, State } from "../game/state.js" */

addMessages("en", english);
/** The words of these languages have come. */
const loaded = new Set(["en"]);

/** @type {Record<string, 1 | -1>} These keys step through a replay. */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/**
 * @param {Element} element
 * @returns {string} the language that it has or inherits, even through other shadow roots, or ""
 */
function languageAt(element) {
  const root = element.getRootNode();
  return element.closest("[lang]")?.getAttribute("lang") ?? (root instanceof ShadowRoot ? languageAt(root.host) : "");
}

export class Loop {
  /** @type {Scene} */
  scene = { card: { name: "loading" } };
  /** @type {AbortController | undefined} It ends the listening when the element leaves its page. */
  connection;

  /**
   * @param {HTMLElement} host
   * @param {HTMLElement} root The picture goes in here.
   */
  constructor(host, root) {
    const { update, start } = eventQueue();
    this.host = host;
    this.root = root;
    this.update = update;
    this.follow = follower(update);
    this.setup = readAttributes(host);
    this.state = loadingState(this.setup);
    this.wanted = "en";
    this.spoken = "en";
    root.addEventListener("keydown", (event) => this.stepByKey(event), true);
    // A tap on a peg must not follow a link that lies round the element.
    root.addEventListener("click", (event) => event.preventDefault());
    start((change) => this.apply(change));
  }

  /** @returns {HTMLElement} */
  get board() {
    return /** @type {HTMLElement} */ (this.root.querySelector("#board"));
  }

  connect() {
    this.connection = new AbortController();
    // In a replay the board only shows the game, so no peg stays picked up.
    const fromBoard = (/** @type {Change} */ change) =>
      this.update((state, scene) => ({ ...change(state, scene), ...(this.setup.replay && { selected: -1 }) }));
    listenToBoard(this.board, fromBoard, { signal: this.connection.signal });
    this.reread();
  }

  disconnect() {
    this.connection?.abort();
    this.connection = undefined;
    this.update(pause);
  }

  /** Follows the attributes. The game goes on, unless they now give another. */
  reread() {
    this.update((state) => {
      const { host } = this;
      this.setup = readAttributes(host);
      this.wanted = chooseLanguage([languageAt(host), ...navigator.languages]);
      return addressOf(this.setup) === state.address ? state : loadingState(this.setup);
    });
  }

  /** @param {Change} change */
  apply(change) {
    const before = this.state;
    // The elements of a page take turns with the one catalogue.
    this.speak();
    const changed = change(before, this.scene);
    this.speak();
    const worded = language() === this.spoken ? changed : reworded(changed);
    const state = { ...worded, settings: { labels: this.setup.labels } };
    this.spoken = language();

    const agenda = new Agenda(state.answers);
    // A game waits for its words, so that it does not begin in English. With no page, nothing is waited for.
    const isReady = this.connection && (this.awaitWords(agenda) || !state.loading);
    const scene = isReady ? sceneOf(state, this.setup, agenda) : { card: { name: "loading" } };
    render(elementView({ before, state, scene, busy: agenda.busy }, this.setup, this.update), this.root);
    const game = scene.helps && !state.game.advised ? state.game.withHelp() : state.game;
    [this.scene, this.state] = [scene, { ...state, game, answers: this.follow(agenda) }];
    if (state.motion !== before.motion) this.showMotion(state);
  }

  speak() {
    useLanguage(loaded.has(this.wanted) ? this.wanted : "en");
  }

  /**
   * @param {Agenda} agenda
   * @returns {boolean} whether the words have come, or are not going to
   */
  awaitWords(agenda) {
    const tag = this.wanted;
    if (loaded.has(tag)) return true;
    const load = async () => {
      const words = await languages
        .get(tag)?.()
        .catch(() => undefined);
      if (!words) return;
      addMessages(tag, words.default);
      loaded.add(tag);
    };
    return "value" in agenda.wait(`words ${tag}`, load, { quiet: true });
  }

  /** @param {State} state */
  showMotion({ game, motion }) {
    if (!motion) return;
    animate(this.board, motion, game.solved);
    if (motion.kind === "undo") return;
    const [from, over, to] = motion.jump.map((hole) => game.label(hole));
    const { solved, helped, position: pegs, score, spelled: jumps } = game;
    const standing = { jumps, moveCount: game.moves.length, pegs, score, solved, helped };
    this.tell("jump", { from, over, to, ...standing });
    if (this.setup.replay ? game.at === game.line.length : game.ended) this.tell("end", standing);
  }

  /**
   * @param {"jump" | "end"} name
   * @param {object} detail
   */
  tell(name, detail) {
    this.host.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }

  /** @param {KeyboardEvent} event */
  stepByKey(event) {
    const isPlain = !event.altKey && !event.metaKey;
    const direction = directionOfKeys(event) ?? (this.setup.replay && isPlain && STEPS[event.key]);
    if (!direction) return;
    event.preventDefault();
    event.stopPropagation();
    this.update(undoOrRedo(direction));
  }
}
