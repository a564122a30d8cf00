/**
 * A scene is all that the state calls for beside the game itself: the one card, the marks on the
 * board, and any dialog. This file has the scenes of the classic game, and extras.js the others.
 */

import { h } from "../../vendor/preact.js";
import { meanwhile } from "../game/agenda.js";
import { sentences, t } from "../game/language.js";
import { set } from "../game/state.js";
import { misplacedWords, standingWords, verdictOf } from "../game/words.js";
import { isFailing, isHomeScreenApp, keys, record } from "../saves/store.js";
import { button, command, link, PRIMARY } from "./controls.js";
import { openDialog, playAgain, replace } from "./play.js";

/** @import { Child } from "../../vendor/preact.js" */
/** @import { Agenda } from "../game/agenda.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Result, State } from "../game/state.js" */
/** @import { Jump, Token } from "../game/types.js" */

/**
 * A card has room for four lines of text and a row of buttons. An extra row takes one of the lines.
 * @typedef {object} Card
 * @property {string} name
 * @property {string} [title]
 * @property {Child} [text]
 * @property {string} [alert] It is read out at once.
 * @property {Child} [extra]
 * @property {Child[]} [buttons]
 * @property {Record<string, unknown>} [attributes]
 */

/** @typedef {"hint" | "clear" | "helper" | "stranded" | "area" | "works"} Mark */

/** @typedef {{jump: Jump, kind: "hint" | "keeps" | "loses", bold?: boolean}} Arrow */

/**
 * @typedef {object} Scene
 * @property {Card} card
 * @property {Record<number, Mark>} [marks] They are on holes.
 * @property {{holes: number[], kind: "package" | "area"}} [patch] These holes are shaded as one shape.
 * @property {Record<number, number>} [weights] These holes are shaded, and show their points.
 * @property {boolean} [ringsFinish] The finish is ringed, even in a mode that leaves it plain.
 * @property {Token[]} [tokens]
 * @property {Record<number, {words: string, marble?: object}>} [lettered]
 * @property {Arrow[]} [arrows]
 * @property {string} [spoken] It says for a screen reader what the marks and arrows show.
 * @property {boolean} [helps] The scene gives something away, so later jumps count as helped.
 * @property {{title: string, body: Child, helps?: boolean, printed?: string}} [dialog] It may have a book to print.
 * @property {Takeover} [takeover]
 */

/**
 * A scene may take the board over from the game.
 * @typedef {object} Takeover
 * @property {readonly number[]} pegs
 * @property {readonly number[]} finish
 * @property {readonly number[]} [absent] These places have no hole.
 * @property {(state: State, hole: number) => State} tap
 * @property {(state: State, direction: 1 | -1) => State} [step] It is what Undo and Redo do.
 * @property {boolean} [canUndo]
 * @property {boolean} [canRedo]
 * @property {Child} [control] It stands in place of the Coach button.
 */

/** @typedef {(state: State, agenda: Agenda) => Scene["dialog"]} Dialog */

/**
 * The rest of the page, which is loaded on demand.
 * @typedef {object} Extras
 * @property {(state: State, agenda: Agenda) => Scene} sceneWithExtras
 * @property {(game: Game, scene: Scene) => {under: Child, over: Child}} layers They lie under the pegs, and over them.
 * @property {(state: State) => Child} about It is the text under any board but the classic one.
 */

/**
 * @param {State} state
 * @param {Agenda} agenda
 * @param {() => Promise<Extras>} loadExtras
 * @returns {Scene}
 */
export function sceneOf(state, agenda, loadExtras) {
  const scene = state.extras?.sceneWithExtras(state, agenda) ?? sceneWithoutExtras(state, agenda, loadExtras);
  if (state.notice) {
    return {
      ...scene,
      card: { name: "notice", alert: state.notice, buttons: [button(t("play.dismiss"), set({ notice: "" }))] },
    };
  }
  const text = (!scene.dialog && state.flash) || hindsightWarning(state, scene);
  return text ? { ...scene, card: { ...scene.card, text } } : scene;
}

/**
 * Looking back over a finished game costs nothing, so the player is told before a jump does.
 * @param {State} state
 * @param {Scene} scene
 * @returns {string | undefined}
 */
function hindsightWarning({ game, mode, loading, panel, advice, marking, guide, review, outlook }, { card }) {
  const isAnswering = guide || review || outlook || (panel && (panel !== "coach" || advice || marking));
  const isPlaying = !loading && !isAnswering && card.name !== "wrong" && card.name !== "exercise";
  if (!isPlaying || !mode.key || !game.isHindsight) return undefined;
  return t("play.hindsight");
}

