/**
 * The player's language. Every word on the page is a message of the catalogue, which docs/languages.md
 * describes. A message must be asked for when it is shown, since the language may change.
 */

/** @typedef {Record<string, string>} Messages */
/** @typedef {Record<string, string | number | readonly string[]>} Args */
/** @typedef {{code: string, args?: Args}} Phrase This is how the engine names a message. */

/** @type {Record<string, string>} Each language has its own name for itself. */
export const LANGUAGES = {
  en: "English",
  de: "Deutsch",
  es: "Español",
  fr: "Français",
  it: "Italiano",
  pt: "Português",
  ru: "Русский",
  ar: "العربية",
  hi: "हिन्दी",
  ja: "日本語",
  "zh-Hans": "简体中文",
};

/** @type {Record<string, Messages>} These have been loaded so far. */
const catalogues = {};
let current = "en";
let plurals = new Intl.PluralRules(current);

/**
 * @param {readonly (string | undefined)[]} wishes BCP 47 tags, the most wanted first
 * @returns {string} the first that we have, whatever its region, or else English
 */
export function chooseLanguage(wishes) {
  const baseOf = (tag = "") => tag.toLowerCase().split("-")[0];
  const offered = wishes.map((wish) => Object.keys(LANGUAGES).find((tag) => baseOf(tag) === baseOf(wish)));
  return offered.find(Boolean) ?? "en";
}

/**
 * @param {string} tag
 * @param {Messages} messages
 */
export function addMessages(tag, messages) {
  catalogues[tag] = { ...catalogues[tag], ...messages };
}

/** @param {string} tag one whose messages have been added */
export function useLanguage(tag) {
  if (tag !== current) plurals = new Intl.PluralRules(tag);
  current = tag;
}

/** @returns {string} */
export function language() {
  return current;
}

/** @returns {"ltr" | "rtl"} */
export function direction() {
  return current === "ar" ? "rtl" : "ltr";
}

/** @returns {string} the locale for dates and numbers. Its digits are those of the board. */
export function locale() {
  return `${current === "en" ? "en-GB" : current}-u-nu-latn`;
}

/**
 * @param {string} code
 * @returns {boolean} whether there is such a message. It is for a code that comes from an address.
 */
export function hasMessage(code) {
  return code in (catalogues[current] ?? {});
}

/**
 * @param {string} code
 * @param {Args} [args] The one named "count" chooses the plural form.
 * @returns {string} a message in the player's language
 */
export function t(code, args = {}) {
  const messages = catalogues[current] ?? {};
  const form = typeof args.count === "number" ? plurals.select(args.count) : "";
  const message = messages[`${code}_${form}`] ?? messages[code] ?? messages[`${code}_other`];
  if (message === undefined) console.error(`There is no message ${code}.`);
  return (message ?? code).replace(/\{\{(\w+)\}\}/g, (_, name) => {
    const value = args[name];
    if (value === undefined) console.error(`The message ${code} lacks its argument ${name}.`);
    return typeof value === "object" ? list(value) : isolated(value ?? "");
  });
}

/**
 * @param {string | number} value
 * @returns {string} Among words that run from the right, a name, a move or a minus sign keeps its own order.
 */
function isolated(value) {
  return direction() === "rtl" && !(typeof value === "number" && value >= 0) ? `\u2068${value}\u2069` : String(value);
}

/**
 * @param {readonly string[]} items
 * @param {"conjunction" | "disjunction"} [type]
 * @returns {string} such as "a, b, c", or "a or b"
 */
export function list(items, type = "conjunction") {
  return new Intl.ListFormat(current, { type, style: "narrow" }).format(items.map(isolated));
}

/** @returns {string} what stands between two sentences */
export function space() {
  return current === "ja" || current === "zh-Hans" ? "" : " ";
}

/**
 * @param {unknown[]} parts whole sentences. Any that is empty or false is left out.
 * @returns {string}
 */
export function sentences(...parts) {
  return parts.filter(Boolean).join(space());
}

/**
 * @param {readonly Phrase[]} phrases
 * @returns {string} what the engine has said
 */
export function told(phrases) {
  return sentences(...phrases.map(({ code, args }) => t(code, args)));
}
