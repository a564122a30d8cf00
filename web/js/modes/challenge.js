/** Dudeney's Central Solitaire: the classic game in the fewest moves. */

import { h } from "../../vendor/preact.js";
import { ask, consult, UNHURRIED, withMoves } from "../coach/engine.js";
import { currentPlan } from "../coach/plans.js";
import { meanwhile } from "../game/agenda.js";
import { Refusal } from "../game/errors.js";
import { Game } from "../game/game.js";
import { sentences, space, t, told } from "../game/language.js";
import { movesWords } from "../game/words.js";
import { button, command, link, PRIMARY } from "../play/controls.js";
import { openDialog, replace } from "../play/play.js";
import { keepRecord, record } from "../saves/store.js";
import { copy, pasteBox, settingBox, statusLine } from "../view/widgets.js";

/** @import { Child } from "../../vendor/preact.js" */
/** @import { Agenda, Answer } from "../game/agenda.js" */
/** @import { Opener } from "./routes.js" */
/** @import { Dialog, Scene } from "../play/scene.js" */
/** @import { State } from "../game/state.js" */
/** @import { Rules, Solution } from "../game/types.js" */

/** The length of Dudeney's published answer. */
const DUDENEY = 19;
const RECORD = "moves:challenge";

/** @type {Opener} */
export async function openChallenge({ classic: { rules }, parts }) {
  const common = { rules, labels: "numbers", about };
  if (parts[0] === "shortest") {
    const exit = link(t("challenge.back"), "#/challenge");
    const extra = (/** @type {State} */ state) => copyButton(state, { class: "plain" });
    return {
      ...common,
      key: "",
      title: t("challenge.shortest"),
      answers: "challenge",
      guide: { aim: "shortest", running: true, exit, extra },
      result: (state) => ({
        next: link(t("challenge.yourGame"), "#/challenge", { ...PRIMARY, "aria-label": t("challenge.back") }),
        extra: extra(state),
      }),
    };
  }
  return {
    ...common,
    key: "challenge",
    title: t("challenge.title"),
    scene,
    background: (state, agenda) => void awaitMinimum(state, agenda),
    // As with the coach's marks, the outlook comes back by itself only in a game that has had help.
    opened: (state) => ({ ...state, outlook: state.settings.outlook === "on" && state.game.advised }),
    keep: (game) => keepRecord(RECORD, game.helped, game.moves.length),
    result: (state) => ({
      summary: state.game.solved ? winWords(state) : undefined,
      next: state.game.solved && watchLink(PRIMARY),
      extra: copyButton(state, { class: "plain" }),
    }),
  };
}

/**
 * @param {State} state
 * @param {Agenda} agenda
 * @returns {Answer<Solution>}
 */
function awaitMinimum({ shortest, mode }, agenda) {
  if (shortest) return {};
  /** @type {(state: State, solution: Solution) => State} */
  const apply = (state, { optimal, moves }) => (optimal ? { ...state, shortest: moves } : state);
  return consult(agenda, "solve", { ...mode.rules.problem, fewest: true, ...UNHURRIED }, { apply });
}

/**
 * @param {State} state
 * @returns {string}
 */
function minimumWords({ shortest }) {
  return shortest ? t("challenge.proved", { moves: shortest.length }) : "";
}

/**
 * @param {State} state
 * @returns {string}
 */
function winWords({ game, shortest }) {
  const own = record(RECORD, false);
  return sentences(
    movesWords(game),
    shortest && t("challenge.minimum", { moves: shortest.length }),
    own && t("challenge.record", { moves: own }),
  );
}

/** @returns {string} */
function recordWords() {
  const [own, helped] = [record(RECORD, false), record(RECORD, true)];
  return sentences(
    own && t("challenge.record", { moves: own }),
    helped && t("challenge.recordHelped", { moves: helped }),
  );
}

/**
 * @param {Record<string, unknown>} [props]
 * @returns {Child}
 */
function watchLink(props) {
  return link(t("challenge.watch"), "#/challenge/shortest", { "aria-label": t("challenge.watchSpoken"), ...props });
}

/**
 * @param {State} state
 * @param {Agenda} agenda
 * @returns {Scene}
 */
