/**
 * The editor's box for pasting a diagram. It draws what it has read while the text is typed, and a tap gives a
 * symbol another meaning.
 */

import { h } from "../../vendor/preact.js";
import { consult } from "../coach/engine.js";
import { meanwhile } from "../game/agenda.js";
import { sentences, t } from "../game/language.js";
import { set, update } from "../game/state.js";
import { button, PRIMARY } from "../play/controls.js";
import { drawingOf } from "../saves/draft.js";
import { statusLine, textBox } from "../view/widgets.js";
import { miniature } from "./boards.js";
import { startFrom, summary } from "./editor.js";

/** @import { Child } from "../../vendor/preact.js" */
/** @import { Dialog } from "../play/scene.js" */
/** @import { DiagramSymbol, Meaning, Rules } from "../game/types.js" */

const EXAMPLE = "  o o o\no o . o o\n  o o o";

/**
 * The meanings are in the order of the engine's field "symbols".
 * @type {Meaning[]}
 */
const MEANINGS = ["peg", "empty", "none", "finish"];

/** A text with more symbols than this is no diagram that taps could mend. */
const MAX_SYMBOLS = 20;

/** @type {Dialog} */
export function showPasteDiagram({ pasted = "", corrected }, agenda) {
  const { legend: chosen, swapped = false } = corrected?.text === pasted ? corrected : {};
  const request = { diagram: pasted, symbols: chosen && symbolsField(chosen) };
  const answer = pasted.trim() ? consult(agenda, "describe", request) : undefined;
  const guessed = answer && consult(agenda, "symbols", { diagram: pasted }).value?.symbols;
  const legend = (chosen ?? guessed ?? []).map((entry) => (swapped ? withMeaningSwapped(entry) : entry));
  const rules = answer?.value && (swapped ? withPegsSwapped(answer.value) : answer.value);
  const onInput = (/** @type {{target: HTMLTextAreaElement}} */ { target }) => update(set({ pasted: target.value }));
  const [picture, words] = rules ? [miniature(rules), describe(rules)] : unread(answer && meanwhile(answer));
  const swap = set({ corrected: { text: pasted, legend: chosen, swapped: !swapped } });
  // A guess that was refused is not shown as chosen, so that any tap, even one that agrees with it, settles the matter.
  const isOpen = !chosen && !rules;
  const body = [
    textBox(t("paste.label"), { rows: 5, wrap: "off", onInput }),
    h("div", { class: "preview" }, picture, statusLine(words)),
    legend.length <= MAX_SYMBOLS && legend.map((entry) => meaningChoice(pasted, legend, entry, isOpen)),
    h(
      "p",
      { class: "buttons" },
      button(t("paste.use"), rules && startFrom(drawingOf(rules), "pegs"), PRIMARY),
      button(t("paste.swap"), rules && swap),
    ),
  ];
  return { title: t("paste.title"), body };
}

/**
 * @param {string} text the diagram
 * @param {DiagramSymbol[]} legend
 * @param {DiagramSymbol} entry
 * @param {boolean} isOpen no meaning is chosen yet
 * @returns {Child} a symbol, and a button for each meaning that it could have
 */
function meaningChoice(text, legend, { symbol, meaning: chosen }, isOpen) {
  const name = symbol === " " ? t("paste.space") : symbol;
  const radios = MEANINGS.map((meaning) => {
    const label = t(`paste.meaning.${meaning}`);
    const changed = legend.map((entry) => (entry.symbol === symbol ? { symbol, meaning } : entry));
    const onChange = () => update(set({ corrected: { text, legend: changed, swapped: false } }));
    const fields = { type: "radio", name: `symbol ${symbol}`, "aria-label": `${name}: ${label}` };
    return h("label", null, h("input", { ...fields, checked: !isOpen && meaning === chosen, onChange }), label);
  });
  return h(
    "fieldset",
    { class: "meanings", "aria-label": t("paste.meaningOf", { symbol: name }) },
    h("code", null, name),
    radios,
  );
}

/**
 * @param {DiagramSymbol[]} legend
 * @returns {string} such as "o,.,#,"
 */
function symbolsField(legend) {
  const symbolsFor = (/** @type {Meaning} */ meaning) => legend.filter((entry) => entry.meaning === meaning);
  return MEANINGS.map((meaning) =>
    symbolsFor(meaning)
      .map(({ symbol }) => symbol)
      .join("|"),
  ).join(",");
}

/**
 * @param {string | undefined} message why there is nothing to draw yet, if there is any text
 * @returns {[Child, string]} what stands in place of the picture and its description
 */
function unread(message) {
  if (message !== undefined) return [undefined, message];
  return [h("pre", { dir: "ltr" }, EXAMPLE), t("paste.example")];
}

/**
 * @param {DiagramSymbol} entry
 * @returns {DiagramSymbol}
 */
function withMeaningSwapped({ symbol, meaning }) {
  if (meaning === "peg") return { symbol, meaning: "empty" };
  return { symbol, meaning: meaning === "empty" ? "peg" : meaning };
}

/**
 * @param {Rules} rules
 * @returns {Rules}
 */
function withPegsSwapped(rules) {
  return { ...rules, start: [...rules.holes.keys()].filter((hole) => !rules.start.includes(hole)) };
}

/**
 * @param {Rules} rules
 * @returns {string}
 */
function describe(rules) {
  return sentences(summary(drawingOf(rules)), t(rules.lattice === "triangle" ? "paste.triangle" : "paste.square"));
}
