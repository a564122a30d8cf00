// A player reads the picture that the page has drawn, and uses its controls as a person would.
import assert from "node:assert/strict";
import { jumpsOf, savedGame } from "./games.js";
import { Tab } from "./tab.js";

const CONTROLS = ["a", "button", "input", "select", "textarea"];
// An element knows which of these it is inside. The only section is the card.
const HOLDERS = ["dialog", "label", "section"];

// Returns every element of a picture as its tag, its properties and its text. A field has its label's text.
function elementsOf(picture) {
  const elements = [];
  const visit = (node, inside) => {
    if (Array.isArray(node)) return node.map((child) => visit(child, inside)).join("");
    if (!node?.type) return typeof node === "string" || typeof node === "number" ? String(node) : "";
    const element = { tag: node.type, props: node.props, inside };
    elements.push(element);
    element.text = visit(
      node.props.children,
      HOLDERS.includes(node.type) ? { ...inside, [node.type]: element } : inside,
    );
    return element.text;
  };
  visit(picture, {});
  return elements;
}

export function nameOf({ props, text, inside }) {
  return props["aria-label"] ?? inside.label?.text ?? text;
}

// Asserts that a text has some words, or matches a pattern.
export function says(text, words) {
  if (words instanceof RegExp) assert.match(text, words);
  else assert.ok(text.includes(words), `“${text}” lacks “${words}”`);
}

// Opens the classic game in a new browser, or in another tab of the one that has the storage.
export async function newPlayer(storage) {
  const player = new Player(storage);
  await player.reload();
  return player;
}

export class Player extends Tab {
  draw(frame, picture) {
    super.draw(frame, picture);
    this.elements = elementsOf(this.asRead(picture));
  }

  asRead(picture) {
    return picture;
  }

  having(property, value) {
    return this.elements.filter(({ props }) => (value ? props[property] === value : props[property] !== undefined));
  }

  textOf(tag) {
    return this.elements.find((element) => element.tag === tag).text;
  }

  get title() {
    return this.textOf("h1");
  }

  get card() {
    return this.having("data-card")[0].text;
  }

  get cardName() {
    return this.having("data-card")[0].props["data-card"];
  }

  get dialog() {
    return this.textOf("dialog");
  }

  get helped() {
    return this.textOf("header").includes("helped");
  }

  get over() {
    return this.having("data-testid", "game-over").length > 0;
  }

  // Returns a figure above the board, or undefined if it shows a dash.
  stat(name) {
    const [{ text }] = this.having("data-testid", name);
    return text === "–" ? undefined : Number(text);
  }

  get score() {
    return this.stat("score");
  }

  get pegs() {
    return this.stat("pegs");
  }

  get best() {
    return this.stat("best");
  }

  // Returns the names of the holes that have an attribute such as data-mark, with any value or with one.
  holes(attribute, value) {
    return this.having(`data-${attribute}`, value).map(({ props }) => props["data-hole"]);
  }

  holesIn(state) {
    return this.holes("state", state);
  }

  spokenName(hole) {
    return nameOf(this.having("data-hole", hole)[0]);
  }

  // Returns the jumps that have an arrow, of any kind or of one.
  arrows(kind) {
    const arrows = this.having("data-jump").filter(({ props }) => !kind || props.class === kind);
    return arrows.map(({ props }) => props["data-jump"]);
  }

  // These are the controls that can be used, apart from the holes. An open dialog covers the rest.
  get controls() {
    const covered = this.dialog !== "";
    return this.elements.filter(
      ({ tag, props, inside }) =>
        CONTROLS.includes(tag) && !props["data-hole"] && !props["aria-disabled"] && Boolean(inside.dialog) === covered,
    );
  }

  // Returns the control that has a name, or failing that the first whose name has those words.
  find(name) {
    const { controls } = this;
    return controls.find((c) => nameOf(c) === name) ?? controls.find((c) => nameOf(c).includes(name));
  }

  control(name) {
    const control = this.find(name);
    assert.ok(control, `there is no “${name}” among: ${this.controls.map(nameOf).join(" | ")}`);
    return control;
  }

  async click({ tag, props }) {
    const event = new Event("click", { cancelable: true });
    props.onClick?.(event);
    await (tag === "a" && !event.defaultPrevented ? this.open(props.href) : this.settle());
  }

  async press(...names) {
    for (const name of names) await this.click(this.control(name));
  }

  // Gives a field a text, a number, a tick or a file.
  async change({ tag, props }, value) {
    if (tag === "textarea") this.typed = value;
    await (props.onChange ?? props.onInput)?.({
      target: { value, valueAsNumber: value, checked: value, files: [value] },
    });
    await this.settle();
  }

  fill(name, value) {
    return this.change(this.control(name), value);
  }

  async tap(...names) {
    for (const name of names) {
      const hole = this.holes("hole").indexOf(name);
      assert.ok(hole >= 0 && !this.dialog, `${name} cannot be tapped`);
      this.tapHole(hole);
      await this.settle();
    }
  }

  play(moves) {
    return this.tap(...jumpsOf(moves).flat());
  }

  async repeat(name, times) {
    for (let i = 0; i < times; i++) await this.press(name);
  }

  // Reaches a mode or a dialog from the menu.
  choose(...names) {
    return this.press("More", ...names);
  }

  // Opens a game that has got as far as some moves, as if it had been played unaided and left.
  async resume(moves, key = "classic") {
    this.storage.setItem(`pegsol:game:${key}`, savedGame(moves));
    this.history.pushState(null, "", key === "classic" ? "./" : `#/${key}`);
    await this.reload();
  }

  store(key, value) {
    this.storage.setItem(`pegsol:${key}`, JSON.stringify({ version: 1, value }));
  }

  stored(key) {
    return JSON.parse(this.storage.getItem(`pegsol:${key}`))?.value;
  }
}
