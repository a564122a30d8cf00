/** The two things to do with a problem from the editor: play it, or be shown the way out. */

import { ask } from "../coach/engine.js";
import { aimOf } from "../game/aim.js";
import { t } from "../game/language.js";
import { button, link, PRIMARY } from "../play/controls.js";
import { openDialog } from "../play/play.js";
import { fromQuery } from "./links.js";

/** @import { Agenda } from "../game/agenda.js" */
/** @import { Opener } from "./routes.js" */
/** @import { Mode, State } from "../game/state.js" */

const toEditor = () => link(t("own.toEditor"), "#/editor");

/** @type {NonNullable<Mode["result"]>} */
function result({ game }) {
  return {
    text: game.at === 0 && !game.solved ? t("own.noWayOut") : "",
    next: link(t("editor.title"), "#/editor", {
      "aria-label": t("own.toEditor"),
      ...(game.solved || game.at === 0 ? PRIMARY : {}),
    }),
  };
}

/**
 * Nothing asks the engine about the problem until the game has ended, so nothing is given away.
 * @type {Opener}
 */
export async function openOwnProblem({ key, parts: [query = ""], signal }) {
  if (!query) return "#/editor";
  const rules = await ask("describe", fromQuery(query), signal);
  // The editor cannot draw a board that has no lattice.
  const isDrawn = rules.lattice !== "none";
  const exit = isDrawn ? toEditor() : link(t("play.classic"), "#/");
  const scene = () => ({ card: { name: "own", text: aimOf(rules), buttons: [exit] } });
  return { key, title: t("own.title"), rules, scene, result: isDrawn ? result : undefined, mayBeImpossible: true };
}

/**
 * The player's hands are on a wooden board, so the screen must not go dark. A browser drops the lock
 * when the tab is hidden, and may refuse it until there has been a tap. So each jump asks afresh.
 * @param {State} state
 * @param {Agenda} agenda
 */
function keepAwake({ game }, agenda) {
  const hold = async (/** @type {AbortSignal} */ signal) => {
    const lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    const release = () => lock?.release();
    if (signal.aborted) release();
    else signal.addEventListener("abort", release);
  };
  if (!game.ended && !document.hidden) agenda.wait(`awake ${game.at}`, hold, { quiet: true });
}

/** @type {Opener} */
export async function openWayOut({ key, parts: [query = ""], signal }) {
  if (!query) return "#/editor";
  return {
    key,
    title: t("own.wayOut"),
    answers: `play/${query}`,
    mayBeImpossible: true,
    rules: await ask("describe", fromQuery(query), signal),
    labels: "names",
    practice: true,
    background: keepAwake,
    result,
    guide: {
      aim: "best",
      running: false,
      advice: t("own.advice"),
      exit: toEditor(),
      extra: (_, plan) =>
        plan?.from === 0 && plan.winnable === false && button(t("review.why"), openDialog("why"), { class: "plain" }),
    },
  };
}
