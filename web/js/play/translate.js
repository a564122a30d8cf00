/** Following the player's choice of language, or else the browser's. */
import { chooseLanguage, language, useLanguage } from "../game/language.js";
import { pause } from "./play.js";

/** @import { Agenda } from "../game/agenda.js" */
/** @import { State } from "../game/state.js" */

/**
 * @param {State["settings"]} settings
 * @returns {string}
 */
export function wantedLanguage(settings) {
  return chooseLanguage([settings.language, ...navigator.languages]);
}

/**
 * Loads the wanted language if it is not in use, and then changes to it.
 * @param {State} state
 * @param {Agenda} agenda
 * @param {(tag: string) => Promise<unknown>} loadLanguage
 */
export function followLanguage(state, agenda, loadLanguage) {
  const tag = wantedLanguage(state.settings);
  if (tag === language()) return;
  agenda.wait(`language ${tag}`, () => loadLanguage(tag), {
    quiet: true,
    // A mode and a plan hold words, so the address is opened afresh.
    apply: (now) => {
      useLanguage(tag);
      const wordless = { plan: undefined, flash: "", notice: "" };
      return { ...pause(now), ...wordless, loading: now.address !== "" };
    },
  });
}

/**
 * @param {State} state
 * @returns {boolean} whether the wanted language could not be loaded so far
 */
export function isLanguageAway({ settings, answers }) {
  return Boolean(answers.get(`${language()} language ${wantedLanguage(settings)}`)?.error);
}
