// Every language has every message, with its arguments and plural forms, and the sources use just those messages.
import assert from "node:assert/strict";
import { test } from "node:test";
import { LANGUAGES } from "../js/game/language.js";
import { argumentsOf, codeOf, messagesOf } from "./catalogue.js";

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
    const wanted = codes.flatMap((code) => (isPlural(code) ? [...forms.keys()].map((form) => `${code}_${form}`) : code));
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
