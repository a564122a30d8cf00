import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LINK, savedGame } from "../web/test/games.js";
import { expect, test } from "./fixtures.js";
import { startStatic } from "./hosts.js";

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("the board plays before the engine has loaded", async ({ player, page, context }) => {
  await context.route(/engine\.bin/, () => {});
  await page.reload();
  await player.play("d2-d4");
  await expect(player.pegs).toHaveText("31");
});

test("without WebAssembly, the coach says so", async ({ player, page }) => {
  await page.addInitScript("delete globalThis.WebAssembly");
  await page.reload();
  await player.press("Coach");
  await player.press("Hint");
  await expect(player.card).toContainText("WebAssembly switched off");
});

test("a slow download is waited for, and is not called a failure", async ({ player, page, context }) => {
  const host = await startStatic();
  const letGo = host.holdBack("engine.bin");
  await context.clock.install();
  await page.goto(host.url);
  await player.press("Coach");
  await player.press("Can I still win?");
  for (let period = 0; period < 12; period++) {
    await page.clock.runFor(5000);
    await page.workers()[0]?.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  }
  await expect(player.card).toContainText("This can take a while");
  letGo();
  await expect(player.card).toContainText("Yes, you can still win.");
  host.stop();
});

test("a question is not held up by two long searches", async ({ page }) => {
  await page.goto("./");
  const order = await page.evaluate(async () => {
    const script = document.querySelector('script[type="module"]').src;
    const worker = new Worker(new URL("../worker.js", script));
    const replies = [];
    const ask = (id, request) =>
      new Promise((resolve) => {
        worker.addEventListener("message", ({ data }) => data.id === id && resolve(replies.push(id)));
        worker.postMessage({ id, request: JSON.stringify(request) });
      });
    for (const id of [1, 2]) ask(id, { op: "solve", board: "triangle12", fewest: true, timeout: 40 });
    // If messages piled up, each of these would wait twice as long as the last.
    for (let id = 3; id < 23; id++) await ask(id, { op: "describe" });
    worker.terminate();
    return replies;
  });
  expect(order).toEqual(Array.from({ length: 20 }, (_, i) => i + 3));
});

test("after one visit it works offline, and can be installed", async ({ player, page }) => {
  const host = await startStatic();
  await page.goto(host.url);
  await controlled(page);
  const session = await page.context().newCDPSession(page);
  const { url, errors, manifest } = await session.send("Page.getAppManifest");
  expect([errors, manifest.startUrl, manifest.scope, manifest.icons.length]).toEqual([[], host.url, host.url, 2]);
  expect([url, manifest.icons[0].url]).toEqual([`${host.url}manifest.json`, `${host.url}icon-192.png`]);
  expect(await (await page.request.get(`${host.url}THIRD-PARTY-NOTICES.txt`)).text()).toContain("golang.org/x/text");
  host.stop();
  await page.goto(`${host.url}index.html#/challenge`);
  await expect(player.card).toContainText("proved by search: 18", { timeout: 60_000 });
});

test("a host that redirects to index.html is good for a second visit", async ({ player, page }) => {
  const host = await startStatic();
  host.redirects = true;
  await page.goto(host.url);
  await controlled(page);
  await player.play("d2-d4");
  host.stop();
  for (const name of ["", "index.html"]) {
    await page.goto(host.url + name);
    await expect(player.pegs).toHaveText("31");
  }
});

test("a hint that cannot be settled gives the best line found, and says that it is not proved", async ({
  player,
  page,
}) => {
  const moves = "d4-d2 f3-d3 f5-f3 d5-f5 d7-d5 b4-d4 c5-e5 e5-e3 a5-c5 f6-f4 f3-f5 c2-c4";
  const key = "board/french/board=french&vacate=d2&finish=any";
  await page.evaluate(([key, text]) => localStorage.setItem(`pegsol:game:${key}`, text), [key, savedGame(moves)]);
  await player.open(`#/${key}`);
  await player.press("Coach");
  await player.press("Hint");
  await expect(player.card).toContainText("Not proved: this is the best line found", { timeout: 60_000 });
  await expect(page.locator('[data-mark="hint"]')).toHaveCount(1);
  await expect(player.card).not.toContainText(/--|pegsol/);
});

