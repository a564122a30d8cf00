/** The page's way to the engine. */

import { inWorker, overHTTP } from "./transport.js";

/** Only the static site has a manifest. */
export const IS_STATIC = Boolean(document.querySelector('link[rel="manifest"]'));

export const pageTransport = IS_STATIC
  ? inWorker(() => new Worker(new URL("../../worker.js", import.meta.url)))
  : overHTTP("api/v1/");
