/** This is bundled into the static site's embed.js. */

import { defineElement } from "./element.js";
import { workerFrom } from "./thread.js";

/** @returns {Worker} the page's own, from the release's folder, whose name the build fills in */
function startWorker() {
  const script = new URL("RELEASE/worker.js", import.meta.url);
  if (script.origin === location.origin) return new Worker(script);
  return workerFrom(`self.pegsolAddress = ${JSON.stringify(script)}; importScripts(self.pegsolAddress);`);
}

defineElement(({ inWorker }) => inWorker(startWorker));
