/**
 * What the browser keeps. Each game, record and setting has a key of its own, so
 * that two tabs cannot overwrite each other's. docs/formats.md has the format;
 * every version of it must stay readable.
 */
import { t } from "../game/language.js";
import { update } from "../game/state.js";

const PREFIX = "pegsol:";
const VERSION = 1;

/** @type {Map<string, string | null>} what could not be stored */
const unsaved = new Map();

/** @returns {boolean} whether the browser has refused to store something */
export function isFailing() {
  return unsaved.size > 0;
}

/** @param {() => string} words They are asked for late, since storage is read before the language is known. */
function notify(words) {
  update((state) => ({ ...state, notice: words() }));
}

/**
 * @param {string} prefix
 * @returns {string[]} the stored keys that begin so
 */
export function keys(prefix) {
  /** @type {string[]} */
  let stored = [];
  try {
    stored = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    // Storage is blocked, and only what is unsaved remains.
  }
  const all = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  return [...all].filter((key) => key.startsWith(prefix));
}

/**
 * @param {string} key
 * @returns {string | null}
 */
function readText(key) {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string | null} text
 * @returns {boolean} whether it is stored
 */
function writeText(key, text) {
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    return true;
  } catch {
    if (!isFailing()) notify(() => t("play.savesNothing"));
    unsaved.set(key, text);
    return false;
  }
}

/**
 * Returns a stored value. One that `revive` rejects is set aside, with a notice.
 * @template T
 * @param {string} key
 * @param {(value: any) => T} revive throws if the value is not right
 * @returns {T | undefined}
 */
export function load(key, revive) {
  const text = readText(key);
  if (text === null) return undefined;
  try {
    const { version, value } = JSON.parse(text);
    if (version !== VERSION) throw new Error("another version");
    return revive(value);
  } catch {
    // If there is no room for the copy, the text stays where it is, and is only passed over.
    if (writeText(`damaged:${Date.now()}:${key}`, text)) writeText(key, null);
    else unsaved.set(key, null);
    const kind = ["record", "setting", "drawing"].find((kind) => key.startsWith(kind)) ?? "game";
    notify(() => t(`play.damaged.${kind}`));
    return undefined;
  }
}

/**
 * @param {string} key
 * @returns {any} the stored value, unchecked, or undefined if there is none that can be read
 */
export function peek(key) {
  try {
    const { version, value } = JSON.parse(readText(key) ?? "");
    return version === VERSION ? value : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function save(key, value) {
  writeText(key, JSON.stringify({ version: VERSION, value }));
}

/**
 * @template {string | number | boolean} T
 * @param {string} key
 * @param {T} fallback
 * @returns {T} the stored value, if it is of the fallback's type
 */
function loadLike(key, fallback) {
  const revive = (/** @type {T} */ value) => {
    if (typeof value !== typeof fallback) throw new Error("another type");
    return value;
  };
  return load(key, revive) ?? fallback;
}

/** @returns {Record<string, string>} */
export function loadSettings() {
  const settings = keys("setting:").map((key) => [key.slice("setting:".length), loadLike(key, "")]);
  return Object.fromEntries(settings);
}

/**
 * @param {Readonly<Record<string, string>>} before
 * @param {Readonly<Record<string, string>>} settings
 */
export function saveSettings(before, settings) {
  for (const [name, value] of Object.entries(settings)) {
    if (value !== before[name]) save(`setting:${name}`, value);
  }
}

/**
 * @param {string} name
 * @param {boolean} assisted
 * @returns {string}
 */
function recordKey(name, assisted) {
  return `record:${assisted ? "assisted" : "unassisted"}:${name}`;
}

/**
 * @param {string} name
 * @param {boolean} assisted
 * @returns {number} 0 if there is none
 */
export function record(name, assisted) {
  return loadLike(recordKey(name, assisted), /** @type {number} */ (0));
}

/**
 * @param {string} prefix
 * @param {boolean} assisted
 * @returns {string[]} the names of the records that begin so
 */
export function recordNames(prefix, assisted) {
  return keys(recordKey(prefix, assisted)).map((key) => key.slice(recordKey("", assisted).length));
}

/**
 * Keeps the better of a result and the record as it is stored now. Fewer moves are better, and
 * more of anything else.
 * @param {string} name
 * @param {boolean} assisted
 * @param {number} result
 */
export function keepRecord(name, assisted, result) {
  const better = name.startsWith("moves:") ? Math.min : Math.max;
  save(recordKey(name, assisted), better(record(name, assisted) || result, result));
}

/** @returns {boolean} whether this is an app on an iPhone's Home Screen, which does not share Safari's storage */
export function isHomeScreenApp() {
  return "standalone" in navigator && navigator.standalone === true;
}

let askedToPersist = false;

/** Asks the browser, once a visit, not to clear the storage. Safari does so after a week away. */
export function askToPersist() {
  if (askedToPersist) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}
