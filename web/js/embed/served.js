/** This is embed.js as pegsol serve has it. The server answers no requests from other sites. */

import { defineElement } from "./element.js";

const routes = new URL("../../api/v1/", import.meta.url);
defineElement(routes.origin === location.origin ? ({ overHTTP }) => overHTTP(routes.href) : undefined);
