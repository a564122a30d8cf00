/** Sharing the game on the board: as a link, or as code for another page. */

import { h } from "../../vendor/preact.js";
import { IS_STATIC } from "../coach/pagetransport.js";
import { itemsOf } from "../game/fields.js";
import { t } from "../game/language.js";
import { command, PRIMARY } from "../play/controls.js";
import { shown } from "../play/play.js";
import { copy, statusLine, textBox } from "../view/widgets.js";
import { linkTo } from "./links.js";

/** @import { Game } from "../game/game.js" */
/** @import { Dialog } from "../play/scene.js" */

/**
 * @param {string} name
 * @param {string} value A hole's name may have any character.
 * @returns {string} an attribute of HTML, after a space
 */
function attribute(name, value) {
  return ` ${name}="${value.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`)}"`;
}

/**
 * A game that has ended is one to step through, and any other is one to play on.
 * @param {Game} game
 * @returns {string}
 */
function embedCode(game) {
  const moves = game.at > 0 ? game.spelled : undefined;
  const fields = itemsOf({ ...game.rules.problem, moves }, ":").map(([name, items]) =>
    attribute(name, items.join(" ") || "[]"),
  );
  // A server gives no hints to other sites.
  const forPlay = IS_STATIC ? " hints" : "";
  const script = `<script type="module"${attribute("src", new URL("embed.js", location.href).href)}></script>`;
  return `${script}\n<peg-solitaire${fields.join("")}${moves && game.ended ? " replay" : forPlay}></peg-solitaire>`;
}

/** @type {Dialog} */
export function showShare(state) {
  const [address, code] = [linkTo(shown(state)), embedCode(shown(state))];
  const onFocus = (/** @type {{target: HTMLInputElement}} */ { target }) => target.select();
  const addressBox = h("input", { type: "text", dir: "ltr", readOnly: true, value: address, onFocus });
  const body = [
    h("p", null, h("label", { class: "stack" }, t("share.link"), addressBox)),
    command(t("share.copyLink"), () => copy(address), PRIMARY),
    textBox(t("share.embed"), { readOnly: true, rows: 4, value: code, onFocus }),
    command(t("share.copyEmbed"), () => copy(code)),
    statusLine(state.flash),
  ];
  return { title: t("share.title"), body };
}
