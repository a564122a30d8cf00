/**
 * The page's one state, and the only way to change it.
 *
 * An event is a function from a state to the next. A few also read storage, or send the browser to
 * another address. After each, play/loop.js works out the scene that the new state calls for, and
 * draws it. Nothing else touches the screen, so nothing has to remember to clear a mark or to take
 * a message down.
 */

/** @import { Child } from "../../vendor/preact.js" */
/** @import { Agenda, Answer } from "./agenda.js" */
/** @import { Draft } from "../saves/draft.js" */
/** @import { Exercise } from "../review/exercise.js" */
/** @import { Game } from "./game.js" */
/** @import { Guide } from "../coach/guide.js" */
/** @import { Plan } from "../coach/plans.js" */
/** @import { Extras, Scene } from "../play/scene.js" */
/** @import { DiagramSymbol, Jump, LessonStep, Rules } from "./types.js" */

/**
 * These are the parts of a result card that differ from the usual ones.
 * @typedef {{title?: string, summary?: string, text?: string, next?: Child, extra?: Child, isBest?: boolean}} Result
 */

/**
 * A mode is what an address opens: a problem, and what is said about it.
 * @typedef {object} Mode
 * @property {string} key It names the game's save and its records. With "", neither is kept.
 * @property {string} title
 * @property {Rules} rules
 * @property {string} [aim] It says how the game must end, and the finish is then not ringed.
 * @property {string} [lost] The coach says this once the finish is out of reach, and offers no best ending.
 * @property {LessonStep[]} [stages] This plan has been taught. The coach keeps to it, as long as it can.
 * @property {boolean} [practice] Its games are left out of the player's record, and are not timed.
 * @property {string} [answers] This is the key of another game, whose answer this mode shows.
 * @property {boolean} [mayBeImpossible] The problem is the player's choice, so the best ending may be no win.
 * @property {boolean} [unscored] No score is shown.
 * @property {string} [labels] These are shown whatever the setting says.
 * @property {(state: State) => Child} [about] It goes under the board, before the rules.
 * @property {(state: State, agenda: Agenda) => Scene} [scene] It is shown during play.
 * @property {(state: State, agenda: Agenda) => void} [background] It starts work that every scene needs.
 * @property {(state: State) => Result} [result] It adds to the result card.
 * @property {(game: Game) => string} [share] It words a solved game for others to read.
 * @property {(game: Game) => void} [keep] It stores the mode's own records when a game is solved.
 * @property {(state: State) => State} [opened] It is an event for the moment when the mode has opened.
 * @property {Guide} [guide] A guide that is always on.
 * @property {(state: State) => State} [restore] It reads the mode's work from storage, in place of a saved game.
 * @property {(before: State, state: State) => void} [save] It stores that work.
 */

/**
 * @typedef {object} State
 * @property {string} address What follows "#/", or "" for the classic game.
 * @property {boolean} loading The address has not been opened yet, so the mode is still the last one.
 * @property {Mode} classic
 * @property {Mode} mode
 * @property {Game} game
 * @property {readonly Game[]} earlier The games that this one replaced, the latest first.
 * @property {boolean} replaced The game has just replaced another, which the card offers back.
 * @property {number} selected The selected peg's hole, or -1.
 * @property {number} landing A hole that has been tapped, which that peg has several ways into, or -1.
 * @property {number} cursor The hole that the Tab key reaches.
 * @property {{kind: "jump" | "drop" | "undo", jump: Jump}} [motion] How the position was just reached.
 * @property {"" | "coach" | "vacancy" | "finish"} panel What the player has opened in the card.
 * @property {"" | "verdict" | "hint" | "jump"} advice What the coach has been asked about this position.
 * @property {boolean} marking The coach marks every jump.
 * @property {boolean} outlook The challenge shows the best total still possible.
 * @property {number} retries The player has asked this many times for the engine to be given longer.
 * @property {Guide} [guide] How a plan is being shown.
 * @property {Plan} [plan] The last plan that the engine made. The game may have left it since.
 * @property {{at: number | null}} [review] The place on the timeline, which is null until there is a verdict.
 * @property {boolean} why The review shows its proof.
 * @property {Exercise} [exercise] The player is looking for a jump that keeps the win.
 * @property {Game} [aside] Another way that the reviewed game could have gone, while the board shows it.
 * @property {Draft} [draft] The editor's work.
 * @property {string[]} [shortest] A shortest solution of the classic game, once the engine has proved one.
 * @property {string} dialog The name of the open dialog, or "".
 * @property {number} [monthsAgo] The calendar shows this month.
 * @property {string} [pasted] A text that the dialog has been asked to read.
 * @property {{text: string, legend?: DiagramSymbol[], swapped: boolean}} [corrected] How to read a pasted diagram.
 * @property {{request: object, part: "book" | "answers"}} [printing] The book that has been asked for.
 * @property {string} flash A few words on what just happened, in place of the card's or dialog's own.
 * @property {string} notice A message that takes the card until it is dismissed.
 * @property {Readonly<Record<string, string>>} settings
 * @property {ReadonlyMap<string, Answer<any>>} answers What is known of each thing that is being waited for.
 * @property {Extras} [extras] The rest of the page, once it has been loaded.
 */

/** @typedef {(state: State, scene: Scene) => State} Change An event. The scene is the one on screen. */

/** @typedef {(change: Change) => void} Update It applies an event. */

/**
 * The page has one queue of events, and so has each board that is embedded in another page.
 * @returns {{update: Update, start: (applyAndDraw: Update) => void}} An event that arises while another is being
 * drawn waits for its turn. None is applied before the start, which is given the function that applies each.
 */
export function eventQueue() {
  /** @type {Change[]} */
  const queue = [];
  /** @type {Update | undefined} */
  let apply;
  let busy = false;

  /** @type {Update} */
  const update = (change) => {
    queue.push(change);
    if (busy || !apply) return;
    busy = true;
    try {
      for (let next = queue.shift(); next; next = queue.shift()) apply(next);
    } finally {
      busy = false;
    }
  };
  const start = (/** @type {Update} */ applyAndDraw) => {
    apply = applyAndDraw;
    update((state) => state);
  };
  return { update, start };
}

/** These are the page's own. */
export const { update, start } = eventQueue();

/**
 * @param {Partial<State>} fields
 * @returns {(state: State) => State} the event that sets them
 */
export function set(fields) {
  return (state) => ({ ...state, ...fields });
}

/**
 * @param {string} name
 * @param {string} value
 * @returns {(state: State) => State} the event that changes a setting
 */
export function setSetting(name, value) {
  return (state) => ({ ...state, settings: { ...state.settings, [name]: value } });
}