/**
 * @param {State} state
 * @param {Agenda} agenda
 * @param {() => Promise<Extras>} loadExtras
 * @returns {Scene}
 */
function sceneWithoutExtras(state, agenda, loadExtras) {
  const wanted = state.loading || state.review || state.dialog || (state.panel && !state.game.ended);
  const classic = withOffer(state, state.game.ended ? resultScene(state) : promptScene(state));
  if (!wanted) return classic;
  const answer = agenda.wait("extras", loadExtras, { apply: (state, extras) => ({ ...state, extras }) });
  if (!answer.error)
    return state.loading || answer.slow ? { card: { name: "loading", text: t("play.loading") } } : classic;
  const leave = state.loading
    ? link(t("play.classic"), "#/")
    : button(t("play.close"), set({ panel: "", dialog: "", review: undefined }));
  const reload = answer.remedy === "reload" && command(t("play.reload"), () => location.reload());
  return { card: { name: "away", text: meanwhile(answer), buttons: [reload, leave] } };
}

/** @returns {string | undefined} */
function storageAlert() {
  return isFailing() ? t("play.notSaving") : undefined;
}

/**
 * @param {State} state
 * @returns {Scene}
 */
export function promptScene({ game, mode }) {
  const prompt = sentences(t("play.prompt"), game.at === 0 && mode.aim);
  const text = [prompt, " ", h("a", { href: "#how" }, t("article.how"))];
  const isNewApp = isHomeScreenApp() && keys("game:").length === 0;
  const extra = isNewApp && button(t("play.fromSafari"), openDialog("progress"), { class: "plain" });
  return { card: { name: "prompt", text, alert: storageAlert(), extra } };
}

/**
 * @param {State} state
 * @returns {string} what is left on the board
 */
function summaryOf({ game, mode }) {
  const bestWithHelp = mode.key && !mode.unscored ? record(`score:${mode.key}`, true) : 0;
  const best = game.helped && bestWithHelp && t("play.bestHelped", { score: bestWithHelp });
  return sentences(standingWords(game), best);
}

/**
 * @param {State} state
 * @param {string} [own] It is what the mode has to say.
 * @returns {string} what follows the summary of a game that has ended
 */
function remarkOn(state, own = "") {
  const { game, mode } = state;
  if (game.misplaced) return misplacedWords(state);
  const reviewWouldCost = mode.key && game.at > 0 && !game.solved && !game.advised;
  return sentences(own, reviewWouldCost && t("play.reviewCosts"));
}

/**
 * The first button is the natural next step: after a loss the review, and after a win whatever the
 * mode leads on to.
 * @param {State} state
 * @param {Result} [judged] It is what the engine has said of the ending.
 * @returns {Scene}
 */
export function resultScene(state, judged) {
  const { game, mode } = state;
  const own = { ...mode.result?.(state), ...judged };
  const isDone = game.solved || own.isBest;
  const openReview = set({ review: { at: null }, why: false, guide: mode.guide && state.guide, flash: "" });
  const hasReview = game.at > 0 && !(mode.unscored && game.solved);
  const review = hasReview && button(t("play.review"), openReview, isDone ? {} : PRIMARY);
  const again = game.at > 0 && button(t("play.again"), playAgain, isDone && !own.next ? PRIMARY : {});
  const text = judged ? own.text : remarkOn(state, own.text);
  const card = {
    name: "result",
    title: own.title ?? verdictOf(game),
    text: sentences(own.summary ?? summaryOf(state), text),
    alert: storageAlert(),
    extra: own.extra,
    buttons: isDone ? [own.next, again, review] : [review, again, own.next],
    attributes: { "data-testid": game.over ? "game-over" : undefined },
  };
  return { card, ringsFinish: game.misplaced };
}

/**
 * Offers back the game that has just been replaced.
 * @param {State} state
 * @param {Scene} scene
 * @returns {Scene}
 */
export function withOffer({ replaced, earlier: [last] }, scene) {
  if (!replaced || !last) return scene;
  const bringBack = (/** @type {State} */ state) => ({ ...replace(state, last), replaced: false });
  return { ...scene, card: { ...scene.card, extra: button(t("play.bringBack"), bringBack, { class: "plain" }) } };
}
