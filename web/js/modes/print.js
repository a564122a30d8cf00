/** "Print puzzles": the engine sets a book, and the browser prints it in place of the page. */

import { h } from "../../vendor/preact.js";
import { consult, UNHURRIED } from "../coach/engine.js";
import { meanwhile } from "../game/agenda.js";
import { forPlayer } from "../game/errors.js";
import { language, t } from "../game/language.js";
import { set, setSetting, update } from "../game/state.js";
import { button, command, PRIMARY } from "../play/controls.js";
import { openDialog, shown } from "../play/play.js";
import { problemOf } from "../saves/draft.js";
import { choice, optionsOf, saveFile, statusLine, titleOf } from "../view/widgets.js";
import { RUNGS } from "./ladder.js";
import { fromQuery, toQuery } from "./links.js";
import { GRADES, randomSeed } from "./puzzles.js";

/** @import { Child } from "../../vendor/preact.js" */
/** @import { Agenda } from "../game/agenda.js" */
/** @import { Change, State } from "../game/state.js" */
/** @import { Dialog } from "../play/scene.js" */
/** @import { Problem, Replies } from "../game/types.js" */

const SOURCES = [...GRADES, "rising", "ladder", "figures", "own"];
const COUNTS = ["4", "8", "12", "24", "48"];
/** The ladder is printed this many rungs at a time. */
const FLIGHT = 12;
const FLIGHTS = RUNGS.filter((rung) => rung % FLIGHT === 1).map((rung) => `${rung}-${rung + FLIGHT - 1}`);
const MAX_OWN = 48;

/** @type {Change} */
export const openPrinting = (state, scene) => ({ ...openDialog("print")(state, scene), printing: undefined });

/**
 * The choices are settings, so that a teacher finds them again. Each puts away the book that was made.
 * @param {string} name
 * @param {string} value
 * @returns {(state: State) => State}
 */
function choose(name, value) {
  return (state) => ({ ...setSetting(`print-${name}`, value)(state), printing: undefined, flash: "" });
}

/**
 * @param {State} state
 * @returns {Record<"source" | "count" | "board" | "rungs" | "title", string> & {own: string[]}}
 */
function choicesOf({ settings }) {
  /** @type {(name: string, values: string[], usual?: string) => string} */
  const among = (name, values, usual = values[0]) =>
    values.find((value) => value === settings[`print-${name}`]) ?? usual ?? "";
  return {
    source: among("source", SOURCES),
    count: among("count", COUNTS, "12"),
    rungs: among("rungs", FLIGHTS),
    board: settings["print-board"] || "english",
    title: settings["print-title"] ?? "",
    own: settings["print-own"]?.split(" ").filter(Boolean) ?? [],
  };
}

/**
 * @param {State} state
 * @returns {State} with a request for the book that has been chosen
 */
function makeBook(state) {
  const { source, count, board, rungs, title, own } = choicesOf(state);
  /** @type {object} */
  let contents = { board, count: Number(count), difficulty: source === "rising" ? "" : source, seed: randomSeed() };
  if (source === "ladder") contents = { rungs };
  if (source === "figures") contents = { figures: true };
  try {
    if (source === "own") contents = { positions: own.map(fromQuery) };
  } catch (error) {
    return { ...state, flash: forPlayer(error).message };
  }
  return { ...state, printing: { request: { ...contents, title }, part: "book" } };
}

/**
 * @param {State} state
 * @returns {Problem} the one that begins where the board stands
 */
function problemOnBoard(state) {
  if (state.draft) return problemOf(state.draft.drawing);
  const game = shown(state);
  const { vacate: _, ...problem } = game.rules.problem;
  return { ...problem, start: game.position };
}

/**
 * @param {State} state
 * @param {string[]} own
 * @returns {Child} the controls of the teacher's own list
 */
function ownPositions(state, own) {
  const query = state.loading ? undefined : toQuery(problemOnBoard(state));
  const canAdd = query && !own.includes(query) && own.length < MAX_OWN;
  return [
    h("p", { class: "soft" }, t("print.ownHelp")),
    h("p", null, t("print.ownCount", { count: own.length })),
    h(
      "p",
      { class: "buttons" },
      button(t("print.add"), canAdd ? choose("own", [...own, query].join(" ")) : undefined),
      button(t("print.removeLast"), own.length > 0 ? choose("own", own.slice(0, -1).join(" ")) : undefined),
    ),
  ];
}

/**
 * @param {State} state
 * @param {Agenda} agenda
 * @returns {Child}
 */
function form(state, agenda) {
  const { source, count, board, rungs, title, own } = choicesOf(state);
  /** @type {(label: string, name: string, options: Record<string, string>, value: string) => Child} */
  const field = (label, name, options, value) => choice(label, options, value, (chosen) => choose(name, chosen));
  const sources = optionsOf(SOURCES, (name) =>
    GRADES.includes(name) ? t(`grade.${name}`) : t(`print.source.${name}`),
  );
  const boards = consult(agenda, "boards", {}, { quiet: true }).value?.boards.map(({ name }) => name) ?? [board];
  const onInput = (/** @type {{target: HTMLInputElement}} */ { target }) => update(choose("title", target.value));
  const titleBox = h("input", { type: "text", dir: "auto", maxLength: 100, value: title, onInput });
  const isMade = GRADES.includes(source) || source === "rising";
  return [
    h(
      "p",
      { class: "row" },
      field(t("print.contents"), "source", sources, source),
      isMade && field(t("print.count"), "count", optionsOf(COUNTS, String), count),
      isMade && field(t("print.board"), "board", optionsOf(boards, titleOf), board),
      source === "ladder" &&
        field(
          t("print.rungs"),
          "rungs",
          optionsOf(FLIGHTS, (range) => range.replace("-", "–")),
          rungs,
        ),
    ),
    source === "own" && ownPositions(state, own),
    h("p", null, h("label", { class: "stack" }, t("print.ownTitle"), titleBox)),
    button(t("print.make"), source === "own" && own.length === 0 ? undefined : makeBook, state.printing ? {} : PRIMARY),
  ];
}

/**
 * @param {NonNullable<State["printing"]>} printing
 * @param {Replies["book"]} reply
 * @returns {Child}
 */
function outlets(printing, { book = "", answers = "" }) {
  // The page is drawn within the update, so the right part is there to print.
  const printer = (/** @type {"book" | "answers"} */ part) => () => {
    update(set({ printing: { ...printing, part } }));
    print();
  };
  return [
    h(
      "p",
      { class: "buttons" },
      command(t("print.printPuzzles"), printer("book"), PRIMARY),
      command(t("print.printAnswers"), printer("answers")),
    ),
    h(
      "p",
      { class: "row" },
      command(t("print.savePuzzles"), () => saveFile("pegsol-puzzles.html", "text/html", book), { class: "plain" }),
      command(t("print.saveAnswers"), () => saveFile("pegsol-answers.html", "text/html", answers), { class: "plain" }),
    ),
  ];
}

/** @type {Dialog} */
export function showPrinting(state, agenda) {
  const { printing } = state;
  const answer = printing ? consult(agenda, "book", { ...printing.request, lang: language(), ...UNHURRIED }) : {};
  const reply = answer.value?.book ? answer.value : undefined;
  let status = answer.value ? t("print.late") : meanwhile(answer);
  if (reply) status = t("print.ready", { count: reply.puzzles });
  const body = [form(state, agenda), statusLine(state.flash || status), printing && reply && outlets(printing, reply)];
  return { title: t("print.title"), body, printed: printing && reply?.[printing.part] };
}
