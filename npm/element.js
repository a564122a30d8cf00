/** Importing this defines <peg-solitaire>. Its hints have a worker of their own, so no long search holds them up. */

import { defineElement } from "../web/js/embed/element.js";
import { workerFrom } from "../web/js/embed/thread.js";

defineElement(({ inWorker }) => inWorker(async () => workerFrom((await import("./engine.js")).default)));
