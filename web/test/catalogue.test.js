// Every language has every message, with its arguments and plural forms, and the sources use just those messages.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { LANGUAGES } from "../js/game/language.js";
import { argumentsOf, codeOf, messagesOf } from "./catalogue.js";
import { ask } from "./engine.js";

const english = messagesOf("en");
const codes = [...new Set(Object.keys(english).map(codeOf))];
const isPlural = (code) => !(code in english);

// Returns each plural form that a whole number of the game can take, with those numbers. "other" is always there.
function formsOf(tag) {
  const rules = new Intl.PluralRules(tag);
  const forms = new Map([["other", []]]);
  for (let count = 0; count <= 1000; count++) {
    forms.set(rules.select(count), [...(forms.get(rules.select(count)) ?? []), count]);
  }
  return forms;
}

for (const tag of Object.keys(LANGUAGES)) {
  const messages = messagesOf(tag);
  const forms = formsOf(tag);

  test(`${tag} has every message in each plural form, and no other`, () => {
    const wanted = codes.flatMap((code) =>
      isPlural(code) ? [...forms.keys()].map((form) => `${code}_${form}`) : code,
    );
    const missing = wanted.filter((key) => !messages[key]?.trim());
    const extra = Object.keys(messages).filter((key) => !wanted.includes(key));
    assert.deepEqual({ missing, extra }, { missing: [], extra: [] });
  });

  test(`${tag} has the arguments that English has`, () => {
    const faults = Object.entries(messages).filter(([key, message]) => {
      const code = codeOf(key);
      const wanted = new Set(argumentsOf(english[code] ?? english[`${code}_other`] ?? ""));
      const given = new Set(argumentsOf(message));
      // A form that serves one number alone may spell it out.
      if (key !== code && forms.get(key.slice(code.length + 1))?.length === 1) given.add("count");
      const hasStrayBrace = /[{}]/.test(message.replace(/\{\{\w+\}\}/g, ""));
      return hasStrayBrace || String([...given].sort()) !== String([...wanted].sort());
    });
    assert.deepEqual(faults, []);
  });

  if (tag === "en") continue;
  test(`${tag} leaves no sentence in English`, () => {
    const isSentence = (message) => message.replace(/\{\{\w+\}\}/g, "").match(/[a-z]{2,}/gi)?.length > 2;
    const left = Object.keys(messages).filter((key) => messages[key] === english[key] && isSentence(english[key]));
    assert.deepEqual(left, []);
  });
}

// Returns the text of every script of the page and every Go file, apart from the tests.
function readSources() {
  const filesUnder = (folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`);
  const folders = ["web/js", "internal", "notation", "puzzle", "render", "solve"];
  const files = [...readdirSync("."), ...folders.flatMap(filesUnder)].filter((name) => /\.(js|go)$/.test(name));
  const read = (name) => readFileSync(name, "utf8");
  // The page's markup writes its codes in square brackets.
  const markup = read("web/index.html").replace(/[[\]]/g, '"');
  return [markup, ...files.filter((name) => !name.endsWith("_test.go")).map(read)];
}

test("the sources ask for every message, and for no other", () => {
  const sections = [...new Set(codes.map((code) => code.split(".")[0]))].join("|");
  const source = readSources().join("\n");
  // A code is whole, or is a stem that the program goes on to complete.
  const found = [...source.matchAll(new RegExp(`["\`]((?:${sections})\\.[\\w.-]*)(["\`]|\\$\\{|%)`, "g"))];
  const isStem = ([, code, end]) => code.endsWith(".") || !/["`]/.test(end);
  const stems = found.filter(isStem).map(([, code]) => code);
  const whole = found.filter((match) => !isStem(match)).map(([, code]) => code);
  const isFileName = (code) => /\.(js|json|css|html|txt|pdf|go)$/.test(code);
  const unknown = whole.filter((code) => !codes.includes(code) && !isFileName(code));
  // A proof adds ".even" to a code when no colour is the odd one out.
  const isUsed = (code) => whole.includes(code.replace(/\.even$/, "")) || stems.some((stem) => code.startsWith(stem));
  const unused = codes.filter((code) => !isUsed(code));
  assert.deepEqual({ unknown, unused }, { unknown: [], unused: [] });
});

test("the page and the engine have the languages that have files", async () => {
  const tags = Object.keys(LANGUAGES).sort();
  const files = readdirSync("internal/common/catalogue").filter((name) => name.endsWith(".json"));
  assert.deepEqual(files.map((name) => name.replace(".json", "")).sort(), tags);
  const { error } = await ask({ op: "book", lang: "none" });
  assert.deepEqual(error.message.split("use ")[1].split(", ").sort(), tags);
});
