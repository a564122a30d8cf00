// The two ways to host the page: the real server, and a plain static host.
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
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.url = `http://127.0.0.1:${server.address().port}${base}`;
  host.stop = () => server.close().closeAllConnections();
  return host;
}
