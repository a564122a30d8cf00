// A short tour of both hosts in Firefox and WebKit, for what may differ from Chromium. make test-browsers runs it.
// With SHOTS set to a folder, it saves a picture of each stop there.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { LINK, LOSS } from "../../web/test/games.js";
import { startBlog, startServer, startStatic } from "../hosts.js";
import { BROWSERS } from "./launch.js";
import { card, hole, Player } from "./player.js";

const HOSTS = { server: startServer, site: startStatic };

// Each of these is a stop's name, its address, its card, and perhaps an answer from the engine to find on it.
const MODES = [
  ["lesson", "#/lesson/three/1", "lesson"],
  ["ladder", "#/ladder/1", "ladder"],
  ["daily", "#/daily", "daily"],
  ["puzzle", "#/puzzle2/easy/1", "puzzle"],
  ["challenge", "#/challenge", "challenge", /proved\D*18/],
  ["board", "#/board/triangle5", "board"],
  ["editor", "#/editor", "editor"],
  ["way-out", "#/way-out/board=english&vacate=d4&finish=d4", "guide", /\b31\b/],
  ["link", LINK, "link"],
];

// Each leg goes on from where the last one ended, and calls stopAt(name) wherever there is something to look at.
async function playClassic(player, stopAt) {
  await player.see(card("prompt"));
  await stopAt("start");
  await player.play("d2-d4");
  await player.seePegs(31);
  await player.press("Undo");
  await player.seePegs(32);
  await player.play("d2-d4");
  await player.drag("d5", "d3");
  await player.seePegs(30);
  await player.reload();
  await player.seePegs(30);
  await player.see(`${hole("d3")}[data-state="peg"]`);
  await stopAt("reloaded");
}

async function askForHint(player, stopAt) {
  await player.press("Coach", "Hint");
  await player.see('[data-mark="hint"]');
  await stopAt("hint");
  await player.press("Coach");
  await player.see(card("prompt"));
}

async function loseAndReview(player, stopAt) {
  // The first two jumps have been played.
  await player.play(LOSS.split(" ").slice(2).join(" "));
  await player.see('[data-testid="game-over"]');
  await stopAt("game-over");
  await player.press("Review");
  await player.see(`${card("review")} .timeline .fatal`);
  await stopAt("review");
  await player.press("Close");
  await player.see(card("result"));
}

async function openMenu(player, stopAt) {
  await player.press("More");
  await player.see("dialog[open]");
  // A colour can be written in many ways, so it is painted to find its opacity.
  const alpha = await player.evaluate(() => {
    const canvas = document.createElement("canvas").getContext("2d");
    canvas.fillStyle = "transparent";
    canvas.fillStyle = getComputedStyle(document.querySelector("dialog")).backgroundColor;
    canvas.fillRect(0, 0, 1, 1);
    return canvas.getImageData(0, 0, 1, 1).data[3];
  });
  assert.equal(alpha, 255, "The dialog's background is not opaque.");
  await stopAt("more");
  await player.press("Lessons");
  await player.see('dialog[open][aria-label="Lessons"]');
  await stopAt("lessons");
  await player.press("Close");
  await player.until("the dialog to leave the history", () => !history.state);
}

async function openModes(player, stopAt, host) {
  for (const [name, address, cardName, words] of MODES) {
    await player.open(host.url + address);
    await player.see(`${card(cardName)}:not(.busy)`, words);
    await stopAt(name);
  }
}

// The element is in a shadow root and on another origin, where only the static site gives hints.
async function visitBlog(player, stopAt, host) {
  const blog = await startBlog(host.url);
  try {
    await player.driver.get(blog.pageWith('<peg-solitaire board="triangle5" hints></peg-solitaire>'));
    const find = async (selector) => {
      const look = (wanted) => document.querySelector("peg-solitaire").shadowRoot?.querySelector(wanted);
      return player.driver.wait(() => player.driver.executeScript(look, selector), 60_000, selector);
    };
    await (await find(hole("a3"))).click();
    await (await find(`${hole("a1")}[data-state="target"]`)).click();
    await find(`${hole("a2")}[data-state="empty"]`);
    if (host.folder) {
      await (await find(".controls > :last-child")).click();
      await find("[data-mark]");
    }
    await stopAt("blog");
  } finally {
    blog.stop();
  }
}

// The host is stopped first, so the page and its engine can only come from the service worker.
async function returnOffline(player, stopAt, host) {
  // The worker need not control this page, since Firefox's driver goes past it when it reloads.
  const isActive = async () => (await navigator.serviceWorker.getRegistration())?.active?.state === "activated";
  await player.until("the service worker", isActive);
  await player.driver.get("about:blank");
  host.stop();
  await player.open(host.url);
  assert.ok(await player.evaluate(() => Boolean(navigator.serviceWorker.controller)));
  await player.seePegs(26);
  await player.press("Review");
  await player.see(`${card("review")} .timeline .fatal`);
  await stopAt("offline");
}

async function saveShot(player, name) {
  if (!process.env.SHOTS) return;
  // An animation that repeats for ever is not waited for.
  await player.until("the animations to end", () =>
    document
      .getAnimations()
      .every(({ playState, effect }) => playState !== "running" || effect.getTiming().iterations === Infinity),
  );
  // WebKit's picture is of the last frame that reached the screen, which is some frames behind the document.
  await player.evaluate(async () => {
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  });
  mkdirSync(process.env.SHOTS, { recursive: true });
  writeFileSync(join(process.env.SHOTS, `${name}.png`), await player.driver.takeScreenshot(), "base64");
}

async function tour(context, browserName, hostName) {
  const host = await HOSTS[hostName]();
  context.after(host.stop);
  // A test's hooks do not run if the process is interrupted.
  process.on("exit", host.stop);
  const player = new Player(await BROWSERS[browserName](context));
  const stopAt = async (name) => {
    await saveShot(player, `${browserName}-${hostName}-${name}`);
    const excess = await player.evaluate(() => {
      const { scrollWidth, clientWidth } = document.documentElement;
      return scrollWidth - clientWidth;
    });
    assert.equal(excess, 0, `At the stop "${name}", the page is ${excess} pixels wider than the window.`);
    assert.equal(await player.errors(), "");
  };

  const legs = [playClassic, askForHint, loseAndReview, openMenu, openModes];
  if (hostName === "site") legs.push(returnOffline);
  // Under WebKit's driver, the page does not open offline once any other site has been visited since. So this is first.
  await visitBlog(player, stopAt, host);
  await player.open(host.url);
  for (const leg of legs) await leg(player, stopAt, host);
}

// The two browsers run side by side, and each takes one host after the other.
describe("the tour", { concurrency: true }, () => {
  for (const browserName of Object.keys(BROWSERS)) {
    describe(browserName, { concurrency: false }, () => {
      for (const hostName of Object.keys(HOSTS)) test(hostName, (context) => tour(context, browserName, hostName));
    });
  }
});
