// The link, the tag and the frame for a view. The last two must still work once the post is published.

import { hashOf } from "../address.js";
import { frameHeights } from "./heights.js";

/** A disk, this computer, a bare name, or an address or a name that only a private network has. */
const PRIVATE_HOST =
  /^([^.]*|(0|10|127|169\.254|172\.(1[6-9]|2\d|3[01])|192\.168)(\.\d+)+|.*\.(local|localhost|lan|internal|test))$/;

/** The DOM does the escaping. @param {string} name @param {Record<string, string>} attributes */
function markup(name, attributes) {
  const element = document.implementation.createHTMLDocument().createElement(name);
  for (const [key, value] of Object.entries(attributes))
    element.setAttribute(key, value === "true" ? "" : value);
  return element.outerHTML.replaceAll('=""', "");
}

export const isLocal = () => PRIVATE_HOST.test(location.hostname);

/** @param {Record<string, string>} link */
export const linkTo = (link) => new URL(hashOf(link), location.href).href;

/** @param {Record<string, string>} attributes */
export const tagFor = (attributes) =>
  `${markup("script", { src: "tromino.js" })}\n${markup("tromino-tiling", attributes)}`;

/** @param {Record<string, string>} link @param {string} title */
export function frameFor(link, title) {
  const { wide, narrow, turn } = frameHeights(link);
  const taller = narrow > wide ? `;height:clamp(${wide}px,(${turn}px - 100vw)*999,${narrow}px)` : "";
  return markup("iframe", {
    src: isLocal() ? `offline.html${hashOf(link)}` : linkTo(link),
    title,
    width: "100%",
    height: String(wide),
    allow: "fullscreen; clipboard-write",
    style: `border:0${taller}`,
  });
}
