/** The editor's dialog for conditions. Pegs are chosen by tapping, so its buttons close it and pick a tool. */

import { h } from "../../vendor/preact.js";
import { t } from "../game/language.js";
import { button } from "../play/controls.js";
import { choice } from "../view/widgets.js";
import { editDrawing, pickTool } from "./editor.js";

/** @import { Child } from "../../vendor/preact.js" */
/** @import { Drawing } from "../saves/draft.js" */
/** @import { Dialog } from "../play/scene.js" */

/** The list of lengths goes no further, unless the drawing already has a longer. */
const LONGEST_SWEEP = 30;

/** @type {Dialog} */
export function showConditions({ draft }) {
  if (!draft) return undefined;
  const { finish, marked = {}, watch, final_sweep = 0, reach } = draft.drawing;
  const marks = Object.entries(marked).map(([first, last]) =>
    removable(
      t("conditions.mark", { from: first, to: last }),
      t("conditions.removeMark", { hole: first }),
      (drawing) => ({
        marked: Object.fromEntries(Object.entries(drawing.marked ?? {}).filter(([other]) => other !== first)),
      }),
    ),
  );
  const setEnding = (/** @type {string} */ value) => editDrawing(() => ({ reach: value === "reach" }));
  const setSweep = (/** @type {string} */ value) => editDrawing(() => ({ final_sweep: Number(value) }));
  const endings = { "": t("conditions.mustGo"), reach: t("conditions.mayStay") };
  const body = [
    h("h3", null, t("conditions.marked")),
    h("p", null, t("conditions.markedHelp")),
    marks,
    button(t("conditions.addMark"), pickTool("marked")),
    h("h3", null, t("conditions.lastMove")),
    watch
      ? removable(t("conditions.watch", { hole: watch }), t("conditions.removeWatch"), () => ({ watch: "" }))
      : button(t("conditions.addWatch"), pickTool("watch")),
    h("p", null, choice(t("conditions.length"), sweepsUpTo(final_sweep), String(final_sweep), setSweep)),
    h("h3", null, t("conditions.finish")),
    finish.length > 0
      ? h("p", null, choice(t("conditions.outside"), endings, reach ? "reach" : "", setEnding))
      : h("p", null, t("conditions.needsRing")),
  ];
  return { title: t("conditions.title"), body };
}

/**
 * @param {string} text
 * @param {string} name the button's, for a screen reader
 * @param {(drawing: Drawing) => Partial<Drawing>} remove
 * @returns {Child}
 */
function removable(text, name, remove) {
  const props = { class: "plain", "aria-label": name };
  return h("p", { key: name }, `${text} `, button(t("conditions.remove"), editDrawing(remove), props));
}

/**
 * @param {number} chosen
 * @returns {Record<string, string>}
 */
function sweepsUpTo(chosen) {
  const lengths = Array.from({ length: LONGEST_SWEEP - 1 }, (_, i) => i + 2).concat(chosen || []);
  return {
    0: t("conditions.anyLength"),
    ...Object.fromEntries(lengths.map((n) => [n, t("conditions.atLeast", { count: n })])),
  };
}
