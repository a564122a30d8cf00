// The one card and the dialogs: wholly in view, in one place, and accessible.
import { LANGUAGES } from "../web/js/game/language.js";
import { STRANDING } from "../web/test/games.js";
import { expect, test } from "./fixtures.js";
import { codedScreens, PSEUDO, prepareScreens, translateScreens } from "./screens.js";

test.use({ reducedMotion: "reduce" });
// The tests share one worker, which makes the screens once.
test.describe.configure({ mode: "default" });

const SIZES = [
  { width: 375, height: 553 },
  { width: 390, height: 664 },
  { width: 667, height: 320 },
  { width: 360, height: 640 },
];

// Returns where the parts of the stage lie, and a list of all that is out of view or broken across lines.
function measure() {
  const card = document.querySelector("#card");
  const inside = (a, b) =>
    a.left >= b.left - 1 && a.top >= b.top - 1 && a.right <= b.right + 1 && a.bottom <= b.bottom + 1;
  const box = (element) => element.getBoundingClientRect();
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const faults = [...document.querySelectorAll("#board, #card, header button, .controls button")]
    .filter((part) => !inside(box(part), screen))
    .concat(
      [...card.querySelectorAll("h2, p:not(:empty), button, a, label, input")].filter(
        (e) => !inside(box(e), box(card)),
      ),
    )
    .concat([...card.querySelectorAll(".buttons")].filter((row) => box(row).height > 44))
    .concat([...document.querySelectorAll("h1")].filter((title) => title.scrollHeight > 42))
    .map((element) => element.outerHTML.slice(0, 120));
  const { x, y, width, height } = box(card);
  return { faults, place: [x, y, width, height].map(Math.round), cards: document.querySelectorAll(".card").length };
}

test("every card is in view with the board, in one place, and every kind of screen is accessible", async ({
  player,
  page,
}) => {
  test.slow();
  const screens = await prepareScreens(page);
  const cards = screens.flatMap(({ dialog }, index) => (dialog ? [] : [index]));
  await page.evaluate(`window.measure = ${measure}`);
  // No frame is painted within one call, which saves most of the time.
  const measureAll = (cards) =>
    cards.map((index) => {
      window.drawScreen(index);
      return window.measure();
    });
  for (const size of SIZES) {
    await page.setViewportSize(size);
    const measures = await page.evaluate(measureAll, cards);
    const right = { faults: [], place: measures[0].place, cards: 1 };
    const named = (measureOf) => cards.map((index, i) => [screens[index].words, measureOf(i)]);
    expect(
      named((i) => measures[i]),
      `${size.width}x${size.height}`,
    ).toEqual(named(() => right));
  }
  const kindOf = ({ dialog, card }) => dialog ?? card;
  const kinds = [...new Set(screens.map(kindOf))];
  // There are 24 kinds of card, and 18 dialogs.
  expect(kinds).toHaveLength(42);
  for (const kind of kinds) {
    const index = screens.findIndex((screen) => kindOf(screen) === kind);
    await page.evaluate((index) => window.drawScreen(index), index);
    await test.step(kind, () => player.checkAccessible(screens[index].dialog ? "dialog" : "#stage, #about"));
  }
});

// Returns all that sticks out of the screen or of its own box, and any figures of the header that touch.
function findCrowding(index) {
  window.drawScreen(index);
  const { clientWidth, scrollWidth } = document.documentElement;
  const box = (element) => element.getBoundingClientRect();
  const touch = (a, b) => a.left < b.right + 4 && b.left < a.right + 4 && a.top < b.bottom - 4 && b.top < a.bottom - 4;
  const parts = [...document.querySelectorAll("header > *, .stats :is(dt, dd), #board, .controls button, #card")];
  const groupOf = (part) => part.closest(".stats > div") ?? part;
  const touching = parts.filter((a) => parts.some((b) => groupOf(a) !== groupOf(b) && touch(box(a), box(b))));
  const spilling = [...document.querySelectorAll("dialog[open], #card, button:not(.hole), .button")].filter(
    (part) => part.scrollWidth > part.clientWidth + 1,
  );
  const faults = [...touching, ...spilling].map((element) => element.outerHTML.slice(0, 100));
  return scrollWidth > clientWidth ? [...faults, "the page is too wide"] : faults;
}

