/** The menu behind "More". */

import { h } from "../../vendor/preact.js";
import { LANGUAGES, t } from "../game/language.js";
import { openDialog } from "../play/play.js";
import { isLanguageAway } from "../play/translate.js";
import { settingBox, settingChoice, statusLine, tile, tiles } from "../view/widgets.js";
import { dailyTile } from "./daily.js";
import { gamesInProgress } from "./games.js";
import { ladderTile } from "./ladder.js";
import { openPrinting } from "./print.js";
import { newPuzzles } from "./puzzles.js";
import { openRecord } from "./record.js";

/** @import { Dialog } from "../play/scene.js" */

/** @type {Dialog} */
export function showMenu(state) {
  const { settings } = state;
  const hasGame = !state.loading && !state.draft;
  const hasOthers = gamesInProgress(state).length > 0 || (hasGame && state.earlier.length > 0);
  const body = [
    tiles([
      hasOthers && tile(t("games.title"), t("menu.gamesHelp"), openDialog("games")),
      tile(t("play.classic"), t("menu.classicHelp"), "#/"),
      tile(t("lessons.title"), t("menu.lessonsHelp"), openDialog("lessons")),
      tile(t("menu.puzzles"), t("menu.puzzlesHelp"), openDialog("puzzles")),
      tile(t("challenge.title"), t("menu.challengeHelp"), "#/challenge"),
      tile(t("boards.title"), t("menu.boardsHelp"), openDialog("boards")),
      tile(t("editor.title"), t("menu.editorHelp"), "#/editor"),
      hasGame && tile(t("share.title"), t("menu.shareHelp"), openDialog("share")),
      tile(t("print.title"), t("menu.printHelp"), openPrinting),
      tile(t("record.title"), t("menu.recordHelp"), openRecord),
      tile(t("progress.title"), t("menu.progressHelp"), openDialog("progress")),
    ]),
    h("h3", null, t("menu.settings")),
    h(
      "div",
      { class: "row" },
      settingChoice(state, t("menu.language"), "language", { "": t("menu.automatic"), ...LANGUAGES }),
      settingChoice(state, t("menu.theme"), "theme", {
        "": t("menu.automatic"),
        light: t("menu.light"),
        dark: t("menu.dark"),
      }),
      settingChoice(state, t("menu.labels"), "labels", {
        "": t("menu.noLabels"),
        names: t("menu.names"),
        numbers: t("menu.numbers"),
      }),
      settingBox(t("menu.clock"), "clock", settings.clock === "on"),
      settingBox(t("menu.sound"), "sound", settings.sound === "on"),
      "vibrate" in navigator && settingBox(t("menu.vibration"), "vibration", settings.vibration === "on"),
    ),
    statusLine(isLanguageAway(state) && t("menu.languageAway")),
  ];
  return { title: t("play.more"), body };
}

/** @type {Dialog} */
export function showPuzzles(state) {
  const last = state.settings["last-puzzle"];
  const resume = last && tile(t("menu.continue"), t("menu.lastPuzzle"), `#/${last}`);
  return { title: t("menu.puzzles"), body: [tiles([dailyTile(), ladderTile(), resume]), newPuzzles(state)] };
}
