/** The editor: tap in a position or draw a board, and then play it or be shown the way out. */

import { h } from "../../vendor/preact.js";
import { ask, consult } from "../coach/engine.js";
import { meanwhile } from "../game/agenda.js";
import { Game } from "../game/game.js";
import { sentences, t } from "../game/language.js";
import { update } from "../game/state.js";
import { button, link, PRIMARY } from "../play/controls.js";
import { openDialog } from "../play/play.js";
import { drawingOf, loadDraft, placesOf, problemOf, redraw, saveDraft, travel, useTool } from "../saves/draft.js";
import { rewindSave } from "../saves/saves.js";
import { askToPersist, keys } from "../saves/store.js";
import { tokenMarks } from "../view/tokens.js";
import { choice, optionsOf, statusLine, tile, tiles } from "../view/widgets.js";
import { boardTiles } from "./boards.js";
import { inReadingOrder, toQuery } from "./links.js";

/** @import { Child } from "../../vendor/preact.js" */
/** @import { Agenda } from "../game/agenda.js" */
/** @import { Draft, Drawing, Tool } from "../saves/draft.js" */
/** @import { Opener } from "./routes.js" */
/** @import { Dialog, Scene } from "../play/scene.js" */
/** @import { State } from "../game/state.js" */

/** @type {Tool[]} These tools stay chosen. */
const TOOLS = ["pegs", "finish", "holes"];
const LATTICES = ["square", "diagonal", "triangle"];
/** More finishing holes than this are counted and not named. */
const MAX_NAMED = 3;

/** @type {Opener} */
export async function openEditor({ classic, signal }) {
  const draft = loadDraft(drawingOf(classic.rules), "pegs");
  return {
    key: "",
    title: t("editor.title"),
    rules: await ask("describe", layoutOf(draft), signal),
    labels: "names",
    about,
    scene,
    restore,
    save: (before, { draft }) => {
      if (!draft?.changed || draft === before.draft) return;
      saveDraft(draft);
      askToPersist();
    },
  };
}

/**
 * @param {State} state
 * @returns {State & {draft: Draft}} the state with the draft that is stored now, which another tab may have changed
 */
function restore(state) {
  return { ...state, draft: loadDraft(drawingOf(state.classic.rules), state.draft?.tool ?? "pegs") };
}

/**
 * Each change is made to what is stored, so a tab that has fallen behind cannot undo another's work.
 * @param {(draft: Draft) => Draft} change
 * @returns {(state: State) => State}
 */
function edit(change) {
  return (state) => ({ ...state, draft: { ...change(restore(state).draft), changed: true }, flash: "" });
}

/**
 * @param {(drawing: Drawing) => Partial<Drawing>} change
 * @returns {(state: State) => State}
 */
export function editDrawing(change) {
  return edit((draft) => redraw(draft, { ...draft.drawing, ...change(draft.drawing) }));
}

/**
 * @param {Tool} tool
 * @returns {(state: State) => State}
 */
export function pickTool(tool) {
  return (state) => ({ ...state, draft: { ...restore(state).draft, tool }, dialog: "", flash: "" });
}

/**
 * @param {Drawing} drawing
 * @param {Tool} tool
 * @returns {(state: State) => State} the event that puts a whole new drawing on the board
 */
export function startFrom(drawing, tool) {
  const change = edit((draft) => ({ ...redraw(draft, drawing), tool }));
  return (state) => ({ ...change(state), dialog: "", pasted: undefined });
}

/**
 * @param {Draft} draft
 * @returns {object} the request for the places that the board must show
 */
function layoutOf(draft) {
  const { lattice, marked, watch } = draft.drawing;
  // The engine gives the named pegs their letters.
  const start = [...new Set([...Object.keys(marked ?? {}), ...(watch ? [watch] : [])])];
  return { holes: placesOf(draft), lattice, start, finish: "any", marked, watch };
}

/**
 * @param {State} state
 * @param {Agenda} agenda
 * @returns {Scene}
 */
function scene(state, agenda) {
  const draft = state.draft ?? restore(state).draft;
  const { drawing } = draft;
  // With no hole, there is nothing to do but draw one.
  const tool = drawing.holes.length === 0 ? "holes" : draft.tool;
  // Until a new layout arrives the last one stays, and taps go by the names of its holes.
  const { error } = consult(agenda, "describe", layoutOf(draft), {
    apply: (now, rules) => ({ ...now, game: new Game(rules) }),
  });
  const names = state.game.rules.holes.map(({ name }) => name);
  /** @type {(test: (name: string) => boolean) => number[]} */
  const holesWhere = (test) => names.flatMap((name, hole) => (test(name) ? [hole] : []));
  const takeover = {
    pegs: holesWhere((name) => drawing.pegs.includes(name)),
    finish: holesWhere((name) => drawing.finish.includes(name)),
    absent: holesWhere((name) => !drawing.holes.includes(name)),
    tap: (/** @type {State} */ now, /** @type {number} */ hole) =>
      edit((old) => useTool({ ...old, tool }, names[hole] ?? ""))(now),
    step: (/** @type {State} */ now, /** @type {1 | -1} */ direction) => edit((old) => travel(old, direction))(now),
    canUndo: draft.earlier.length > 0,
    canRedo: draft.later.length > 0,
    control: button(t("editor.board"), openDialog("board-choice"), { "aria-haspopup": "dialog" }),
  };
  const tokens = tokenMarks(state.game.rules.tokens ?? [], ({ first }) => first);
  if (!TOOLS.includes(tool)) return { ...pickingScene(tool, names), takeover, ...tokens };
  const clear = editDrawing(() => ({ pegs: [] }));
  const fill = editDrawing(({ holes }) => ({ pegs: holes }));
  const card = {
    name: "editor",
    text: error ?? sentences(summary(drawing), t(`editor.help.${tool}`)),
    extra: toolChoice(tool),
    buttons: [...exits(drawing), button(t("editor.clear"), clear), button(t("editor.fill"), fill)],
  };
  return { card, takeover, ...tokens };
}

