// Texts to begin from: a starter with the recursion left to write, and the lesson's own listings.
//
// Each line of a starter begins with a tag and a bar. `l` is only for a list and `g` only for a grid, which
// is printed plain (`p`) or numbered row by row (`n`). `$name` is filled in from the language.

/** @import { Format } from "#tools" */
/** @import { App } from "../app.js" */
/** @import { Language } from "./program.js" */

import { ORDERS } from "#names";
import { WORDS } from "../../i18n/index.js";
import { listing } from "../../lesson/listing.js";
import c from "./starters/c.txt";
import cpp from "./starters/cpp.txt";
import python from "./starters/python.txt";
import { wordsOf } from "./words.js";

/** @type {Record<Format, string>} */
const TAGS = { p1228: "l", p1911: "gn", b2163: "gp" };

/** @param {App} app @param {string} name "starter", or an order @param {Language} language @param {Format} [format] */
export function exampleText(app, name, language, format) {
  const order = ORDERS.find((known) => known === name);
  if (order) {
    const settings = {
      ...app.player.settings,
      order,
      code: language === "python" ? language : /** @type {const} */ ("cpp"),
    };
    return listing(settings, WORDS[app.lang])
      .map(({ text }) => `${text}\n`)
      .join("");
  }
  /** @type {Record<string, string>} */
  const comments = wordsOf(app).starter;
  return { c, cpp, python }[language]
    .split(/\r?\n/)
    .map((line) => line.split(/\|(.*)/))
    .filter(([tag]) => TAGS[format ?? "b2163"].includes(tag))
    .map(([, text = ""]) => text.replace(/\$(\w+)/, (_, blank) => comments[blank]))
    .join("\n");
}

/** The language that a whole program is plainly in, if it is. @param {string} text @returns {Language | undefined} */
export function languageOfText(text) {
  if (/^\s*#\s*include\s*<(bits\/|\w+>)|^\s*using namespace/m.test(text)) return "cpp";
  if (/^\s*#\s*include/m.test(text)) return "c";
  if (/^\s*def \w+\(/m.test(text)) return "python";
}
