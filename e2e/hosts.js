// The two ways to host the page: the real server, and a plain static host. A blog embeds a board from either.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";

const BINARY = "build/pegsol";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

// The binary has this many milliseconds to answer, or to begin serving.
const PATIENCE = 60_000;

export function ask(request) {
  return JSON.parse(execFileSync(BINARY, ["batch"], { input: JSON.stringify(request), timeout: PATIENCE }));
}

export async function startServer(port = 0) {
  const server = spawn(BINARY, ["serve", "--addr", `127.0.0.1:${port}`, "--no-open"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [line] = await once(server.stdout, "data", { signal: AbortSignal.timeout(PATIENCE) });
  const exited = once(server, "exit");
  const stop = async () => {
    server.kill();
    await exited;
  };
  return { url: String(line).trim(), stop };
}

// Serves a folder under a sub-path. Setting host.folder deploys another, and host.redirects sends "./" to
// "index.html".
export async function startStatic(folder = "site") {
  const base = "/games/pegs/";
  const gates = new Map();
  // This keeps the files of a name waiting, until the function that it returns is called.
  const holdBack = (name) => {
    const gate = new EventTarget();
    gates.set(name, once(gate, "open"));
    return () => gate.dispatchEvent(new Event("open"));
  };
  const host = { folder, holdBack, redirects: false };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    if (host.redirects && pathname === base) return response.writeHead(302, { Location: `${base}index.html` }).end();
    await gates.get(basename(pathname));
    const name = pathname.slice(base.length) || "index.html";
    const body = pathname.startsWith(base) && (await readFile(join(host.folder, name)).catch(() => null));
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    // As GitHub Pages does, this lets any other site load its files.
    response.writeHead(body ? 200 : 404, { "Content-Type": type, "Access-Control-Allow-Origin": "*" });
    response.end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.url = `http://127.0.0.1:${server.address().port}${base}`;
  host.stop = () => server.close().closeAllConnections();
  return host;
}

// Serves somebody else's page from another origin. blog.pageWith(body) returns the address of a page with that body.
export async function startBlog(embedFrom) {
  const server = createServer((request, response) => {
    const { body, policy } = Object.fromEntries(new URL(request.url, "http://localhost").searchParams);
    response.writeHead(200, { "Content-Type": "text/html", ...(policy && { "Content-Security-Policy": policy }) });
    response.end(`<!doctype html><html lang="en"><meta charset="utf-8"><title>A blog</title>
      <meta name="viewport" content="width=device-width"><script type="module" src="${embedFrom}embed.js"></script>
      <main><h1>A blog</h1>${body}</main>`);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    pageWith: (body, policy = "") =>
      `http://localhost:${server.address().port}/?${new URLSearchParams({ body, policy })}`,
    stop: () => server.close().closeAllConnections(),
  };
}
