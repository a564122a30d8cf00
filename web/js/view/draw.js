/** Puts the picture into the document, and then lets motion and sound follow it. */

import { h, render } from "../../vendor/preact.js";
import { direction, language, t } from "../game/language.js";
import { shown } from "../play/play.js";
import { animate } from "./anim.js";
import { shieldIfControlHasGone } from "./shield.js";
import { signal } from "./sound.js";
import { articleOf, stageView } from "./stage.js";

/** @import { State } from "../game/state.js" */
/** @import { Frame } from "../play/loop.js" */
/** @import { Scene } from "../play/scene.js" */

/**
 * @param {string} selector
 * @returns {HTMLElement}
 */
export function find(selector) {
  const element = document.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`the page lacks ${selector}`);
  return element;
}

/** @param {Frame} frame */
export function draw({ before, state, scene, busy }) {
  const focused = document.activeElement;
  const { isOther, about } = articleOf(state);
  document.title = isOther && !state.loading ? `${state.mode.title} · ${state.classic.title}` : state.classic.title;
  document.documentElement.dataset.theme = state.settings.theme ?? "";
  document.documentElement.toggleAttribute("data-other-board", isOther);
  showLanguage();
  render(stageView(state, scene, busy), find("#stage"));
  render(about, find("#about"));
  showDialog(scene);
  showBook(scene.dialog?.printed);
  shieldIfControlHasGone();
  // If the control that had the focus is gone, the keyboard carries on from where it stood.
  if (!focused?.isConnected && document.activeElement === document.body) {
    find(scene.dialog ? "dialog button" : "#card").focus({ preventScroll: true });
  }
  if (state.address !== before.address) scrollTo(0, 0);
  if (state.dialog !== before.dialog) find("dialog").scrollTop = 0;
  if (state.motion !== before.motion) showMotion(state);
}

/** The text under the board stands in index.html, so that it can be read without any script. */
function showLanguage() {
  const root = document.documentElement;
  if (root.lang === language()) return;
  Object.assign(root, { lang: language(), dir: direction() });
  for (const element of document.querySelectorAll("[data-words]")) {
    element.textContent = t(element.getAttribute("data-words") ?? "");
  }
}

/**
 * A book is printed in place of the page. It lies in a shadow root, where none of the page's styles can reach it.
 * @param {string} [html] the engine's
 */
function showBook(html) {
  const host = find("#book");
  const sheets = html && h("div", { dangerouslySetInnerHTML: { __html: html } });
  document.documentElement.toggleAttribute("data-book", Boolean(html));
  render(sheets, host.shadowRoot ?? host.attachShadow({ mode: "open" }));
}

/** @param {Scene} scene */
function showDialog(scene) {
  const dialog = /** @type {HTMLDialogElement} */ (find("dialog"));
  if (scene.dialog && !dialog.open) dialog.showModal();
  if (!scene.dialog && dialog.open) dialog.close();
}

/** @param {State} state */
function showMotion(state) {
  if (!state.motion) return;
  const won = shown(state).solved && !state.mode.unscored;
  animate(find("#board"), state.motion, won);
  signal(state.settings, state.motion.kind, won);
}