/**
 * @param {Tool} tool one that serves for one tap
 * @param {string[]} names those of the holes
 * @returns {Scene}
 */
function pickingScene(tool, names) {
  const first = tool.slice("end of ".length);
  const text = tool === "watch" || tool === "marked" ? t(`editor.pick.${tool}`) : t("editor.pickEnd", { hole: first });
  const card = { name: "condition", text, buttons: [button(t("menu.cancel"), pickTool("pegs"))] };
  return { card, marks: { [names.indexOf(first)]: "hint" } };
}

/**
 * @param {Drawing} drawing
 * @returns {string}
 */
export function summary({ pegs, holes, finish, reach, marked, watch, final_sweep }) {
  let ending = t(reach ? "editor.reach" : "editor.finish", { holes: finish });
  if (finish.length > MAX_NAMED) ending = t(reach ? "editor.reachMany" : "editor.finishMany", { count: finish.length });
  if (finish.length === 0) ending = t("editor.finishAnywhere");
  const count = [marked, watch, final_sweep].filter(Boolean).length;
  const size = t("editor.size", { pegs: pegs.length, count: holes.length });
  return sentences(size, ending, count > 0 && t("editor.conditions", { count }));
}

/**
 * @param {Tool} chosen
 * @returns {Child}
 */
function toolChoice(chosen) {
  const radios = TOOLS.map((tool) => {
    const label = t(`editor.tool.${tool}`);
    const onChange = () => update(pickTool(tool));
    return h("label", null, h("input", { type: "radio", name: "tool", checked: tool === chosen, onChange }), label);
  });
  return h("fieldset", { "aria-label": t("editor.tools") }, radios);
}

/**
 * A game is saved under its address, so a drawing must lead to the same one however it was drawn.
 * A saved address may list the holes in any order, and is then used as it stands.
 * @param {Drawing} drawing
 * @returns {string}
 */
function queryOf(drawing) {
  const query = inReadingOrder(toQuery(problemOf(drawing)));
  const saved = ["game:play/", "game:way-out/"].flatMap((prefix) =>
    keys(prefix).map((key) => key.slice(prefix.length)),
  );
  return saved.find((other) => other.length === query.length && inReadingOrder(other) === query) ?? query;
}

/**
 * @param {Drawing} drawing
 * @returns {Child[]}
 */
function exits(drawing) {
  if (drawing.pegs.length === 0)
    return [button(t("editor.wayOut"), undefined, PRIMARY), button(t("editor.play"), undefined)];
  const query = queryOf(drawing);
  // The wooden board stands as it has just been drawn, however far its way out was followed before.
  const onClick = () => rewindSave(`way-out/${query}`);
  return [
    link(t("editor.wayOut"), `#/way-out/${query}`, { ...PRIMARY, onClick }),
    link(t("editor.play"), `#/play/${query}`),
  ];
}

/** @type {Dialog} */
export function showBoardChoice({ draft }, agenda) {
  const answer = consult(agenda, "boards", {});
  const lattice = draft?.drawing.lattice ?? "square";
  const drawable = answer.value?.boards.filter((rules) => rules.lattice !== "none") ?? [];
  const body = [
    h(
      "p",
      null,
      choice(
        t("editor.jumps"),
        optionsOf(LATTICES, (name) => t(`editor.lattice.${name}`)),
        lattice,
        (lattice) => editDrawing(() => ({ lattice })),
      ),
    ),
    tiles([
      tile(t("editor.blank"), t("editor.blankHelp"), startFrom({ lattice, holes: [], pegs: [], finish: [] }, "holes")),
      tile(t("conditions.title"), t("editor.conditionsHelp"), openDialog("conditions")),
      tile(t("paste.title"), t("editor.pasteHelp"), openDialog("paste-diagram")),
    ]),
    h("h3", null, t("editor.startFrom")),
    statusLine(meanwhile(answer)),
    tiles(
      boardTiles(drawable, (rules) => startFrom(drawingOf(rules), "pegs")),
      "small",
    ),
  ];
  return { title: t("editor.theBoard"), body };
}

/** @returns {Child} */
function about() {
  const points = [t("editor.about1"), t("editor.about2"), t("editor.about3"), t("editor.about4"), t("editor.about5")];
  return [h("h2", null, t("editor.aboutTitle")), h("ul", null, ...points.map((point) => h("li", null, point)))];
}