test("in each language, and in a stretched one, every card fits at 360x640 and no dialog spills", async ({
  player,
  page,
}) => {
  test.slow();
  await page.setViewportSize({ width: 360, height: 640 });
  const screens = await prepareScreens(player.page);
  await page.evaluate(`window.measure = ${measure}; window.findCrowding = ${findCrowding}`);
  const faults = [];
  for (const tag of [PSEUDO, ...Object.keys(LANGUAGES).slice(1)]) {
    await translateScreens(page, tag);
    const found = await page.evaluate(
      (dialogs) => {
        let usualPlace;
        return dialogs.flatMap((isDialog, index) => {
          const crowding = window.findCrowding(index);
          if (isDialog) return crowding;
          const { faults, place } = window.measure();
          usualPlace ??= String(place);
          const hasMoved = String(place) !== usualPlace;
          return [
            ...crowding,
            ...faults,
            ...(hasMoved ? [`${place}: ${document.querySelector("#card").textContent}`] : []),
          ];
        });
      },
      screens.map(({ dialog }) => Boolean(dialog)),
    );
    faults.push(...new Set(found.map((fault) => `${tag}: ${fault}`)));
  }
  expect(faults).toEqual([]);
});

test("every word on every screen comes from the catalogue", () => {
  const texts = new Set();
  const gather = (node) => {
    if (Array.isArray(node)) node.forEach(gather);
    else if (typeof node === "string") texts.add(node);
    else if (node?.tag)
      gather([node.children, node.props["aria-label"], node.props["aria-valuetext"], node.props.title]);
  };
  for (const { stage, about } of JSON.parse(codedScreens())) gather([stage, about]);
  const withoutCodes = (text) => (text.includes("⟦") ? withoutCodes(text.replace(/⟦[^⟦⟧]*⟧/g, "")) : text);
  const words = [...texts].flatMap((text) => withoutCodes(text).match(/[A-Za-z]{3,}/g) ?? []);
  // The browser writes the dates, and each language has its own name.
  const isOwn = (word) =>
    !/^(Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|January)$/.test(word) && !String(Object.values(LANGUAGES)).includes(word);
  expect(texts.size).toBeGreaterThan(500);
  expect(words.filter(isOwn)).toEqual([]);
});

test("with large text nothing runs together, and no screen is wider than the phone", async ({ player, page }) => {
  test.slow();
  const screens = await prepareScreens(player.page);
  await page.evaluate(`window.findCrowding = ${findCrowding}`);
  for (const [width, percent] of [
    [360, 130],
    [360, 200],
    [320, 200],
  ]) {
    await page.setViewportSize({ width, height: 640 });
    const faults = await page.evaluate(
      ([count, percent]) => {
        document.documentElement.style.fontSize = `${percent}%`;
        return Array.from({ length: count }, (_, index) => window.findCrowding(index));
      },
      [screens.length, percent],
    );
    const named = faults.flatMap((list, index) => list.map((fault) => `${screens[index].words}: ${fault}`));
    expect(named, `${percent}% at ${width} px`).toEqual([]);
  }
});

test("the starts that work are seen to have stars", async ({ player }) => {
  await player.open("#/board/triangle5/board=triangle5&vacate=b3&finish=a1");
  await player.press("Choose start");
  await expect(player.hole("c5")).toHaveCSS("content", '"★"', { pseudo: "after" });
});

test("sliding the review to its end leaves the slider under the finger", async ({ player, page }) => {
  await player.resume(STRANDING);
  await player.press("Review");
  await expect(player.card).toContainText("lost the game");
  const slider = page.getByLabel("Timeline");
  const box = await slider.boundingBox();
  const end = [box.x + box.width - 4, box.y + box.height / 2];
  await page.mouse.click(...end);
  await expect(player.pegs).toHaveText("7");
  await page.touchscreen.tap(...end);
  expect(await slider.boundingBox()).toEqual(box);
  await expect(player.button("Play again")).toHaveCount(0);
});

test("Close stays on one line", async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.choose("Boards and figures");
  expect((await player.button("Close").boundingBox()).height).toBeLessThanOrEqual(44);
});

test("no two jumps share a badge", async ({ player, page }) => {
  await player.resume("b4-d4 c2-c4 a3-c3 d4-b4 d2-d4 c6-c4 c3-c5 a4-c4");
  await player.press("Coach");
  await page.getByLabel("Mark every jump").check();
  const kinds = [];
  for (const jump of ["c5-c3", "c4-c6"]) kinds.push(await page.locator(`[data-jump="${jump}"]`).getAttribute("class"));
  expect(kinds.sort()).toEqual(["keeps", "loses"]);
  const badges = await page.locator(".badge").evaluateAll((all) => all.map((badge) => badge.getBoundingClientRect()));
  for (const [i, a] of badges.entries()) {
    for (const b of badges.slice(0, i)) expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeGreaterThan(a.width);
  }
});
