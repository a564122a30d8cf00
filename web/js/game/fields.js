/** A problem's fields as lists of words, which is how a link and the element's attributes both hold them. */

/** @import { Problem } from "./types.js" */

/** They are written in this order. */
export const FIELDS =
  "board lattice graph6 edges jump_list places holes start vacate finish reach marked watch final_sweep moves".split(
    " ",
  );
/** Each of these is one word, and the others are lists. */
export const WORDS = ["board", "lattice", "graph6", "watch"];

/**
 * @param {Problem & {moves?: string[]}} fields
 * @param {"-" | ":"} inPair It stands between the first and the last hole of a marked peg.
 * @returns {[name: string, items: string[]][]} those that are given
 */
export function itemsOf(fields, inPair) {
  /** @type {(items: unknown[][] | undefined, separator: string) => string[] | undefined} */
  const joined = (items, separator) => items?.map((item) => item.flat().join(separator));
  const lists = {
    marked: joined(fields.marked && Object.entries(fields.marked), inPair)?.sort(),
    edges: joined(fields.edges, "-"),
    jump_list: joined(fields.jump_list, "-"),
    places: joined(fields.places && Object.entries(fields.places), ":"),
  };
  const given = new Map(Object.entries({ ...fields, ...lists }));
  const names = FIELDS.filter((name) => given.get(name) !== undefined);
  return names.map((name) => [name, [given.get(name)].flat().map(String)]);
}

/**
 * @param {string} name
 * @param {string[]} items
 * @returns {unknown} the field as a request has it, or nothing if the items make no such field
 */
export function fieldOf(name, items) {
  const whole = items.join(" ");
  const parts = items.map((item) => item.split(name === "places" ? ":" : /[-:]/));
  switch (name) {
    case "final_sweep":
      return /^\d{1,3}$/.test(whole) ? Number(whole) : undefined;
    case "edges":
    case "jump_list":
      return parts;
    case "places":
      return Object.fromEntries(parts.map(([hole, ...place]) => [hole, place.map(Number)]));
    case "marked": {
      const isDistinct = new Set(parts.map(([first]) => first)).size === parts.length;
      return isDistinct && parts.every(({ length }) => length === 2) ? Object.fromEntries(parts) : undefined;
    }
    default:
      if (!FIELDS.includes(name)) return undefined;
      return WORDS.includes(name) || whole === "any" ? whole : items;
  }
}
