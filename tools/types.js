/** Prints the types of the JavaScript package's requests, from the description of the HTTP API. */

import { readFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";
import { parse } from "yaml";

/** @type {{paths: Record<string, {post: any}>, components: {schemas: Record<string, object>}}} */
const api = parse(readFileSync("internal/front/server/openapi.yaml", "utf8"));
const ops = Object.entries(api.paths).map(([path, { post }]) => ({
  name: path.split("/").pop(),
  summary: post.summary,
  reply: post.responses[200].content["application/json"].schema,
}));

/** These names would hide JavaScript's own. */
const TITLES = new Map([["Error", "Refusal"]]);
const schemas = Object.entries(api.components.schemas).map(([name, schema]) => [
  name,
  { ...schema, title: TITLES.get(name) ?? name },
]);
const replies = {
  title: "Replies",
  type: "object",
  required: ops.map(({ name }) => name),
  properties: Object.fromEntries(ops.map(({ name, reply }) => [name, reply])),
};
// Only the schemas that the root leads to are printed.
const root = {
  properties: { request: { $ref: "#/components/schemas/Request" }, replies },
  components: { schemas: Object.fromEntries(schemas) },
};

console.log('import type { Options } from "./index.js";\n');
console.log(await compile(/** @type {any} */ (root), "Exchange", { additionalProperties: false, bannerComment: "" }));
for (const { name, summary } of ops) {
  console.log(`/** ${summary} */`);
  console.log(`export function ${name}(request?: Request, options?: Options): Promise<Replies["${name}"]>;`);
}
