/** The loop that every event passes through. It knows nothing of the document, so it also runs under Node. */

import { Agenda, follower } from "../game/agenda.js";
import { t } from "../game/language.js";
import { start, update } from "../game/state.js";
import { saveGame } from "../saves/saves.js";
import { saveSettings } from "../saves/store.js";
import { arrive, recordDialog } from "./address.js";
import { runClock } from "./clock.js";
import { link, PRIMARY } from "./controls.js";
import { catchUp, firstState, pause } from "./play.js";
import { sceneOf } from "./scene.js";
import { followLanguage } from "./translate.js";

/** @import { Mode, State } from "../game/state.js" */
/** @import { Rules } from "../game/types.js" */
/** @import { Extras, Scene } from "./scene.js" */

/**
 * What there is to draw after an event.
 * @typedef {object} Frame
 * @property {State} before
 * @property {State} state
 * @property {Scene} scene
 * @property {boolean} busy The player is being kept waiting.
 */

/**
 * @param {Rules} rules
 * @returns {Mode}
 */
function classicMode(rules) {
  return {
    key: "classic",
    get title() {
      return t("page.title");
    },
    // Everybody knows where the classic game ends, and its board is left plain.
    get aim() {
      return t("play.aim");
    },
    rules,
    // A player who has won alone is ready to try for fewer moves.
    result: ({ game }) => ({ next: game.solved && !game.helped && link(t("play.fewer"), "#/challenge", PRIMARY) }),
  };
}

/**
 * Opens the browser's address, and from then on applies each event, saves what it has changed and draws the result.
 * @param {Rules} classicRules
 * @param {{loadExtras: () => Promise<Extras>, loadLanguage: (tag: string) => Promise<unknown>}} loaders
 * @param {(frame: Frame) => void} draw
 */
export function runPage(classicRules, { loadExtras, loadLanguage }, draw) {
  let state = arrive(firstState(classicMode(classicRules)));
  /** @type {Scene} */
  let scene = { card: { name: "loading" } };
  const follow = follower(update);

  start((change) => {
    const before = state;
    state = change(state, scene);
    saveSettings(before.settings, state.settings);
    (state.mode.save ?? saveGame)(before, state);

    const agenda = new Agenda(state.answers);
    scene = sceneOf(state, agenda, loadExtras);
    runClock(state, agenda);
    followLanguage(state, agenda, loadLanguage);
    draw({ before, state, scene, busy: agenda.busy });
    state = { ...state, answers: follow(agenda) };
    // Help is counted here, and not where it is asked for, so that none can be shown without it.
    const helps = scene.helps || scene.dialog?.helps;
    if (helps && !state.game.advised) update((now) => ({ ...now, game: now.game.withHelp() }));
    // A dialog that is still being loaded has no place in the history yet.
    if (scene.dialog || !state.dialog) recordDialog(state.dialog);
  });

  addEventListener("popstate", () => update(arrive));
  // A tab that the browser has put to sleep misses the "storage" events, so it also looks on waking.
  for (const name of ["storage", "pageshow", "visibilitychange", "languagechange"]) {
    // A hidden tab must not play on by itself, over what the player is doing in another.
    addEventListener(name, () => update(document.hidden ? pause : catchUp));
  }
}
