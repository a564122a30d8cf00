/** The coach. It says nothing until it is asked, and then the game counts as assisted. */
import { button, el, find, plural } from "./dom.js";
import { ask, fromHere, unknown } from "./engine.js";
import { drawArrows, ring } from "./marks.js";
import { player } from "./player.js";
import { setting } from "./store.js";
import { report, row, settingBox, statusLine, untilChange } from "./widgets.js";

/** @import { Game } from "./game.js" */
/** @import { Table } from "./table.js" */
/** @import { Verdict } from "./types.js" */

/** @type {AbortController | undefined} while the coach is open */
let session;

export function closeCoach() {
  session?.abort();
  session = undefined;
  find("#coach").ariaExpanded = "false";
  find("#coach-panel").hidden = true;
}

/** @param {Table} table */
export function toggleCoach(table) {
  if (session) return closeCoach();
  session = new AbortController();
  const panel = find("#coach-panel");
  panel.replaceChildren(...advice(table, session.signal), ...overlay(table, session.signal));
  panel.hidden = false;
  find("#coach").ariaExpanded = "true";
  warmUp(table, session.signal).catch(() => {}); // a real question will report the trouble
}

/**
 * Has the engine ready its tables, unless the game is too small to need them.
 * @param {Table} table
 * @param {AbortSignal} signal
 */
async function warmUp({ game }, signal) {
  if (game.rules.start.length >= 20) await ask("prepare", game.rules.problem, signal);
  find("#coach-panel").dataset.warm = "";
}

/**
 * @param {Game} game
 * @param {Verdict} verdict
 * @returns {string}
 */
function inWords(game, { winnable, best_score, fewest_pegs }) {
  if (winnable === null) return unknown("solve", fromHere(game));
  if (winnable) return game.solved ? "You have won." : "Yes, you can still win.";
  if (best_score === null || fewest_pegs === null) return "No, the win is gone.";
  return `No, the win is gone. The best score left is ${best_score}, with ${plural(fewest_pegs, "peg")}.`;
}

/**
 * The three questions, and their answers.
 * @param {Table} table
 * @param {AbortSignal} signal
 * @returns {HTMLElement[]}
 */
function advice(table, signal) {
  const status = statusLine();
  const stage = el("div");
  let showing = new AbortController();
  let steps = 0;

  /** @type {(only: "hint" | "line", use: (verdict: Verdict, line: string[]) => void) => void} */
  const consult = (only, use) => {
    report(status, async () => {
      const analysis = await ask("analyze", { ...fromHere(table.game), only }, untilChange(table, signal));
      table.help();
      status.textContent = inWords(table.game, analysis);
      use(analysis, analysis.line ?? []);
    });
  };
  const hint = () =>
    consult("hint", ({ winnable, best_score }, [name]) => {
      if (!name) return;
      const { game, board } = table;
      const jump = game.named(name);
      const aim = winnable ? "" : `The win is gone, but ${best_score} is still there. `;
      ring(board, "hint", [game.label(jump[0])]);
      status.textContent = `${aim}Move the peg on ${game.label(jump[0])}. Ask again for the jump.`;
      if (++steps < 2) return;
      drawArrows(board, "hint", [[jump, "hint"]]);
      status.textContent = `${aim}Jump ${game.label(jump[0])} to ${game.label(jump[2])}.`;
    });
  const show = () =>
    consult("line", (_, line) => {
      showing.abort();
      showing = new AbortController();
      if (line.length > 0) stage.replaceChildren(player(table, line, true, showing.signal));
    });
  const forget = () => {
    steps = 0;
    status.textContent = "";
    ring(table.board, "hint", []);
    drawArrows(table.board, "hint", []);
  };
  table.addEventListener("change", forget, { signal });
  signal.addEventListener("abort", () => {
    forget();
    showing.abort();
  });
  const canWin = () => consult("hint", () => {});
  return [row(button("Can I still win?", canWin), button("Hint", hint), button("Show me", show)), status, stage];
}

/**
 * The marks on every jump, and the same in words.
 * @param {Table} table
 * @param {AbortSignal} signal
 * @returns {HTMLElement[]}
 */
function overlay(table, signal) {
  const status = el("p", { role: "status", className: "soft" });
  let drawing = new AbortController();
  const clear = () => {
    drawing.abort();
    status.textContent = "";
    drawArrows(table.board, "overlay", []);
  };
  const draw = async () => {
    clear();
    drawing = new AbortController();
    const { game } = table;
    if (setting("overlay") !== "on" || game.over) return;
    const { jumps = [] } = await ask("analyze", fromHere(game), drawing.signal);
    table.help();
    const known = jumps.filter(({ winnable }) => winnable !== null);
    const keeping = known.filter(({ winnable }) => winnable).map(({ jump }) => jump);
    drawArrows(
      table.board,
      "overlay",
      known.map(({ jump, winnable }) => [game.named(jump), winnable ? "keeps" : "loses"]),
    );
    const rest = known.length < jumps.length ? " Some jumps were too large to settle." : "";
    status.textContent = `✓ keeps the win: ${keeping.join(", ") || "none found"}.${rest}`;
    if (keeping.length === 0 && !rest) status.textContent = "No jump keeps the win.";
  };
  const redraw = () => void report(status, draw);
  table.addEventListener("change", redraw, { signal });
  signal.addEventListener("abort", clear);
  redraw();
  return [settingBox("Mark every jump", "overlay", redraw), status];
}
