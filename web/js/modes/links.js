/**
 * Problems in addresses, and links that hold a game. People keep links: every
 * version of them must stay readable (docs/formats.md). notation/link.go writes and reads them too.
 */

import { ask } from "../coach/engine.js";
import { aimOf } from "../game/aim.js";
import { Refusal } from "../game/errors.js";
import { fieldOf, itemsOf, WORDS } from "../game/fields.js";
import { sentences, t } from "../game/language.js";
import { movesWords, pegsLeftWords } from "../game/words.js";
import { button, link } from "../play/controls.js";
import { replace } from "../play/play.js";
import { firstGame } from "../saves/saves.js";

/** @import { Game } from "../game/game.js" */
/** @import { Opener } from "./routes.js" */
/** @import { State } from "../game/state.js" */
/** @import { Problem } from "../game/types.js" */

const VERSION = "1";

/**
 * A name may have any character. Most are written as their code in hexadecimal, between tildes, since a
 * browser and a chat program each have their own ideas about a percent sign.
 * @param {unknown} item
 * @returns {string}
 */
function escaped(item) {
  return String(item).replace(/[^A-Za-z0-9:.-]|\.$/gu, (character) => `~${character.codePointAt(0)?.toString(16)}~`);
}

/**
 * @param {string} item
 * @returns {string}
 */
function unescaped(item) {
  return item.replace(/~([0-9a-f]{1,5})~/g, (_, code) => String.fromCodePoint(Number.parseInt(code, 16)));
}

/**
 * @param {Problem & {moves?: string[]}} fields
 * @returns {string} such as "board=french&vacate=c1&finish=any", or "edges=0-1_1-2_2-3&vacate=1"
 */
export function toQuery(fields) {
  return itemsOf(fields, "-")
    .map(([name, items]) => `${name}=${items.map(escaped).join("_")}`)
    .join("&");
}

/**
 * @param {string} query one with no moves
 * @returns {string} the same, with each list of holes sorted by row and then by column
 */
export function inReadingOrder(query) {
  /** @type {(name: string) => string} */
  const rank = (name) => name.replace(/(\D+)(\d+)/, (_, column, row) => row.padStart(3) + column.padStart(2));
  const sorted = (/** @type {string} */ list) => list.split("_").sort((a, b) => (rank(a) < rank(b) ? -1 : 1));
  return query.replace(/=(\w+_\w+)/g, (_, list) => `=${sorted(list).join("_")}`);
}

/**
 * @param {string} query
 * @returns {Problem}
 */
export function fromQuery(query) {
  return Object.fromEntries([...new URLSearchParams(query)].map(([name, value]) => [name, readField(name, value)]));
}

/**
 * @param {string} name
 * @param {string} value
 * @returns {unknown}
 */
function readField(name, value) {
  const items = WORDS.includes(name) ? [value] : value.split("_").filter(Boolean);
  const field = fieldOf(name, items.map(unescaped));
  if (field === undefined) throw new Refusal(t("link.unknownPart"));
  return field;
}

/**
 * @param {string} text
 * @returns {string} its 32-bit FNV-1a hash, in base 36
 */
function checksum(text) {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

/**
 * @param {Game} game
 * @returns {string}
 */
export function linkTo(game) {
  const query = toQuery({ ...game.rules.problem, moves: game.spelled });
  return new URL(`#/link/${VERSION}/${query}/${checksum(query)}`, location.href).href;
}

/**
 * @param {string[]} parts what follows "#/link/"
 * @returns {object} the fields of a request
 */
function readLink([version = "", query = "", sum = ""]) {
  if (Number(version) > Number(VERSION)) throw new Refusal(t("link.later"));
  // A chat program may take the punctuation of any language along, or add to the address.
  if (version !== VERSION || sum.split(/[^0-9a-z%]/)[0] !== checksum(query)) throw new Refusal(t("link.damaged"));
  return { ...fromQuery(query), notation: "algebraic,top" };
}

/** @type {Opener} */
export async function openLink({ key, parts, signal }) {
  const rules = await ask("describe", readLink(parts), signal);
  const shared = firstGame(rules);
  /** @type {(state: State, props?: Record<string, unknown>) => import("../../vendor/preact.js").Child} */
  const putBack = ({ game }, props) => {
    const moved = String(game.jumps) !== String(shared.jumps);
    return button(t("link.putBack"), moved ? (state) => replace(state, shared) : undefined, props);
  };
  const text = sentences(!rules.judge && t("link.origin"), aimOf(rules));
  return {
    key,
    title: t("link.title"),
    mayBeImpossible: true,
    rules,
    scene: (state) => ({ card: { name: "link", text, buttons: [putBack(state), link(t("play.classic"), "#/")] } }),
    result: (state) => ({
      summary: shared.at > 0 ? sentences(pegsLeftWords(state.game), movesWords(state.game, false)) : undefined,
      extra: putBack(state, { class: "plain" }),
    }),
  };
}
