// The link, the tag and the frame for a view, built from where the page is really served.

import { hashOf } from "../address.js";

/** The DOM does the escaping. @param {string} name @param {Record<string, string>} attributes */
function markup(name, attributes) {
  const element = document.implementation.createHTMLDocument().createElement(name);
  for (const [key, value] of Object.entries(attributes))
    element.setAttribute(key, value === "true" ? "" : value);
  return element.outerHTML.replaceAll('=""', "");
}

const isOnDisk = () => location.protocol === "file:";

export const isLocal = () => isOnDisk() || ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/** @param {Record<string, string>} link */
export const linkTo = (link) => new URL(hashOf(link), location.href).href;

/** A page on disk, or the one-file page, may have no script beside it for a post to load.
 * @param {Record<string, string>} attributes */
export function tagFor(attributes) {
  const src =
    isOnDisk() || window.trominoDownloads?.standalone
      ? "tromino.js"
      : new URL("tromino.js", location.href).href;
  return `${markup("script", { src })}\n${markup("tromino-tiling", attributes)}`;
}

/** @param {Record<string, string>} link @param {string} title */
export const frameFor = (link, title) =>
  markup("iframe", {
    src: linkTo(link),
    title,
    width: "100%",
    height: "560",
    allow: "fullscreen; clipboard-write",
    style: "border:0",
  });
