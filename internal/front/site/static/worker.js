/**
 * Runs the Go engine off the page's thread. A message with an id and a request asks it, and one with
 * only an id cancels. An empty message is a ping, and is sent back. Null goes back if the engine cannot run.
 */
importScripts("./wasm_exec.js");

/**
 * @typedef {object} Scope
 * @property {new () => {importObject: WebAssembly.Imports, run(instance: WebAssembly.Instance): Promise<void>}} Go
 * @property {(id: number, request?: string) => void} pegsolAsk
 * @property {(tag: string) => Promise<string>} pegsolWords The engine asks for these when it sets a book.
 * @property {(message: unknown) => void} postMessage
 */

/** @type {Scope} */
const scope = /** @type {any} */ (self);

scope.pegsolWords = async (tag) => (await fetch(`./words/${tag}/more.json`)).text();

const go = new scope.Go();
const fail = () => scope.postMessage(null);

const ready = (async () => {
  // The engine is gzipped by hand, since not every host compresses WebAssembly.
  const zipped = await fetch("./engine.bin");
  const code = new Response(zipped.body?.pipeThrough(new DecompressionStream("gzip")), {
    headers: { "Content-Type": "application/wasm" },
  });
  const { instance } = await WebAssembly.instantiateStreaming(code, go.importObject);
  go.run(instance).finally(fail);
})();

addEventListener("message", ({ data }) => {
  if (data.id) ready.then(() => scope.pegsolAsk(data.id, data.request)).catch(fail);
  else scope.postMessage(data);
});
