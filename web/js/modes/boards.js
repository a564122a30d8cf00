/** Other boards and the traditional figures, with any start and finish. */

import { h } from "../../vendor/preact.js";
import { ask, consult, ranOutOfTime } from "../coach/engine.js";
import { showBest } from "../coach/guide.js";
import { solution } from "../coach/impossible.js";
import { impossibleWords } from "../coach/plans.js";
import { meanwhile } from "../game/agenda.js";
import { aimOf } from "../game/aim.js";
import { Refusal } from "../game/errors.js";
import { sentences, t } from "../game/language.js";
import { set, setSetting } from "../game/state.js";
import { go } from "../play/address.js";
import { button } from "../play/controls.js";
import { markAll } from "../play/marks.js";
import { openDialog } from "../play/play.js";
import { statusLine, tile, tiles, titleOf } from "../view/widgets.js";
import { fromQuery, toQuery } from "./links.js";

/** @import { Child, VNode } from "../../vendor/preact.js" */
/** @import { Agenda } from "../game/agenda.js" */
/** @import { Opener } from "./routes.js" */
/** @import { Dialog, Scene } from "../play/scene.js" */
/** @import { Change, Mode, State } from "../game/state.js" */
/** @import { Problem, Rules } from "../game/types.js" */

/**
 * @param {string} name
 * @param {Problem} problem
 * @returns {string}
 */
function addressOf(name, problem) {
  return `#/board/${name}/${toQuery(problem)}`;
}

/**
 * @param {(Rules & {name: string})[]} list
 * @param {(rules: Rules & {name: string}) => string | Change} action
 * @returns {VNode[]} a tile with a small picture for each
 */
export function boardTiles(list, action) {
  return list.map((rules) => tile(titleOf(rules.name), "", action(rules), miniature(rules)));
}

/**
 * @param {Rules} rules
 * @returns {Child} a small picture of the start
 */
export function miniature({ holes, start, lines = [] }) {
  const reach = 0.6 + Math.max(...holes.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)]));
  const dots = holes.map(({ x, y }, i) => h("circle", { cx: x, cy: y, r: 0.4, class: start.includes(i) ? "peg" : "" }));
  const d = lines.map((line) => `M${line.map((hole) => `${holes[hole]?.x} ${holes[hole]?.y}`).join("L")}`).join("");
  const picture = [d && h("path", { d, stroke: "currentColor", "stroke-width": 0.06, opacity: 0.5 }), dots];
  return h("svg", { viewBox: `${-reach} ${-reach} ${2 * reach} ${2 * reach}`, "aria-hidden": "true" }, picture);
}

/** @type {Dialog} */
export function showBoards({ settings }, agenda) {
  const answer = consult(agenda, "boards", {});
  const last = settings["last-board"];
  /** @type {(heading: string, list: (Rules & {name: string})[]) => Child} */
  const section = (heading, list) => {
    const choices = boardTiles(list, ({ name, problem }) => addressOf(name, problem));
    return [h("h3", null, heading), tiles(choices, "small")];
  };
  const problems = answer.value?.problems.map((rules) =>
    tile(t(`problem.${rules.name}`), aimOf(rules), `#/problem/${rules.name}`, miniature(rules)),
  );
  const body = [
    statusLine(meanwhile(answer)),
    last && tile(t("menu.continue"), t("boards.last"), `#/${last}`),
    answer.value && [
      section(t("boards.boards"), answer.value.boards),
      section(t("boards.figures"), answer.value.figures),
    ],
    problems && [h("h3", null, t("boards.problems")), tiles(problems, "games")],
  ];
  return { title: t("boards.title"), body };
}

/** @type {Opener} */
export async function openBoard({ key, parts: [name = "", query = ""], signal }) {
  if (!query) {
    const { boards, figures } = await ask("boards", {}, signal);
    const usual = [...boards, ...figures].find((rules) => rules.name === name);
    if (!usual) throw new Refusal(t("refusal.noSuchBoard", { name: name.slice(0, 30) }));
    return addressOf(name, usual.problem);
  }
  const rules = await ask("describe", fromQuery(query), signal);
  return { ...boardMode(key, titleOf(name.slice(0, 30)), rules), opened: setSetting("last-board", key) };
}

