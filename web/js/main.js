/** Joins the page to the browser, and starts it. game/state.js says how the page works. */

import { sleep } from "./game/agenda.js";
import { away, isRecentEnough, Refusal } from "./game/errors.js";
import { addMessages, language, t, useLanguage } from "./game/language.js";
import { update } from "./game/state.js";
import { runPage } from "./play/loop.js";
import { wantedLanguage } from "./play/translate.js";
import { loadSettings } from "./saves/store.js";
import { draw, find } from "./view/draw.js";
import { directionOfKeys, listenToBoard, undoOrRedo } from "./view/input.js";
import { guardAgainstDoubleTaps } from "./view/shield.js";

/** @import { Extras } from "./play/scene.js" */

/** A file that has not come after this many milliseconds is asked for again. */
const LOAD_TIMEOUT = 20_000;
/** The first board waits this many for the words of its language. */
const LANGUAGE_TIMEOUT = 3000;

/**
 * @param {string} name
 * @returns {Promise<unknown>}
 */
function loadSheet(name) {
  return new Promise((resolve, reject) => {
    const sheet = document.createElement("link");
    sheet.rel = "stylesheet";
    sheet.href = new URL(`../${name}.css`, import.meta.url).href;
    sheet.onload = resolve;
    sheet.onerror = () => {
      sheet.remove();
      reject(away());
    };
    document.head.append(sheet);
  });
}

/**
 * The server gives each language in two parts, so that the first page has no words but its own.
 * @param {string} tag
 * @param {"first" | "more"} part
 * @returns {Promise<void>}
 */
async function loadMessages(tag, part) {
  const address = new URL(`../words/${tag}/${part}.json`, import.meta.url);
  const messages = await fetch(address)
    .then((response) => (response.ok ? response.json() : undefined))
    .catch(() => {});
  if (!messages) throw away();
  addMessages(tag, messages);
  // The static site keeps a language for use offline once it has been wanted.
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage(tag)).catch(() => {});
}

/** @type {(tag: string) => Promise<unknown>} */
const loadLanguage = (tag) => Promise.all([loadMessages(tag, "first"), loadMessages(tag, "more")]);

/**
 * Loads the rest of the page. The style sheets go first, to find out whether the server is there,
 * because a browser may never try again for a module that has failed once.
 * @returns {Promise<Extras>}
 */
function loadExtras() {
  return new Promise((resolve, reject) => {
    if (!isRecentEnough()) throw new Refusal(t("play.tooOld"));
    const loadScripts = () =>
      import("./extras.js").then(resolve, () => reject(new Refusal(t("play.broken"), "reload")));
    Promise.all([...["extras", "coach", "marks", "record"].map(loadSheet), loadMessages(language(), "more")]).then(
      loadScripts,
      reject,
    );
    setTimeout(() => reject(away()), LOAD_TIMEOUT);
  });
}

/** Starting the site's engine would be half the wait for a first hint, so it is done as soon as that is cached. */
async function startEngine() {
  if (!isRecentEnough()) return;
  const { pageTransport } = await import("./coach/pagetransport.js");
  await pageTransport.send({ op: "describe", timeout: 0 }, new AbortController().signal);
}

/** @param {KeyboardEvent} event */
function undoByKey(event) {
  const direction = directionOfKeys(event);
  if (!direction || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  update(undoOrRedo(direction));
}

function begin() {
  find("#stage").replaceChildren();
  runPage(JSON.parse(find("#classic").textContent ?? ""), { loadExtras, loadLanguage }, draw);
  guardAgainstDoubleTaps();
  listenToBoard(find("#board"), update);
  addEventListener("keydown", undoByKey);
}

/**
 * Begins in another language, or in English if its words are slow to come.
 * @param {string} tag
 */
async function beginIn(tag) {
  const isLoaded = loadMessages(tag, "first").then(
    () => true,
    () => false,
  );
  if (await Promise.race([isLoaded, sleep(LANGUAGE_TIMEOUT)])) useLanguage(tag);
  begin();
}

addMessages("en", JSON.parse(find("#english").textContent ?? ""));
const wanted = wantedLanguage(loadSettings());
if (wanted === "en") begin();
else beginIn(wanted);

// On the static site, a lock that is never given up tells the service worker which release this tab needs.
const release = import.meta.url.match(/(release-\w+)\/js\/main\.js/)?.[1];
if (release) {
  navigator.locks?.request(release, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
  navigator.serviceWorker?.register("./sw.js").catch(() => {});
  navigator.serviceWorker?.ready.then(startEngine).catch(() => {});
}
