/**
 * Progress files, which hold the whole of the browser's storage. People keep them, so every version
 * must stay readable (docs/formats.md).
 */

import { Refusal } from "../game/errors.js";
import { t } from "../game/language.js";
import { loadDraft, readDrawing, readHistory, redraw, saveDraft } from "./draft.js";
import { isPlayed, mergePlayed } from "./played.js";
import { helpOf, isSaved, withHelpGiven } from "./saves.js";
import { keepRecord, keys, peek, save } from "./store.js";

/** @import { Saved } from "./saves.js" */

/** @typedef {[key: string, value: any]} Item */

const FORMAT = "pegsol-progress";
const VERSION = 1;
/** A browser stores about 5 MB for a site, so no export is as large as this. */
const MAX_MEGABYTES = 10;
/** Each of an address's earlier games is replayed whenever it opens, so a file may bring only this many. */
const MAX_GAMES = 200;

/**
 * A kind of item: how to check its value, and how to take it in without losing what is here.
 * @typedef {object} Kind
 * @property {string} prefix
 * @property {(value: any) => unknown} isValid It may also throw.
 * @property {(key: string, value: any) => void} merge
 */

/** @type {Kind[]} They are taken in this order, so that a list is there before anything is added to it. */
const KINDS = [
  { prefix: "earlier:", isValid: (list) => list.every(isSaved), merge: (key, list) => addEarlier(key, list, false) },
  { prefix: "game:", isValid: isSaved, merge: mergeGame },
  { prefix: "record:assisted:", isValid: isResult, merge: mergeRecord },
  { prefix: "record:unassisted:", isValid: isResult, merge: mergeRecord },
  { prefix: "played:", isValid: isPlayed, merge: mergePlayed },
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
 * @param {Saved} game
 * @returns {string} a text that two games share if they have the same jumps, helped from the same one on
 */
function identityOf(game) {
  return `${game.jumps} ${helpOf(game).after}`;
}

/**
 * @param {string} key of a list of earlier games
 * @param {Saved[]} games
 * @param {boolean} latest whether they go before those that the list has
 */
function addEarlier(key, games, latest) {
  const stored = peek(key);
  const old = Array.isArray(stored) ? stored.filter(isSaved) : [];
  const all = latest ? [...games, ...old] : [...old, ...games];
  const identities = all.map(identityOf);
  const distinct = all.filter((_, i) => i === identities.indexOf(identities[i] ?? ""));
  save(key, distinct);
}

/**
 * @param {string} key
 * @param {Saved} game
 */
function mergeGame(key, game) {
  const here = peek(key);
  if (!isSaved(here) || here.jumps.length === 0) return save(key, game);
  if (game.jumps.length === 0) return;
  if (identityOf(here) !== identityOf(game)) addEarlier(key.replace("game:", "earlier:"), [here], true);
  // An older copy of the same game does not undo the help that it has had since.
  const hasHadHelp = helpOf(here).given && game.jumps.every((jump, i) => jump === here.jumps[i]);
  save(key, hasHadHelp ? withHelpGiven(game) : game);
}

/**
 * @param {string} key
 * @param {number} result
 */
function mergeRecord(key, result) {
  const [, help, ...name] = key.split(":");
  keepRecord(name.join(":"), help === "assisted", result);
}

/** @returns {string} the text of a progress file */
export function writeProgress() {
  const items = keys("").map((key) => /** @type {Item} */ ([key, peek(key)]));
  const file = { format: FORMAT, version: VERSION, items: Object.fromEntries(items.filter((item) => isItem(...item))) };
  return JSON.stringify(file, null, 1);
}

/**
 * Throws if a file or a text is too large to be read.
 * @param {number} bytes
 */
export function checkSize(bytes) {
  if (bytes > MAX_MEGABYTES * 1e6) throw new Refusal(t("progress.tooLarge", { megabytes: MAX_MEGABYTES }));
}

/**
 * Checks the shape of a whole file, and throws an error that says what is wrong with it.
 * @param {string} text
 * @returns {Promise<Item[]>}
 */
export async function readProgress(text) {
  checkSize(text.length);
  const content = await new Response(text).json().catch(() => undefined);
  if (!content && text.includes(FORMAT)) throw new Refusal(t("progress.cutShort"));
  if (content?.format !== FORMAT) throw new Refusal(t("progress.notOurs"));
  if (content.version > VERSION) throw new Refusal(t("progress.later"));
  if (content.version !== VERSION || typeof content.items !== "object" || !content.items) {
    throw new Refusal(t("progress.incomplete"));
  }
  const items = Object.entries(content.items);
  const [damaged] = items.find((item) => !isItem(...item)) ?? [];
  if (damaged !== undefined) throw new Refusal(t("progress.badItem", { item: damaged.slice(0, 60) }));
  const [crowded] = items.find(([, value]) => Array.isArray(value) && value.length > MAX_GAMES) ?? [];
  if (crowded) throw new Refusal(t("progress.crowded", { item: crowded.slice(0, 60), count: MAX_GAMES }));
  return items;
}

/**
 * @param {Item} item
 * @returns {{address: string, games: Saved[]}} the games that it holds, if any, and whose they are
 */
export function gamesOf([key, value]) {
  const address = key.slice(key.indexOf(":") + 1);
  if (key.startsWith("earlier:")) return { address, games: value };
  return { address, games: key.startsWith("game:") ? [value] : [] };
}

/**
 * Takes items into the storage, and loses nothing that is there.
 * @param {Item[]} items
 */
export function mergeProgress(items) {
  for (const kind of KINDS) {
    for (const [key, value] of items.filter(([key]) => kindOf(key) === kind)) kind.merge(key, value);
  }
}