/**
 * @param {string} key
 * @param {string} title
 * @param {Rules} rules
 * @param {Child} [exit] It stands in place of the buttons that choose another start or finish.
 * @returns {Mode}
 */
export function boardMode(key, title, rules, exit) {
  return {
    key,
    title,
    rules,
    mayBeImpossible: true,
    scene: (_, agenda) => playingScene(rules, agenda, exit),
    // Whether a problem can be solved at all is no help in solving it, so the engine is asked at once.
    background: (_, agenda) => void solution(rules, agenda),
  };
}

/**
 * @param {Rules} rules
 * @param {Agenda} agenda
 * @returns {string[]} the holes in which the last peg can end instead, once the finish is proved impossible
 */
function otherFinishes(rules, agenda) {
  if (!rules.finish || rules.judge || solution(rules, agenda)?.status !== "impossible") return [];
  return consult(agenda, "analyze", { ...rules.problem, only: "finishes" }, { quiet: true }).value?.finishes ?? [];
}

/**
 * @param {Rules} rules
 * @param {Agenda} agenda
 * @returns {string} the aim, and whether it can be reached
 */
function prospect(rules, agenda) {
  const answer = solution(rules, agenda);
  if (answer?.status === "unknown") {
    return sentences(aimOf(rules), t(ranOutOfTime(answer) ? "boards.late" : "boards.tooLarge"));
  }
  if (answer?.status !== "impossible") return aimOf(rules);
  const lead = impossibleWords(rules);
  if (rules.judge) return sentences(aimOf(rules), lead);
  if (otherFinishes(rules, agenda).length > 0) {
    return sentences(lead, t("boards.otherFinish"));
  }
  return sentences(lead, answer.solvable_starts && t("boards.otherStart"));
}

/**
 * @param {Rules} rules
 * @param {Agenda} agenda
 * @param {Child} [exit]
 * @returns {Scene}
 */
function playingScene(rules, agenda, exit) {
  const isImpossible = solution(rules, agenda)?.status === "impossible";
  const text = prospect(rules, agenda);
  const choices = !rules.judge && [
    rules.problem.vacate && button(t("boards.chooseStart"), set({ panel: "vacancy" })),
    button(t("boards.chooseFinish"), set({ panel: "finish" })),
  ];
  const buttons = [exit ?? choices, isImpossible && button(t("review.why"), openDialog("why"))].flat();
  const extra = isImpossible && !rules.judge && button(t("why.showBest"), showBest, { class: "plain" });
  return { card: { name: "board", text, extra, buttons } };
}

/**
 * The player chooses the vacancy or the finish by tapping it, on the board as it starts.
 * @param {State} state
 * @param {Agenda} agenda
 * @returns {Scene}
 */
export function pickingScene(state, agenda) {
  const { game, panel, address } = state;
  const { problem, start, finish } = game.rules;
  const { solvable_starts = [], solvable_finish = "any" } = solution(game.rules, agenda) ?? {};
  const cancel = set({ panel: "" });
  /** @type {(change: Problem) => (now: State) => State} */
  const choose = (change) => (now) =>
    go(addressOf(address.split("/")[1] ?? "", { ...problem, ...change }))(cancel(now));
  /** @type {(now: State, hole: number) => State} */
  const tap = (now, hole) => {
    const name = game.label(hole);
    if (panel === "finish") return choose({ finish: [name] })(now);
    const change = solvable_starts.includes(name) ? { vacate: [name], finish: solvable_finish } : { vacate: [name] };
    return choose(change)(now);
  };
  const takeover = { pegs: start, finish: finish ?? [], tap };
  const working = (panel === "finish" ? otherFinishes(game.rules, agenda) : solvable_starts).map((name) =>
    game.hole(name),
  );
  const marks = markAll(working, "works");
  if (panel === "finish") {
    const buttons = [button(t("boards.anywhere"), choose({ finish: "any" })), button(t("menu.cancel"), cancel)];
    const text = sentences(t("boards.tapFinish"), working.length > 0 && t("boards.stars"));
    return { card: { name: "finish", text, buttons }, marks, takeover };
  }
  const stars = solvable_finish === "any" ? "boards.starsAnywhere" : "boards.starsThisFinish";
  const text = sentences(t("boards.tapVacancy"), working.length > 0 && t(stars));
  return { card: { name: "vacancy", text, buttons: [button(t("menu.cancel"), cancel)] }, marks, takeover };
}
