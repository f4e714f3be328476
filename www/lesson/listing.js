// The algorithm's source in each language, fitted to an order.
//
// Each line of a listing starts with a tag and a bar. `e`, `s`, `p` and `l` mark the lines of the four
// events; `d` is only for defect-first and `o` only for the other orders; `-` is left out of the panel
// but is part of the complete program. `$name` is filled in from the order or the language.

/** @import { Words } from "../i18n/index.js" */
/** @import { Settings } from "../model/settings.js" */

import { visitingOrder } from "../engine.js";
import cpp from "./listings/cpp.txt";
import python from "./listings/python.txt";
import rust from "./listings/rust.txt";

/** @param {Settings} settings @param {Words} t */
export function listing(settings, t) {
  const { code, order } = settings;
  const visits = visitingOrder(settings);
  const names = visits[0].map((quadrant) => Object.values(t.quadrants)[quadrant]);
  const [open, close] = code === "cpp" ? "{}" : "[]";
  /** @type {Record<string, string>} */
  const blanks = {
    ...t.comments,
    visit: visits[0].join(", "),
    firstTwo: names.slice(0, 2).join(t.comma),
    lastTwo: names.slice(2).join(t.comma),
    rest: visits.map((visit) => open + visit.slice(1).join(", ") + close).join(", "),
  };
  const skipped = order === "defect-first" ? "o" : "d";
  return { pseudocode: t.pseudocode, cpp, python, rust }[code]
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => line.split(/\|(.*)/))
    .filter(([tags]) => !tags.includes(skipped))
    .map(([tags, text]) => ({ tags, text: text.replace(/\$(\w+)/g, (_, name) => blanks[name]) }));
}
