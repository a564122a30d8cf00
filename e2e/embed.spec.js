// The element <peg-solitaire>, on a page of another origin than the one that it comes from.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { test as base, expect } from "@playwright/test";
import { codeOf, messagesOf } from "../web/test/catalogue.js";
import { jumpsOf, LOSS, WIN } from "../web/test/games.js";
import { Player } from "./fixtures.js";
import { startBlog, startServer, startStatic } from "./hosts.js";

const element = (attributes = "") => `<peg-solitaire ${attributes}></peg-solitaire>`;

const test = base.extend({
  // visit(body) opens a blog's page, and returns what it has fetched from the host so far.
  visit: async ({ page }, use) => {
    const [faults, stops] = [[], []];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /message|Policy/.test(message.text()) && faults.push(message.text()));
    await use(async (body, { start = startStatic, policy } = {}) => {
      const host = await start();
      const blog = await startBlog(host.url);
      const fetched = [];
      stops.push(host.stop, blog.stop);
      page.on(
        "request",
        (request) => request.url().startsWith(host.url) && fetched.push(request.url().slice(host.url.length)),
      );
      await page.addInitScript(() => {
        window.heard = [];
        for (const name of ["jump", "end"])
          addEventListener(name, ({ detail }) => window.heard.push({ name, ...detail }));
      });
      await page.goto(blog.pageWith(body, policy?.(host.url)));
      return fetched;
    });
    for (const stop of stops) await stop();
    expect(faults).toEqual([]);
  },
});

// Returns a player of the board that is so far down the page.
const playerOf = (page, index = 0) => {
  const board = page.locator("peg-solitaire").nth(index);
  const hole = (name) => board.locator(`[data-hole="${name}"]`);
  return {
    board,
    hole,
    pegs: board.getByTestId("pegs"),
    card: board.locator("#card"),
    press: (name) => board.getByRole("button", { name, exact: true }).tap(),
    async play(moves) {
      for (const name of jumpsOf(moves).flat()) await hole(name).tap();
    },
  };
};

test("the interface's two boards play apart, within 25 KB and with no engine, and store nothing", async ({
  page,
  visit,
}) => {
  const fetched = await visit(
    element('board="triangle5" vacate="a1" finish="any" hints') + element('moves="d2-d4 f3-d3" replay'),
  );
  const [triangle, replay] = [playerOf(page, 0), playerOf(page, 1)];
  await triangle.hole("a3").tap();
  await expect(triangle.hole("a1")).toHaveAttribute("data-state", "target");
  await triangle.hole("a1").tap();
  await expect(triangle.pegs).toHaveText("13");
  await replay.play("d6-d4");
  await expect(replay.card).toHaveText("Jump 1 of 2: along the arrow.");
  await replay.press("Play");
  await expect(replay.card).toHaveText("30 pegs left. 2 moves.");
  await expect(triangle.pegs).toHaveText("13");

  const heard = await page.evaluate(() => window.heard);
  expect(heard.map(({ name, from, over, to }) => [name, from, over, to].join(" ").trim())).toEqual([
    "jump a3 a2 a1",
    "jump d2 d3 d4",
    "jump f3 e3 d3",
    "end",
  ]);
  const bytes = fetched.reduce((sum, name) => sum + gzipSync(readFileSync(`site/${name}`)).length, 0);
  expect(bytes).toBeLessThanOrEqual(25_000);
  expect(await page.evaluate(() => [localStorage.length, sessionStorage.length, document.cookie])).toEqual([0, 0, ""]);
  await new Player(page, true).checkAccessible();
});

