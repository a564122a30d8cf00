// Draws the pictures of web/test/screens.js in a browser, which is far quicker than getting to each of them there.
import { execFileSync } from "node:child_process";
import { addMessages, direction, t, useLanguage } from "../web/js/game/language.js";
import { decode, messagesOf, STRETCHED } from "../web/test/catalogue.js";

// This tag is kept for private use. Here it is the stretched language.
export const PSEUDO = "qps";

let text;

// Returns the pictures with their words as codes.
export function codedScreens() {
  const options = { encoding: "utf8", maxBuffer: Infinity, timeout: 120_000 };
  const command = ["--experimental-vm-modules", "--no-warnings", "web/test/screens.js"];
  text ??= execFileSync(process.execPath, command, options);
  return text;
}

// Returns the pictures, and gives the page a function, drawScreen, that draws one in place of its own.
export async function prepareScreens(page) {
  for (const name of ["extras", "coach", "marks", "record"]) await page.addStyleTag({ url: `./${name}.css` });
  await page.evaluate(async (text) => {
    const sheets = [...document.styleSheets].slice(-4);
    const { h, render } = await import("/vendor/preact.js");
    const screens = JSON.parse(text);
    const translate = (value) => (typeof value === "string" ? (window.translations[value] ?? value) : value);
    const revive = (node) => {
      if (Array.isArray(node)) return node.map(revive);
      if (!node?.tag) return translate(node);
      const props = Object.entries(node.props).map(([name, value]) => [name, translate(value)]);
      return h(node.tag, Object.fromEntries(props), revive(node.children));
    };
    window.drawScreen = (index) => {
      const { stage, about, isOther, hasExtras, dialog } = screens[index];
      for (const sheet of sheets) sheet.disabled = !hasExtras;
      document.documentElement.toggleAttribute("data-other-board", isOther);
      render(revive(stage), document.querySelector("#stage"));
      render(revive(about), document.querySelector("#about"));
      document.querySelector("dialog")[dialog ? "showModal" : "close"]();
    };
  }, codedScreens());
  await translateScreens(page, "en");
  return JSON.parse(codedScreens());
}

// Chooses the language in which drawScreen draws.
export async function translateScreens(page, tag) {
  addMessages(tag, tag === PSEUDO ? STRETCHED : messagesOf(tag));
  useLanguage(tag);
  const coded = new Set(
    codedScreens()
      .match(/"[^"]*⟦[^"]*"/g)
      .map(JSON.parse),
  );
  const translations = Object.fromEntries([...coded].map((words) => [words, decode(words, t)]));
  await page.evaluate(
    ([translations, lang, dir]) => {
      window.translations = translations;
      Object.assign(document.documentElement, { lang, dir });
    },
    [translations, tag, direction()],
  );
}
