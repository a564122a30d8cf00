/**
 * Exporting the browser's storage to a file, and importing one. People keep these files, so every
 * version must stay readable (docs/formats.md).
 */

import { h } from "../../vendor/preact.js";
import { forPlayer, Refusal } from "../game/errors.js";
import { set, update } from "../game/state.js";
import { plural } from "../game/words.js";
import { command, PRIMARY } from "../play/controls.js";
import { catchUp } from "../play/play.js";
import { loadDraft, readDrawing, readHistory, redraw, saveDraft } from "../saves/draft.js";
import { isSaved, MAX_EARLIER } from "../saves/saves.js";
import { askToPersist, isFailing, keepRecord, keys, peek, save } from "../saves/store.js";
import { statusLine } from "../view/widgets.js";

/** @import { Dialog } from "../play/scene.js" */
/** @import { Saved } from "../saves/saves.js" */

const FORMAT = "pegsol-progress";
const VERSION = 1;
/** A browser stores about 5 MB for a site, so no export is as large as this. */
const MAX_MEGABYTES = 10;

/**
 * A kind of item: how to check its value, and how to take it in without losing what is here.
 * @typedef {object} Kind
 * @property {string} prefix
 * @property {(value: any) => unknown} isValid It may also throw.
 * @property {(key: string, value: any) => void} merge
 */

/** @type {Kind[]} They are taken in this order, so that a list is there before anything is added to it. */
const KINDS = [
  { prefix: "earlier:", isValid: (list) => list.every(isSaved), merge: (key, list) => keepEarlier(key, list, false) },
  { prefix: "game:", isValid: isSaved, merge: mergeGame },
  { prefix: "record:assisted:", isValid: isResult, merge: mergeRecord },
  { prefix: "record:unassisted:", isValid: isResult, merge: mergeRecord },
  { prefix: "setting:", isValid: (value) => typeof value === "string", merge: save },
  { prefix: "drawings", isValid: readHistory, merge: (key, history) => peek(key) ?? save(key, history) },
  { prefix: "drawing", isValid: readDrawing, merge: (_, value) => saveDraft(redraw(loadDraft(value, "pegs"), value)) },
];

/**
 * @param {string} key
 * @returns {Kind | undefined}
 */
function kindOf(key) {
  return KINDS.find(({ prefix }) => key.startsWith(prefix));
}

/**
 * @param {unknown} value
 * @returns {boolean}
 */
function isResult(value) {
  return Number.isInteger(value) && Number(value) > 0;
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean}
 */
function isItem(key, value) {
  try {
    return Boolean(kindOf(key)?.isValid(value));
  } catch {
    return false;
  }
}

/**
 * @param {string} key of a list of earlier games
 * @param {Saved[]} games
 * @param {boolean} latest whether they go before those that the list has
 */
function keepEarlier(key, games, latest) {
  const stored = peek(key);
  const old = Array.isArray(stored) ? stored : [];
  const all = latest ? [...games, ...old] : [...old, ...games];
  const distinct = all.filter(
    (game, i) => i === all.findIndex((other) => String(other?.jumps) === String(game?.jumps)),
  );
  save(key, distinct.slice(0, MAX_EARLIER));
}

/**
 * @param {string} key
 * @param {Saved} game
 */
function mergeGame(key, game) {
  const here = peek(key);
  const differs = isSaved(here) && here.jumps.length > 0 && String(here.jumps) !== String(game.jumps);
  if (differs && game.jumps.length === 0) return;
  if (differs) keepEarlier(key.replace("game:", "earlier:"), [here], true);
  save(key, game);
}

/**
 * @param {string} key
 * @param {number} result
 */
function mergeRecord(key, result) {
  const [, help, ...name] = key.split(":");
  keepRecord(name.join(":"), help === "assisted", result);
}

function exportProgress() {
  const items = keys("").map((key) => /** @type {const} */ ([key, peek(key)]));
  const file = { format: FORMAT, version: VERSION, items: Object.fromEntries(items.filter((item) => isItem(...item))) };
  const href = URL.createObjectURL(new Blob([JSON.stringify(file, null, 1)], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: "pegsol-progress.json" }).click();
  update(set({ flash: "Your progress is in the file pegsol-progress.json, among your downloads." }));
}

/**
 * Checks a whole file, and throws an error that says what is wrong with it.
 * @param {File} file
 * @returns {Promise<[key: string, value: unknown][]>}
 */
async function readItems(file) {
  if (file.size > MAX_MEGABYTES * 1e6) throw new Refusal(`That file is larger than the limit of ${MAX_MEGABYTES} MB.`);
  const text = await file.text();
  const content = await new Response(text).json().catch(() => undefined);
  if (!content && text.includes(FORMAT)) throw new Refusal("That progress file is damaged; perhaps it was cut short.");
  if (content?.format !== FORMAT) throw new Refusal("That is not a progress file from this game.");
  if (content.version > VERSION) throw new Refusal("That file was made by a later version of the game.");
  if (content.version !== VERSION || typeof content.items !== "object" || !content.items) {
    throw new Refusal("That progress file is damaged: it lacks its version or its items.");
  }
  const items = Object.entries(content.items);
  const [damaged] = items.find((item) => !isItem(...item)) ?? [];
  if (damaged !== undefined) throw new Refusal(`That progress file is damaged at the item “${damaged.slice(0, 60)}”.`);
  return items;
}

/** @param {{target: HTMLInputElement}} event */
async function importProgress({ target }) {
  const file = target.files?.[0];
  if (!file) return;
  try {
    const items = await readItems(file);
    for (const kind of KINDS) {
      for (const [key, value] of items.filter(([key]) => kindOf(key) === kind)) kind.merge(key, value);
    }
    askToPersist();
    const count = (/** @type {string} */ kind) =>
      plural(items.filter(([key]) => key.startsWith(`${kind}:`)).length, kind);
    const warning = isFailing() ? " But this browser is not saving them." : "";
    update((state) => ({ ...catchUp(state), flash: `Imported ${count("game")} and ${count("record")}.${warning}` }));
  } catch (error) {
    update(set({ flash: `${forPlayer(error).message} Nothing was imported.` }));
  }
  target.value = "";
}

/** @type {Dialog} */
export function showProgress({ flash }) {
  const picker = h("input", { type: "file", accept: ".json,application/json", onChange: importProgress });
  const body = [
    h(
      "p",
      null,
      "Your games and records are kept in this browser only, and a browser may clear them after a long absence.",
    ),
    command("Export to a file", exportProgress, PRIMARY),
    h("p", null, h("label", { class: "stack" }, "Import a file", picker)),
    h(
      "p",
      { class: "soft" },
      "Importing keeps the better of two records. A game that it replaces stays under Your games.",
    ),
    statusLine(flash),
  ];
  return { title: "Your progress", body };
}
