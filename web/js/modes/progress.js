/** The dialog that exports the player's progress, and imports it. */

import { h } from "../../vendor/preact.js";
import { meanwhile } from "../game/agenda.js";
import { forPlayer, Refusal } from "../game/errors.js";
import { Game } from "../game/game.js";
import { sentences, t } from "../game/language.js";
import { set, update } from "../game/state.js";
import { command, PRIMARY } from "../play/controls.js";
import { catchUp } from "../play/play.js";
import { loadPlayed } from "../saves/played.js";
import { checkSize, gamesOf, mergeProgress, readProgress, writeProgress } from "../saves/progress.js";
import { askToPersist, isFailing, isHomeScreenApp } from "../saves/store.js";
import { copy, pasteBox, saveFile, statusLine } from "../view/widgets.js";
import { resolve } from "./routes.js";

/** @import { Child } from "../../vendor/preact.js" */
/** @import { Item } from "../saves/progress.js" */
/** @import { Dialog } from "../play/scene.js" */
/** @import { Mode, State } from "../game/state.js" */
/** @import { Rules } from "../game/types.js" */

function download() {
  saveFile("pegsol-progress.json", "application/json", writeProgress());
  update(set({ flash: t("progress.exported") }));
}

/** @param {{target: HTMLInputElement}} event */
async function takeFile({ target }) {
  const file = target.files?.[0];
  if (!file) return;
  try {
    checkSize(file.size);
    update(set({ pasted: await file.text(), flash: "" }));
  } catch (error) {
    update(set({ pasted: undefined, flash: sentences(forPlayer(error).message, t("progress.refused")) }));
  }
  target.value = "";
}

/**
 * Throws at the first jump that cannot be made.
 * @param {string} key
 * @param {Rules} rules
 * @param {string[]} jumps
 */
function checkJumps(key, rules, jumps) {
  let game = new Game(rules);
  for (const [i, jump] of jumps.entries()) {
    try {
      game = game.replay([jump]);
    } catch {
      throw new Refusal(t("progress.badJump", { item: key.slice(0, 60), number: i + 1, jump: jump.slice(0, 12) }));
    }
  }
}

/**
 * Reads a file, and replays each of its games under the rules of its own address. A game at an
 * address that does not open can take the place of no other, so it is let through.
 * @param {string} text
 * @param {Mode} classic
 * @param {AbortSignal} signal
 * @returns {Promise<Item[]>}
 */
async function checkedItems(text, classic, signal) {
  const items = await readProgress(text);
  for (const item of items) {
    const { address, games } = gamesOf(item);
    if (games.every(({ jumps }) => jumps.length === 0)) continue;
    const mode = address === classic.key ? classic : await resolve(address, classic, signal);
    if (typeof mode === "string" || mode instanceof Refusal) continue;
    for (const { jumps } of games) checkJumps(item[0], mode.rules, jumps);
  }
  return items;
}

/**
 * @param {State} state
 * @param {Item[]} items
 * @returns {State}
 */
function takeIn(state, items) {
  mergeProgress(items);
  askToPersist();
  const games = items.flatMap((item) => gamesOf(item).games).filter(({ jumps }) => jumps.length > 0);
  const records = items.filter(([key]) => /^record:\w+:(?!odds:|round:|seen:)/.test(key));
  const hasPlayed = items.some(([key]) => key.startsWith("played:"));
  const flash = sentences(
    t("progress.games", { count: games.length }),
    t("progress.records", { count: records.length }),
    hasPlayed && t("progress.played", { count: loadPlayed().length }),
    isFailing() && t("progress.notSaved"),
  );
  return { ...catchUp(state), pasted: undefined, flash };
}

/**
 * An iPhone keeps the storage of a Home Screen app apart from Safari's. The clipboard reaches both.
 * @returns {Child}
 */
function wayAcross() {
  if (!("standalone" in navigator)) return undefined;
  const refused = { flash: t("progress.notCopied") };
  const send = command(t("progress.copy"), () => copy(writeProgress(), refused));
  const receive = pasteBox(t("progress.pasteLabel"), { rows: 2 }, t("progress.importIt"), {});
  const fromSafari = t("progress.fromSafari");
  const toApp = t("progress.toApp");
  const parts = isHomeScreenApp() ? [h("p", null, fromSafari), receive, send] : [h("p", null, toApp), send, receive];
  return h("div", { class: "across" }, h("h3", null, t("progress.across")), parts);
}

/** @type {Dialog} */
export function showProgress({ flash, pasted, classic }, agenda) {
  const check = (/** @type {AbortSignal} */ signal) => checkedItems(pasted ?? "", classic, signal);
  const answer = pasted === undefined ? {} : agenda.wait(`import ${pasted}`, check, { apply: takeIn });
  const isRefused = answer.error && answer.remedy !== "wait";
  const picker = h("input", { type: "file", accept: ".json,application/json", onChange: takeFile });
  const files = [
    h("h3", null, t("progress.inFile")),
    h("p", null, t("progress.warning")),
    command(t("progress.export"), download, PRIMARY),
    h("p", null, h("label", { class: "stack" }, t("progress.import"), picker)),
  ];
  const body = [
    h(
      "div",
      { class: "outcome" },
      statusLine(flash || sentences(meanwhile(answer), isRefused && t("progress.refused"))),
    ),
    isHomeScreenApp() ? [wayAcross(), files] : [files, wayAcross()],
    h("p", { class: "soft" }, t("progress.merging")),
  ];
  return { title: t("progress.title"), body };
}
