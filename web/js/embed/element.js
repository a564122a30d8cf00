/** The element <peg-solitaire>, which puts the page's board in any other page. docs/embedding.md describes it. */

import { styles } from "./assets.js";
import { ATTRIBUTES } from "./attributes.js";
import { useEngine } from "./engine.js";
import { Loop } from "./loop.js";

/** @import { Connect } from "./engine.js" */

const NAME = "peg-solitaire";

/** @type {CSSStyleSheet | undefined} */
let sheet;

/** @returns {CSSStyleSheet} the one that all the boards of a page adopt */
function sharedSheet() {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
  }
  return sheet;
}

/**
 * A page's security policy may forbid a style element, but not a constructed sheet. Older browsers have none.
 * @param {ShadowRoot} shadow
 */
function addStyles(shadow) {
  if (shadow.adoptedStyleSheets) {
    shadow.adoptedStyleSheets = [sharedSheet()];
  } else {
    shadow.append(Object.assign(document.createElement("style"), { textContent: styles }));
  }
}

class PegSolitaire extends HTMLElement {
  static observedAttributes = ATTRIBUTES;
  /** @type {Loop | undefined} */
  #loop;

  connectedCallback() {
    if (!this.#loop) {
      const shadow = this.attachShadow({ mode: "open" });
      addStyles(shadow);
      this.#loop = new Loop(this, shadow.appendChild(document.createElement("div")));
    }
    this.#loop.connect();
  }

  disconnectedCallback() {
    this.#loop?.disconnect();
  }

  attributeChangedCallback() {
    // A script sets attributes one at a time, and only the last state of them makes sense.
    queueMicrotask(() => this.#loop?.reread());
  }
}

/** @param {Connect} [connect] It makes the way to the engine, if there is one. */
export function defineElement(connect) {
  useEngine(connect);
  // A page with several pasted boards may load the script from several addresses.
  if (!customElements.get(NAME)) customElements.define(NAME, PegSolitaire);
}
