// The catalogue's files, and two languages that only tests speak.
import { readFileSync } from "node:fs";

const FOLDER = new URL("../../internal/common/catalogue/", import.meta.url);
const files = new Map();

export function messagesOf(tag) {
  if (!files.has(tag)) files.set(tag, JSON.parse(readFileSync(new URL(`${tag}.json`, FOLDER), "utf8")));
  return files.get(tag);
}

export function codeOf(key) {
  return key.replace(/_(zero|one|two|few|many|other)$/, "");
}

export function argumentsOf(message) {
  return [...message.matchAll(/\{\{(\w+)\}\}/g)].map(([, name]) => name);
}

function mapEnglish(change) {
  return Object.fromEntries(Object.entries(messagesOf("en")).map(([key, message]) => [key, change(message, key)]));
}

// This is English with each word a third longer, as in the longest of the real languages.
export const STRETCHED = mapEnglish((message) =>
  message.replace(/\{\{\w+\}\}|[A-Za-z]+/g, (word) =>
    word.startsWith("{") ? word : word + "éñö".repeat(9).slice(0, Math.round((word.length + 1) / 3)),
  ),
);

// Here each message is only its code and its arguments. A picture that is drawn so can be put into any language.
export const CODED = mapEnglish((message, key) => {
  const names = new Set([...argumentsOf(message), ...(key === codeOf(key) ? [] : ["count"])]);
  return `⟦${codeOf(key)}${[...names].map((name) => `¦${name}={{${name}}}`).join("")}⟧`;
});

// Puts a coded text into a language, with the function that gives a message.
export function decode(text, t) {
  const decoded = text.replace(/⟦([^⟦⟧]*)⟧/g, (_, inside) => {
    const [code, ...fields] = inside.split("¦");
    const args = Object.fromEntries(fields.map((field) => field.split(/=(.*)/s)));
    return t(code, "count" in args ? { ...args, count: Number(args.count) } : args);
  });
  return decoded === text ? text : decode(decoded, t);
}