test("a problem too large for a browser gets a line that is not proved @long", async ({ player }) => {
  await player.open("#/way-out/board=wiegleb&vacate=e1&finish=e1");
  await expect(player.card).toContainText(/(too large to settle here|Time ran out).*not proved/, { timeout: 60_000 });
  await player.press("Step");
  await expect(player.pegs).toHaveText("43");
});

test("a late answer is dropped, and a worker that shows no sign of life is replaced", async ({ player, page }) => {
  await page.clock.install();
  await player.open("#/board/triangle5");
  const letGo = await player.stallWorker();
  await player.press("Coach");
  await player.press("Hint");
  await expect(player.card).toContainText("Thinking");
  await player.play("a3-a1");
  await expect(player.pegs).toHaveText("13");
  await player.press("Can I still win?");
  await page.clock.runFor(36_000);
  await expect(player.card).toContainText("The coach is away");
  await letGo();
  await expect(player.card).toContainText("Yes, you can still win.");
  await expect(page.locator("[data-mark]")).toHaveCount(0);
});

test("while a link loads, no tap reaches the receiver's own game", async ({ player, page }) => {
  await player.play("d2-d4");
  const taps = [await player.centre("d5"), await player.centre("d3")];
  const letGo = await player.stallWorker();
  await page.goto(`./${LINK}`);
  await expect(player.card).toContainText("Loading");
  await expect(page.locator(".spinner")).toBeVisible();
  for (const point of taps) await page.touchscreen.tap(...point);
  await page.keyboard.press("Control+z");
  await letGo();
  await expect(player.pegs).toHaveText("34");
  await player.follow("Classic game");
  await expect(player.pegs).toHaveText("31");
});

// Makes another release of the site: the same, but for its folder and its title. The host adds to its page.
function nextRelease(folder, name = "release-next") {
  cpSync("site", folder, { recursive: true });
  const old = readdirSync(folder).find((name) => name.startsWith("release-"));
  renameSync(join(folder, old), join(folder, name));
  const page = readFileSync("site/index.html", "utf8").replaceAll(old, name);
  writeFileSync(join(folder, "index.html"), `${page.replace("The game</h2>", "The next release</h2>")}<!-- CDN -->`);
  writeFileSync(join(folder, "sw.js"), readFileSync("site/sw.js", "utf8").replaceAll(old, name));
  return folder;
}

test("an update mixes no files and loses no save", async ({ player, page }, info) => {
  const host = await startStatic();
  await page.goto(host.url);
  await controlled(page);
  await player.play("d2-d4");
  const update = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (!["activated", "redundant"].includes(installing.state)) {
        await new Promise((resolve) => installing.addEventListener("statechange", resolve));
      }
      return installing.state;
    });
  const releases = () =>
    page.evaluate(() => [
      ...new Set(performance.getEntriesByType("resource").map(({ name }) => name.match(/release-\w+/)?.[0])),
    ]);

  host.folder = nextRelease(info.outputPath("half-uploaded"));
  rmSync(join(host.folder, "release-next/engine.bin"));
  expect(await update()).toBe("redundant");
  host.folder = nextRelease(info.outputPath("whole"));
  expect(await update()).toBe("activated");
  // The host goes back to the first release, and then on to two more.
  for (const folder of ["site", nextRelease(info.outputPath("third"), "release-third"), info.outputPath("whole")]) {
    host.folder = folder;
    expect(await update()).toBe("activated");
  }

  // The open page is still the old release, which the host no longer has.
  await player.choose("Boards and figures", "Triangle 5");
  await expect(player.pegs).toHaveText("14");
  await player.press("Coach");
  await player.press("Can I still win?");
  await expect(player.card).toContainText("Yes");
  await player.choose("Classic game");
  expect(await releases()).not.toContain("release-next");
  await page.reload();
  await expect(page.locator("article")).toContainText("The next release");
  await expect(player.pegs).toHaveText("31");
  expect(await releases()).toEqual(["release-next"]);
  host.stop();
});
