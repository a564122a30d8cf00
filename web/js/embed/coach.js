/** All that the element needs only together with the engine. It is loaded on demand. */

export { ask } from "../coach/engine.js";
export { advise } from "../coach/hints.js";
export { inWorker, overHTTP, useTransport } from "../coach/transport.js";
