/** The ladder of puzzles. A rung has a star for solving it, one for doing so with no help, and one for par. */

import { h } from "../../vendor/preact.js";
import { ask, UNHURRIED } from "../coach/engine.js";
import { Refusal } from "../game/errors.js";
import { sentences, t } from "../game/language.js";
import { button, link, PRIMARY } from "../play/controls.js";
import { openDialog } from "../play/play.js";
import { keepRecord, record } from "../saves/store.js";
import { tile, tiles } from "../view/widgets.js";
import { hardRungs, oddsOf, weighRungs } from "./hardness.js";
import { againstPar, oddsWords } from "./puzzles.js";

/** @import { Child } from "../../vendor/preact.js" */
/** @import { Agenda, Answer } from "../game/agenda.js" */
/** @import { Dialog } from "../play/scene.js" */
/** @import { Opener } from "./routes.js" */

export const RUNGS = Array.from({ length: 60 }, (_, i) => i + 1);

/**
 * @param {number} rung
 * @returns {number} the rung's par, or 0 until the engine has proved it
 */
function parOf(rung) {
  return record(`par:ladder/${rung}`, false);
}

/**
 * @param {number} rung
 * @returns {[solved: boolean, unaided: boolean, par: boolean]} Each may be won in another game.
 */
function starsOf(rung) {
  const [unaided = 0, aided = 0] = [false, true].map((helped) => record(`moves:ladder/${rung}`, helped));
  const fewest = Math.min(unaided || Infinity, aided || Infinity);
  return [fewest < Infinity, unaided > 0, fewest <= parOf(rung)];
}

/**
 * @param {number} rung
 * @returns {boolean} whether it has been solved, and its star for par waits for the proof
 */
function awaitsPar(rung) {
  return starsOf(rung)[0] && !parOf(rung);
}

/**
 * @param {number} rung
 * @returns {string}
 */
function starLine(rung) {
  const won = "★".repeat(starsOf(rung).filter(Boolean).length);
  return awaitsPar(rung) ? `${won.padEnd(2, "☆")}…` : won.padEnd(3, "☆");
}

/** @returns {string} */
function progress() {
  return t("ladder.stars", { won: RUNGS.flatMap(starsOf).filter(Boolean).length, total: 3 * RUNGS.length });
}

/**
 * @param {number | string} rung
 * @returns {string}
 */
export function rungTitle(rung) {
  return t("ladder.rung", { rung, total: RUNGS.length });
}

/** @returns {Child} */
export function ladderTile() {
  return tile(t("ladder.title"), sentences(t("ladder.tile"), progress()), openDialog("ladder"));
}

/**
 * @param {number} rung
 * @returns {number | undefined} the first unsolved rung above it that is not hard
 */
function fairRungAbove(rung) {
  const hard = hardRungs(RUNGS.length);
  return RUNGS.slice(rung).find((other) => !starsOf(other)[0] && !hard.has(other));
}

/** @type {(rung: number) => boolean} */
const isHard = (rung) => hardRungs(rung).has(rung);

/** @type {Dialog} */
export function showLadder(_, agenda) {
  proveAwaitedPar(agenda);
  weighRungs(RUNGS.length, agenda);
  const next = fairRungAbove(0) ?? RUNGS.find((rung) => !starsOf(rung)[0]);
  const hard = hardRungs(RUNGS.length);
  /** @type {(rung: number) => Child} */
  const rungTile = (rung) =>
    tile(
      String(rung),
      [starLine(rung), hard.has(rung) && h("b", { class: "hard" }, " ", t("ladder.hard"))],
      `#/ladder/${rung}`,
    );
  const body = [
    h("p", null, sentences(t("ladder.rules"), progress())),
    h("p", { class: "soft" }, t("ladder.hardHelp")),
    RUNGS.some(awaitsPar) && h("p", { class: "soft" }, t("ladder.dots")),
    next && tile(t("ladder.climbTo", { rung: next }), "", `#/ladder/${next}`),
    tiles(RUNGS.map(rungTile), "small rungs"),
  ];
  return { title: t("ladder.title"), body };
}

/**
 * Has the engine prove a rung's par, which near the top takes some seconds. Play need not wait for it.
 * @param {number} rung
 * @param {Agenda} agenda
 * @returns {Answer<void>}
 */
function provePar(rung, agenda) {
  const prove = async (/** @type {AbortSignal} */ signal) => {
    const problem = await ask("ladder", { rung }, signal);
    const { optimal, move_count } = await ask("solve", { ...problem, fewest: true, ...UNHURRIED }, signal);
    if (optimal) keepRecord(`par:ladder/${rung}`, false, move_count);
  };
  return agenda.wait(`par ${rung}`, prove, { quiet: true });
}

/**
 * A player may leave a rung before its par is proved, so the proof goes on elsewhere on the ladder.
 * @param {Agenda} agenda
 */
function proveAwaitedPar(agenda) {
  // They are proved one at a time, and one that cannot be proved holds no other up.
  for (const rung of RUNGS.filter(awaitsPar)) {
    if (!("value" in provePar(rung, agenda))) return;
  }
}

/** @type {Opener} */
export async function openLadder({ key, parts: [part = ""], signal }) {
  const rung = RUNGS.find((rung) => String(rung) === part);
  if (!rung) throw new Refusal(t("ladder.noSuchRung"));
  const rules = await ask("describe", await ask("ladder", { rung }, signal), signal);
  const all = () => button(t("ladder.all"), openDialog("ladder"));
  const past = (props = {}) => {
    const above = fairRungAbove(rung);
    return above && link(t("ladder.climb"), `#/ladder/${above}`, props);
  };
  return {
    key,
    title: rungTitle(rung),
    rules,
    background: (_, agenda) => {
      weighRungs(Math.min(rung + 3, RUNGS.length), agenda);
      if (!parOf(rung)) provePar(rung, agenda);
      proveAwaitedPar(agenda);
    },
    scene: () => {
      const hard = isHard(rung);
      const warning = hard && sentences(t("ladder.isHard"), oddsWords(oddsOf(rung)));
      const par = parOf(rung)
        ? [t("puzzle.par", { count: parOf(rung) }), warning || t("ladder.move")]
        : [t("ladder.parPending"), warning];
      const text = `${starLine(rung)} ${sentences(t("aim.ring"), ...par)}`;
      return { card: { name: "ladder", text, buttons: [all(), hard && past()] } };
    },
    keep: (game) => keepRecord(`moves:ladder/${rung}`, game.helped, game.moves.length),
    result: ({ game }) => {
      if (!game.solved) return { next: isHard(rung) && past() };
      const following = rung < RUNGS.length ? link(t("ladder.next"), `#/ladder/${rung + 1}`, PRIMARY) : all();
      const [, unaided, par] = starsOf(rung);
      let missing = par ? "" : "ladder.starForPar";
      if (!unaided) missing = par ? "ladder.starForUnaided" : "ladder.starForBoth";
      const { title = t("play.solved"), summary } = againstPar(game, parOf(rung));
      return {
        title: `${title} ${starLine(rung)}`,
        summary,
        text: awaitsPar(rung) ? t("ladder.starFollows") : missing && t(missing),
        next: (isHard(rung + 1) && past(PRIMARY)) || following,
      };
    },
  };
}