function scene(state, agenda) {
  const { game } = state;
  const proof = awaitMinimum(state, agenda);
  const unproved = proof.value ? t("challenge.unproved") : (proof.error ?? t("challenge.proving"));
  const outlook = state.outlook ? consult(agenda, "solve", { ...withMoves(game), fewest: true }) : undefined;
  const standing = outlook
    ? outlookWords(outlook)
    : sentences(minimumWords(state) || unproved, !proof.error && recordWords());
  const text = [
    h("strong", null, t("challenge.yours", { moves: game.moves.length })),
    space(),
    sentences(t("challenge.dudeneys", { moves: DUDENEY }), standing),
  ];
  const card = {
    name: "challenge",
    text,
    extra: settingBox(t("challenge.outlook"), "outlook", state.outlook, (outlook) => ({ outlook })),
    buttons: [copyButton(state), button(t("challenge.paste"), openDialog("paste-moves")), watchLink()],
  };
  return { card, helps: Boolean(outlook?.value) };
}

/**
 * @param {Answer<Solution>} answer
 * @returns {string}
 */
function outlookWords(answer) {
  if (!answer.value) return meanwhile(answer);
  const { status, optimal, move_count, lower_bound } = answer.value;
  if (status === "impossible") return t("challenge.outOfReach");
  return optimal ? t("challenge.total", { count: move_count }) : t("challenge.totalUnknown", { moves: lower_bound });
}

/**
 * @param {State} state
 * @returns {string} the game in Dudeney's notation. For a replay, that is the whole line, shown yet or not.
 */
function written(state) {
  const game = (state.mode.guide && currentPlan(state, "shortest")?.end) || state.game;
  const moves = game.moves.map((move) => {
    const jumps = move.map(([from, , to]) => `${from + 1}-${to + 1}`).join(", ");
    return move.length > 1 ? `(${jumps})` : jumps;
  });
  return moves.join(", ");
}

/**
 * @param {State} state
 * @param {Record<string, unknown>} [props]
 * @returns {Child}
 */
function copyButton(state, props) {
  const planning = state.mode.guide && !state.game.ended && !currentPlan(state, "shortest");
  const text = planning ? "" : written(state);
  return text
    ? command(t("challenge.copy"), () => copy(text, { dialog: "moves" }), props)
    : button(t("challenge.copy"), undefined, props);
}

/**
 * @param {State} state
 * @returns {Child}
 */
function about(state) {
  return [
    h("h2", null, t("challenge.moves")),
    h("p", { class: "record", dir: "auto", "data-testid": "record" }, written(state) || t("challenge.none")),
    h("h2", null, t("challenge.title")),
    h("p", null, t("challenge.about", { moves: DUDENEY })),
  ];
}

/** @type {Dialog} */
export function showMoves(state) {
  return {
    title: t("challenge.moves"),
    body: [statusLine(state.flash), h("p", { class: "record", dir: "auto" }, written(state))],
  };
}

/** @type {Dialog} */
export function showPasteMoves({ pasted, mode: { rules } }, agenda) {
  /** @type {(state: State, read: Rules) => State} */
  const apply = (state, { moves, remark_phrases: remarks = [] }) => {
    const game = new Game(rules).withHelp().replay(moves);
    // The card has room for one short remark. What was not played matters most, and then how the text was read.
    const remark = remarks.find(({ code }) => code.startsWith("remark.unplayed")) ?? remarks[0];
    const flash = sentences(t("challenge.played", { count: moves.length }), remark && told([remark]));
    return { ...replace(state, game), pasted: undefined, flash };
  };
  const answer =
    pasted === undefined ? {} : agenda.wait(`moves ${pasted}`, (signal) => readMoves(rules, pasted, signal), { apply });
  const box = { rows: 7, placeholder: "5-17, 12-10, 26-12" };
  return {
    title: t("challenge.paste"),
    body: pasteBox(t("challenge.pasteLabel"), box, t("challenge.playThem"), answer),
  };
}

/**
 * @param {Rules} rules
 * @param {string} moves
 * @param {AbortSignal} signal
 * @returns {Promise<Rules>}
 */
async function readMoves(rules, moves, signal) {
  const read = await ask("describe", { ...rules.problem, moves }, signal);
  if (read.moves.length === 0) throw new Refusal(t("challenge.noMoves"));
  return read;
}
