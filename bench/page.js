/** Times hints in Chromium, from the press of the button to the mark on the board, and then new puzzles. */
import { readdirSync, statSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { startServer, startStatic } from "../e2e/hosts.js";
import config from "../playwright.config.js";
import { savedGame } from "../web/test/games.js";

/**
 * Each case of a first hint has a game, and the milliseconds from the loading of the page to the tap.
 * The lost game takes a table to prove.
 */
const FIRST_HINTS = {
  "at once": { moves: "", pause: 0 },
  start: { moves: "", pause: 3000 },
  winnable: { moves: "f4-d4 e6-e4 c5-e5 e4-e6", pause: 3000 },
  lost: { moves: "d2-d4 d5-d3 b4-d4 d3-d5", pause: 3000 },
};
/** A first hint is timed this many times, each in a new browser. */
const RUNS = 3;
/** A slowed browser runs for this many milliseconds at a time. */
const SLICE = 5;

/**
 * Presses Hint as soon as it is there, after opening the coach if that is closed.
 * @returns {Promise<{marked: number, settled: number, lost: boolean}>} the milliseconds until the board has
 *   a mark, and until that is final
 */
function timeHint() {
  /** @type {(name: string) => HTMLButtonElement | undefined} */
  const named = (name) => [...document.querySelectorAll("button")].find((button) => button.textContent === name);
  return new Promise((resolve) => {
    const began = performance.now();
    let [pressed, marked] = [false, 0];
    const look = () => {
      if (!pressed && named("Hint")) {
        pressed = true;
        named("Hint")?.click();
      }
      if (!document.querySelector("[data-mark]")) return;
      marked ||= performance.now() - began;
      const text = document.querySelector("#card")?.textContent ?? "";
      if (text.startsWith("Still")) return;
      observer.disconnect();
      resolve({ marked, settled: performance.now() - began, lost: text.includes("There is no win") });
    };
    const observer = new MutationObserver(look);
    observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
    if (!named("Hint")) named("Coach")?.click();
    look();
  });
}

/**
 * Chromium's own throttle leaves workers at full speed, so this stops and starts all its processes.
 * @param {number} group the browser's process group
 * @param {number} times
 * @param {AbortSignal} signal
 */
async function slowDown(group, times, signal) {
  while (times > 1 && !signal.aborted) {
    process.kill(-group, "SIGSTOP");
    await setTimeout(SLICE * (times - 1));
    process.kill(-group, "SIGCONT");
    await setTimeout(SLICE);
  }
}

/**
 * @param {string} url
 * @param {{moves: string, pause: number}} game
 * @param {number} slowness
 * @returns {ReturnType<typeof timeHint>} the first hint of a second visit, from the tap on Coach
 */
async function timeFirstHint(url, { moves, pause }, slowness) {
  const server = await chromium.launchServer(config.use?.launchOptions);
  const page = await (await chromium.connect(server.wsEndpoint())).newPage({ reducedMotion: "reduce" });
  await page.goto(url);
  if (moves) await page.evaluate((game) => localStorage.setItem("pegsol:game:classic", game), savedGame(moves));
  await page.waitForLoadState("networkidle");
  const done = new AbortController();
  const slowing = slowDown(Number(server.process().pid), slowness, done.signal);
  await page.reload();
  await setTimeout(pause);
  const hint = await page.evaluate(timeHint);
  done.abort();
  await slowing;
  await server.close();
  return hint;
}

/**
 * @param {string} url
 * @param {number} slowness
 */
async function reportFirstHints(url, slowness) {
  for (const [name, game] of Object.entries(FIRST_HINTS)) {
    /** @type {Awaited<ReturnType<typeof timeHint>>[]} */
    const hints = [];
    for (let run = 0; run < RUNS; run++) hints.push(await timeFirstHint(url, game, slowness));
    /** @type {(field: "marked" | "settled") => string | undefined} */
    const median = (field) =>
      hints
        .map((hint) => hint[field])
        .sort((a, b) => a - b)
        [RUNS >> 1]?.toFixed(0);
    console.log(`  first hint, ${name}, slowed ${slowness}x: ${median("marked")} ms, final ${median("settled")} ms`);
  }
}

/**
 * Makes a jump chosen by a number, or starts again.
 * @param {number} seed
 */
function playOn(seed) {
  /** @type {(selector: string) => HTMLElement[]} */
  const all = (selector) => [...document.querySelectorAll(selector)].filter((e) => e instanceof HTMLElement);
  const pegs = all('[data-state="peg"]');
  for (let i = 0; i < pegs.length && all('[data-state="target"]').length === 0; i++)
    pegs[(seed + i) % pegs.length]?.click();
  all('[data-state="target"]')[0]?.click();
  if (all('[data-testid="game-over"]').length === 0) return;
  for (const name of ["Play again", "Coach"])
    all("button")
      .find((button) => button.textContent === name)
      ?.click();
}

/**
 * Opens a puzzle, and waits until its pegs are on the board.
 * @param {string} address
 * @returns {Promise<number>} milliseconds
 */
function timePuzzle(address) {
  return new Promise((resolve) => {
    const began = performance.now();
    const observer = new MutationObserver(() => {
      if (!document.querySelector('[data-card="puzzle"]')) return;
      observer.disconnect();
      resolve(performance.now() - began);
    });
    observer.observe(document.body, { subtree: true, attributeFilter: ["data-card"] });
    location.hash = address;
  });
}

/**
 * @param {number[]} times
 * @returns {string}
 */
function latencies(times) {
  const sorted = [...times].sort((a, b) => a - b);
  const [median, most, slowest] = [0.5, 0.99, 1].map((q) => sorted[Math.ceil(q * times.length) - 1]?.toFixed(0));
  return `median ${median} ms, 99% within ${most} ms, slowest ${slowest} ms`;
}

console.log("The site's targets: a first hint in 1000 ms, or 4000 when slowed; later hints 99% within 200 ms;");
console.log("an engine of 1.3 MB compressed, and 160 MB in use.");
const browser = await chromium.launch(config.use?.launchOptions);
for (const [name, start] of Object.entries({ server: startServer, site: startStatic })) {
  const host = await start();
  console.log(`${name}:`);
  for (const slowness of name === "site" ? [1, 4] : [1]) await reportFirstHints(host.url, slowness);
  const page = await browser.newPage({ reducedMotion: "reduce" });
  await page.goto(host.url);
  const began = Date.now();
  await page.evaluate(timeHint);
  await page.locator("[data-warm]").waitFor();
  const warm = Date.now() - began;
  const hints = [];
  for (let i = 0, seed = Number(process.env.SEED) || 1; i < 400; i++) {
    seed = (seed * 48271) % 2147483647;
    await page.evaluate(playOn, seed);
    hints.push(await page.evaluate(timeHint));
  }
  console.log(`  warm after ${warm} ms`);
  for (const lost of [false, true]) {
    const times = hints.flatMap((hint) => (hint.lost === lost ? [hint.settled] : []));
    console.log(`  ${times.length} later hints ${lost ? "in lost games" : "with a plan"}: ${latencies(times)}`);
  }
  const puzzles = [];
  for (let seed = 0; seed < 400; seed++) {
    const grade = ["easy", "medium", "hard", "expert"][seed % 4];
    puzzles.push(await page.evaluate(timePuzzle, `#/puzzle2/${grade}/${seed}`));
  }
  console.log(`  ${puzzles.length} puzzles of every grade: ${latencies(puzzles)}`);
  for (const worker of page.workers()) {
    console.log(`  engine memory ${((await worker.evaluate("go.mem.buffer.byteLength")) / 1e6).toFixed(0)} MB`);
  }
  await page.close();
  await host.stop();
}
await browser.close();
// Neither known saving would bring the engine to its target. Leaving out all boards of more than 64 holes would save
// 0.3 MB. xz would save 0.9 MB, but a browser has no decoder for it, and one of ours would add 0.3 s to every start.
const release = readdirSync("site").find((name) => name.startsWith("release-"));
console.log(`engine size ${(statSync(`site/${release}/engine.bin`).size / 1e6).toFixed(2)} MB compressed`);
