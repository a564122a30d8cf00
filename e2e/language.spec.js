// The page in other languages, and its printed sheets.
import { gzipSync } from "node:zlib";
import { messagesOf } from "../web/test/catalogue.js";
import { expect, Player, test } from "./fixtures.js";
import { startStatic } from "./hosts.js";

// Hindi has the longest words in bytes.
test.describe("in Hindi", () => {
  test.use({ locale: "hi-IN" });

  test("the first page loads one language, and is at most 50 KB gzipped @site", async ({ page }) => {
    const responses = [];
    page.on("response", (response) => responses.push(response));
    await page.goto("./", { waitUntil: "networkidle" });
    await expect(page.locator("h1")).toHaveText(messagesOf("hi")["page.title"]);
    await expect(page.locator("#how")).toHaveText(messagesOf("hi")["article.how"]);
    await expect(page.locator("html")).toHaveAttribute("lang", "hi");
    const words = responses.map((response) => response.url().match(/words\/(.*)/)?.[1]).filter(Boolean);
    expect(words).toEqual(["hi/first.json"]);
    // The site starts its engine in the background, once the board has been drawn.
    const first = responses.filter((response) => !/engine|worker|wasm_exec|transport/.test(response.url()));
    const bodies = await Promise.all(first.map((response) => response.body()));
    expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThan(50_000);
  });
});

test.describe("in Arabic", () => {
  test.use({ locale: "ar-EG" });
  const arabic = messagesOf("ar");

  test("the layout turns, and the board and its keys do not", async ({ player, page }) => {
    const leftOf = async (locator) => (await locator.boundingBox()).x;
    await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
    expect(await leftOf(player.button(arabic["play.more"]))).toBeLessThan(await leftOf(page.locator("h1")));
    expect(await leftOf(player.hole("a4"))).toBeLessThan(await leftOf(player.hole("g4")));
    await player.hole("b4").focus();
    for (const key of ["Enter", "ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    expect(await player.holesIn("empty")).toEqual(["b4", "c4"]);
    await player.checkAccessible();
  });

  test("the static site speaks it offline after one visit", async ({ page, hasTouch }) => {
    const host = await startStatic();
    await page.goto(host.url);
    const isKept = async () => {
      const script = document.querySelector('script[type="module"]').src;
      return Boolean(
        navigator.serviceWorker.controller && (await caches.match(new URL("../words/ar/more.json", script))),
      );
    };
    await expect.poll(() => page.evaluate(isKept)).toBe(true);
    host.stop();
    await page.reload();
    const player = new Player(page, hasTouch);
    await player.press(arabic["play.coach"]);
    await player.press(arabic["coach.canIWin"]);
    await expect(player.card).toContainText(arabic["hint.yes"]);
  });
});

test("the sheets are printed in place of the page @site", async ({ player, page }) => {
  await player.choose("Print puzzles");
  await player.press("Make the sheets");
  await expect(player.dialog).toContainText("12 puzzles are ready");
  const sheets = page.locator("#book");
  await expect(sheets).toBeHidden();
  await page.emulateMedia({ media: "print" });
  await expect(sheets.locator("svg").nth(12)).toBeVisible();
  // The page's own styles must not empty the pegs, or blacken their names.
  await expect(sheets.locator('circle[fill="#000000"]').last()).toHaveCSS("fill", "rgb(0, 0, 0)");
  await expect(sheets.locator('text[fill="#ffffff"]').last()).toHaveCSS("fill", "rgb(255, 255, 255)");
  for (const part of [page.locator("#board"), player.dialog]) await expect(part).toBeHidden();
  await page.emulateMedia({ media: "screen" });
  await player.press("Close");
  await expect(sheets.locator("svg")).toHaveCount(0);
});
