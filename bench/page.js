/** Times hints in Chromium, from the press of the button to the mark on the board, and then new puzzles. */
import { readdirSync, statSync } from "node:fs";
import { chromium } from "@playwright/test";
import { startServer, startStatic } from "../e2e/hosts.js";
import config from "../playwright.config.js";

/** @returns {Promise<{time: number, lost: boolean}>} milliseconds, and whether no plan was needed */
function timeHint() {
  return new Promise((resolve) => {
    const began = performance.now();
    const observer = new MutationObserver(() => {
      if (!document.querySelector("[data-mark]")) return;
      observer.disconnect();
      const lost = Boolean(document.querySelector("#card")?.textContent.includes("There is no win"));
      resolve({ time: performance.now() - began, lost });
    });
    observer.observe(document.body, { subtree: true, attributeFilter: ["data-mark"] });
    [...document.querySelectorAll("button")].find((button) => button.textContent === "Hint")?.click();
  });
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

const browser = await chromium.launch(config.use?.launchOptions);
for (const [name, start] of Object.entries({ server: startServer, site: startStatic })) {
  const host = await start();
  const page = await browser.newPage({ reducedMotion: "reduce" });
  await page.goto(host.url);
  const began = Date.now();
  await page.getByRole("button", { name: "Coach" }).click();
  await page.getByRole("button", { name: "Hint" }).waitFor();
  await page.evaluate(timeHint);
  const first = Date.now() - began;
  await page.locator("[data-warm]").waitFor();
  const warm = Date.now() - began;
  const hints = [];
  for (let i = 0, seed = 1; i < 400; i++) {
    seed = (seed * 48271) % 2147483647;
    await page.evaluate(playOn, seed);
    hints.push(await page.evaluate(timeHint));
  }
  console.log(`${name}: first hint ${first} ms after opening the coach, warm after ${warm} ms`);
  for (const lost of [false, true]) {
    const times = hints.flatMap((hint) => (hint.lost === lost ? [hint.time] : []));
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
const release = readdirSync("site").find((name) => name.startsWith("release-"));
console.log(`engine size ${(statSync(`site/${release}/engine.bin`).size / 1e6).toFixed(2)} MB compressed`);
