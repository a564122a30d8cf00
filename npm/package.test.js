// Installs the tarball that make npm wrote in a project outside the checkout, and uses it there.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { chromium } from "@playwright/test";
import { ask, startStatic } from "../e2e/hosts.js";
import config from "../playwright.config.js";

const project = mkdtempSync(join(tmpdir(), "pegsol-user-"));
after(() => rmSync(project, { recursive: true }));

const write = (name, text) => writeFileSync(join(project, name), text);
const run = (program, ...args) => execFileSync(program, args, { cwd: project, encoding: "utf8", timeout: 240_000 });
// The program must end by itself, and print JSON.
const runNode = (source) => JSON.parse(run("node", "--input-type=module", "--eval", source));

write("package.json", '{ "private": true, "type": "module" }');
const tarball = readdirSync("dist").find((name) => name.endsWith(".tgz"));
run("npm", "install", "--silent", resolve("dist", tarball), "vite@8.4.6");

test("Node proves the 18", () => {
  const [solved, verified] = runNode(`
    import { solve, verify } from "pegsol";
    import "pegsol/element";
    const solved = await solve({ fewest: true });
    console.log(JSON.stringify([solved, await verify({ moves: solved.moves })]));`);
  assert.deepEqual([solved.move_count, solved.lower_bound, solved.optimal, verified.solved], [18, 18, true, true]);
});

test("every op of batch is a function that gives the same reply", () => {
  const ops = ask({ op: "none" }).error.message.split("use ")[1].split(", ");
  const triangle = { board: "triangle4" };
  const requests = {
    book: { rungs: "1-2", lang: "ru" },
    ladder: { rung: 3 },
    puzzle: { seed: 1, difficulty: "easy" },
    render: { ...triangle, moves: "a4-a2", lang: "de", title: "Größe" },
    symbols: { diagram: "oo." },
    verify: { moves: "d4-d2" },
  };
  const asked = ops.map((op) => [op, requests[op] ?? triangle]);
  const replies = runNode(`
    import * as pegsol from "pegsol";
    console.log(JSON.stringify(await Promise.all(${JSON.stringify(asked)}.map(([op, request]) => pegsol[op](request)))));`);
  for (const [i, [op, request]] of asked.entries()) assert.deepEqual(replies[i], ask({ ...request, op }), op);
});

test("a search can be cancelled or closed, a refusal is thrown, and the engine goes on", () => {
  const outcomes = runNode(`
    import { ask, close, describe, PegsolError, render, solve } from "pegsol";
    const endless = { board: "triangle12", fewest: true, timeout: 3600 };
    const outcomes = [];
    const note = (promise) => promise.then(({ limit }) => limit ?? "reply", (error) => error.code ?? error.name);
    await describe();
    const controller = new AbortController();
    const search = solve(endless, { signal: controller.signal }).catch((reason) => reason);
    outcomes.push(await note(describe()));
    controller.abort("enough");
    outcomes.push(await search);
    outcomes.push(await solve(endless, { signal: AbortSignal.abort("already") }).catch((reason) => reason));
    // If the first search were still running, the process would never fall idle.
    for (let used = Infinity; used > 20_000; ) {
      const before = process.cpuUsage();
      await new Promise((resolve) => setTimeout(resolve, 1000));
      used = process.cpuUsage(before).user;
    }
    outcomes.push(await note(render({ format: "png", size: 4096, timeout: 0.2 })));
    outcomes.push(await note(solve({ ...endless, timeout: 0.2 })));
    outcomes.push(await solve({ vacate: ["z9"] }).catch((error) => error instanceof PegsolError && error.code));
    outcomes.push(await note(solve("french")), await note(ask()));
    const closed = solve(endless).catch((error) => error.message);
    close();
    outcomes.push(await closed, await note(describe()));
    console.log(JSON.stringify(outcomes));`);
  const stopped = "The engine stopped before it had answered.";
  assert.deepEqual(outcomes, [
    "reply",
    "enough",
    "already",
    "time",
    "time",
    "bad_request",
    "TypeError",
    "TypeError",
    stopped,
    "reply",
  ]);
});

test("the types take what is right and refuse what is wrong", () => {
  write(
    "typed.ts",
    `import { ask, solve, type Request } from "pegsol";
    import "pegsol/element";
    const request: Request = { board: "french", vacate: ["c1"], finish: "any" };
    const moves: string[] = (await solve(request)).moves;
    const link: string = (await ask({ op: "link", moves })).link;
    document.querySelector("peg-solitaire")?.addEventListener("jump", ({ detail }) => detail.from + link);
    // @ts-expect-error
    await solve({ vacat: ["c1"] });
    // @ts-expect-error
    (await solve()).link;`,
  );
  const tsc = resolve("node_modules/.bin/tsc");
  assert.equal(run(tsc, "--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "typed.ts"), "");
});

test("a bundler's page shows the element, with a hint, and solves in a worker", async (context) => {
  write(
    "index.html",
    '<peg-solitaire board="triangle5" hints lang="it"></peg-solitaire><script type="module" src="main.js"></script>',
  );
  write("main.js", 'import "pegsol/element"; import { solve } from "pegsol"; window.solve = solve;');
  run("npx", "vite", "build", "--base", "./", "--logLevel", "error");
  const host = await startStatic(join(project, "dist"));
  const browser = await chromium.launch(config.use.launchOptions);
  context.after(() => Promise.all([browser.close(), host.stop()]));
  const page = await browser.newPage();
  await page.goto(host.url);
  await page.locator('[data-hole="a3"]').click();
  await page.locator('[data-hole="a1"][data-state="target"]').click();
  assert.equal(page.workers().length, 0);
  await page.locator(".controls > :last-child").click();
  await page.locator("[data-mark]").first().waitFor();
  const { move_count, optimal } = await page.evaluate(() => window.solve({ board: "triangle5", fewest: true }));
  assert.deepEqual([move_count, optimal], [10, true]);
});
