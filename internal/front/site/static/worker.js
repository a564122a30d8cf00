/**
 * Runs the Go engine off the page's thread. A message with an id and a request asks it, and one with
 * only an id cancels. An empty message is a ping, and is sent back. Null goes back if the engine cannot run.
 *
 * The build puts Go's wasm_exec.js and the engine's address in front of this script.
 */

/**
 * @typedef {object} Scope
 * @property {new () => {importObject: WebAssembly.Imports, run(instance: WebAssembly.Instance): Promise<void>}} Go
 * @property {string} pegsolEngine This is the address of the gzipped WebAssembly.
 * @property {string} [pegsolAddress] This is the script's own, if the worker was started from another.
 * @property {(work: () => void) => void} pegsolSoon It calls the engine back once any messages have been let in.
 * @property {(work: () => void) => void} [setImmediate] Node has this.
 * @property {(id: number, request?: string) => void} pegsolAsk
 * @property {(tag: string) => Promise<string>} pegsolWords The engine asks for these when it sets a book.
 * @property {(message: unknown) => void} postMessage
 */

/** @type {Scope} */
const scope = /** @type {any} */ (self);

scope.pegsolWords = async (tag) => (await fetch(`./words/${tag}/more.json`)).text();

/** @returns {Scope["pegsolSoon"]} A browser holds a timer back for some milliseconds, but not a message. */
function byMessage() {
  const { port1, port2 } = new MessageChannel();
  return (work) => {
    port1.onmessage = () => work();
    port2.postMessage(null);
  };
}
// Node would take a thousand messages from one channel before it looked at any other.
scope.pegsolSoon = scope.setImmediate ?? byMessage();

const go = new scope.Go();
const fail = () => scope.postMessage(null);

const ready = (async () => {
  // The engine is gzipped by hand, since not every host compresses WebAssembly.
  const zipped = await fetch(new URL(scope.pegsolEngine, scope.pegsolAddress ?? self.location?.href));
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