test("the classic game is won by keys and drags, whatever the page's own styles say", async ({ page, visit }) => {
  const styles = "* { letter-spacing: 9px; line-height: 4; --size: 9px; --glass: red } button { display: none }";
  const given = WIN.replace(" c2-c4-c6-e6-e4-c4 b4-d4", " c2-c4-c6-e6-e4");
  await visit(`<style>${styles}</style><p class="hole board">Text</p>${element(`moves="${given}"`)}`);
  const player = playerOf(page);
  expect((await player.hole("d4").boundingBox()).width).toBeGreaterThan(38);
  await expect(page.locator("main > p")).toHaveCSS("position", "static");
  await new Player(page, true).drag("e4", "c4");
  await player.hole("c4").focus();
  for (const key of ["ArrowLeft", "Enter", "ArrowRight", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await expect(player.board.getByTestId("game-over")).toHaveText("Perfect: 52!1 peg left. 18 moves.");
  const { name, solved, score, moveCount, pegs } = await page.evaluate(() => window.heard.at(-1));
  expect([name, solved, score, moveCount, pegs]).toEqual(["end", true, 52, 18, ["d4"]]);
  await page.keyboard.press("Control+z");
  await expect(player.pegs).toHaveText("2");
  await player.press("Restart");
  await expect(player.pegs).toHaveText("3");
});

test("hints and refusals come from one engine, each in its board's language, under a strict policy", async ({
  page,
  visit,
}) => {
  const markup = "<img src=x onerror=alert(1)>";
  const policy = (host) =>
    `default-src 'none'; script-src ${host} 'wasm-unsafe-eval'; worker-src blob:; connect-src ${host}`;
  const fetched = await visit(
    element('board="triangle5" hints lang="de"') +
      element(`board="${markup}" lang="fr"`) +
      element('moves="d2-d4 d2-d4"') +
      element(`final_sweep="${markup}"`) +
      element('edges="a-b b-c c-d" vacate="b" watch="d" finish="any" lang="ja"') +
      element("replay"),
    { policy },
  );
  const cards = page.locator("#card");
  await expect(cards.nth(1)).toContainText(messagesOf("fr")["embed.refused"]);
  await expect(cards.nth(1)).toContainText(markup);
  await expect(cards.nth(2)).toContainText("Move 2 (d2-d4) is illegal. There is no peg on d2.");
  await expect(cards.nth(3)).toHaveText(`This board cannot be shown. The attribute final_sweep cannot be “${markup}”.`);
  await expect(cards.nth(5)).toContainText("No moves were found.");
  await expect(page.locator("img")).toHaveCount(0);
  await playerOf(page, 4).play("d-b");
  await expect(playerOf(page, 4).pegs).toHaveText("2");
  const german = playerOf(page, 0);
  await german.press(messagesOf("de")["coach.hint"]);
  await expect(german.card).toContainText(messagesOf("de")["hint.askAgain"]);
  await german.press(messagesOf("de")["coach.hint"]);
  await expect(german.board.locator("[data-jump]")).toHaveCount(1);
  expect(page.workers()).toHaveLength(1);
  expect(fetched.filter((name) => name.includes("words-")).length).toBe(3);
});

test("a board follows its attributes, and keeps its game when it is moved or translated", async ({ page, visit }) => {
  await visit(element());
  const player = playerOf(page);
  await player.play(LOSS);
  await player.board.evaluate((board) => {
    document.body.append(board);
    board.lang = "ar";
  });
  await expect(player.card).toContainText(messagesOf("ar")["play.over"]);
  await player.press(messagesOf("ar")["play.undo"]);
  await player.play("d7-d5");
  await expect(player.pegs).toHaveText("26");
  await player.board.evaluate((board) => {
    board.setAttribute("vacate", "a1");
    board.setAttribute("board", "triangle4");
  });
  await expect(player.pegs).toHaveText("9");
  expect(page.workers()).toHaveLength(0);
});

test("a board in a closed shadow root takes clicks and its language, and rewords a broken condition", async ({
  page,
  visit,
}) => {
  await visit('<div lang="fr"></div>');
  const board = await page.evaluateHandle((html) => {
    const root = document.querySelector("main > div").attachShadow({ mode: "closed" });
    root.innerHTML = html;
    return root.firstChild;
  }, element('marked="d3:d4"'));
  const cardText = () => board.evaluate(({ shadowRoot }) => shadowRoot.querySelector("#card").textContent);
  await expect.poll(cardText).toContain(messagesOf("fr")["play.prompt"]);
  for (const name of ["d2", "d4"]) {
    const box = await board.evaluate(
      ({ shadowRoot }, hole) => shadowRoot.querySelector(`[data-hole=${hole}]`).getBoundingClientRect().toJSON(),
      name,
    );
    await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  }
  await expect.poll(cardText).toContain(messagesOf("fr")["play.over"]);
  await board.evaluate((own) => own.setAttribute("lang", "en"));
  await expect.poll(cardText).toBe("Game overPeg A must not be taken.");
});

test("a board fits a phone in any layout, and takes a width", async ({ page, visit }) => {
  const layouts = [
    '<div style="display:flex"><p>@</div>',
    "<table><td>@</table>",
    "<fieldset>@</fieldset>",
    "<a href=/>@</a>",
  ];
  await visit(layouts.map((layout) => layout.replace("@", element())).join("") + element('style="width:200px"'));
  await playerOf(page, 3).play("d2-d4");
  await expect(playerOf(page, 3).pegs).toHaveText("31");
  const widths = await page.locator("#board").evaluateAll((boards) => boards.map((board) => board.offsetWidth));
  expect(widths.map((width) => (width > 300 && width <= 344 ? "wide" : width))).toEqual([
    ...layouts.map(() => "wide"),
    200,
  ]);
});

test("pegsol serve gives other sites the element, but not its engine", async ({ page, visit }) => {
  await visit(element('board="french" hints') + element('board="4x4" vacate="b1"'), { start: startServer });
  await playerOf(page).play("e1-c1");
  await expect(playerOf(page).pegs).toHaveText("35");
  await expect(page.getByRole("button", { name: "Hint" })).toHaveCount(0);
  await expect(playerOf(page, 1).card).toContainText("Load embed.js from the static site.");
});

test("the element has the words for every code that its scripts name", () => {
  const read = (pattern) =>
    readdirSync("site/embed")
      .filter((name) => pattern.test(name))
      .map((name) => readFileSync(`site/embed/${name}`, "utf8"));
  const scripts = [readFileSync("site/embed.js", "utf8"), ...read(/^chunk-/)].join();
  const withCoach = [scripts, ...read(/^coach-(en-)?\w+\.js$/)].join();
  const keys = Object.keys(messagesOf("en"));
  for (const source of [scripts, withCoach]) {
    const stems = [...source.matchAll(/`(\w+\.[\w.]*)\$\{/g)].map(([, stem]) => stem);
    const named = keys.filter(
      (key) => source.includes(`"${codeOf(key)}"`) || stems.some((stem) => key.startsWith(stem)),
    );
    expect(named.length).toBeGreaterThan(60);
    expect(named.filter((key) => !source.includes(`"${key}":"`))).toEqual([]);
  }
});
