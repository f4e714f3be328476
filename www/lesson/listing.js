// The algorithm's source in each language, fitted to an order.
//
// Each line of a listing starts with a tag and a bar. `e`, `s`, `p` and `l` mark the lines of the four
// events; `d` is only for defect-first and `o` only for the other orders; `-` is left out of the panel
// but is part of the complete program. `$name` is filled in from the order or the language.
// The lines tagged `*` or `+` make a branch, which is written out for each quadrant as textbooks do;
// within it, a `+` line is written for each of the other three quadrants.

/** @import { Words } from "../i18n/index.js" */
/** @import { Settings } from "../model/settings.js" */

import { QUADRANTS } from "#names";
import { visitingOrder } from "../engine.js";
import cpp from "./listings/cpp.txt";
import python from "./listings/python.txt";
import rust from "./listings/rust.txt";

/** What differs between branches. `r` and `c` are the first row and column past the middle.
 * @param {number} quadrant in reading order @param {Words} t */
function blanksOf(quadrant, t) {
  const [above, top, row] = quadrant < 2 ? ["<", "top", "r - 1"] : [">=", "r", "r"];
  const [before, left, col] = quadrant % 2 === 0 ? ["<", "left", "c - 1"] : [">=", "c", "c"];
  return { above, top, row, before, left, col, name: t.quadrants[QUADRANTS[quadrant]] };
}

/** Each line's tags and text, and the quadrant of the branch that it is in, if any.
 * @param {Settings} settings @param {Words} t */
export function listing(settings, t) {
  const { code, order } = settings;
  const visits = visitingOrder(settings);
  const names = visits[0].map((quadrant) => t.quadrants[QUADRANTS[quadrant]]);
  const shared = {
    ...t.comments,
    firstTwo: names.slice(0, 2).join(t.comma),
    lastTwo: names.slice(2).join(t.comma),
  };
  /** @param {string[]} line @param {number} [branch] @param {number} [about] */
  const fill = ([tags, text], branch, about = 0) => {
    /** @type {Record<string, string>} */
    const blanks = { ...shared, ...blanksOf(about, t) };
    const quadrant = branch === undefined ? undefined : QUADRANTS[branch];
    return { tags, quadrant, text: text.replace(/\$(\w+)/g, (_, name) => blanks[name]) };
  };
  const isDefectFirst = order === "defect-first";
  const lines = { pseudocode: t.pseudocode, cpp, python, rust }[code]
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => line.split(/\|(.*)/))
    .filter(([tags]) => !tags.includes(isDefectFirst ? "o" : "d"));
  const branch = lines.filter(([tags]) => /[*+]/.test(tags));
  const branches = (isDefectFirst ? [0, 1, 2, 3] : visits[0]).flatMap((own) =>
    branch.flatMap((line) =>
      (line[0].includes("+") ? visits[own].slice(1) : [own]).map((about) => fill(line, own, about)),
    ),
  );
  return lines.flatMap((line) => {
    if (line === branch[0]) return branches;
    return branch.includes(line) ? [] : fill(line);
  });
}
