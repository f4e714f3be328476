// Right programs, in styles that differ.

import { readFileSync } from "node:fs";

/**
 * @typedef {object} Solution
 * @property {string} name its file in solutions/
 * @property {"cpp" | "python"} language
 * @property {"grid" | "list"} layout
 * @property {string} template how it takes its input, in the placeholders of `tromino test --input`
 * @property {0 | 1} outputBase what its list counts from; 1 for a grid
 * @property {string} [format] the problem whose judge accepts it
 * @property {string[][]} alike groups of names that are easily typed for each other
 * @property {number} mainLine where the tiling ends, and the reading and printing begin
 * @property {string} source
 */

const PLAIN = "{k} {row} {col}";
const TWO_LINES = "{k}\n{row} {col}";
const SIDE = "{side} {row0} {col0}";
const FROM_ZERO = "{k} {row0} {col0}";

const TABLE = [
  { name: "four_tests.cpp", layout: "grid", template: SIDE, alike: "top left, row col, s size" },
  { name: "four_branches.cpp", layout: "list", template: PLAIN, format: "p1228", alike: "x y, a b, h len" },
  {
    name: "quadrant_loop.cpp",
    layout: "grid",
    template: PLAIN,
    format: "b2163",
    alike: "r0 c0, hr hc, r c, mr mc, i j, half n, id count",
  },
  { name: "floor_class.cpp", layout: "grid", template: FROM_ZERO, alike: "row col, half size, q skip" },
  {
    name: "corners.cpp",
    layout: "list",
    template: PLAIN,
    format: "p1228",
    alike: "xa ya, xb yb, mx my, px py, up lf, x y",
  },
  {
    name: "renumbered.cpp",
    layout: "grid",
    template: PLAIN,
    format: "p1911",
    alike: "x y, hx hy, cx cy, dx dy, d own, i j",
  },
  {
    name: "four_tests.py",
    layout: "grid",
    template: TWO_LINES,
    format: "b2163",
    alike: "top left, row col, s size, t count",
  },
  {
    name: "four_branches.py",
    layout: "list",
    template: TWO_LINES,
    format: "p1228",
    alike: "x y, mx my, px py, h n",
  },
  {
    name: "quadrant_loop.py",
    layout: "grid",
    template: SIDE,
    alike: "top left, down across, r c, half size",
  },
  {
    name: "board_class.py",
    layout: "grid",
    template: "{k}\n{col0}\n{row0}",
    alike: "top left, r c, mr mc, half size, r1 c1, r2 c2, r3 c3",
  },
  { name: "collected.py", layout: "list", template: PLAIN, format: "p1228", alike: "x y, hx hy, cx cy, i j" },
  {
    name: "defect_first.py",
    layout: "list",
    template: FROM_ZERO,
    outputBase: 0,
    alike: "top left, bottom right, row col, mid_row mid_col, hole_row hole_col",
  },
];

const MAIN = /^(int main|def main|if __name__|k = |solve\(\*)/;

/** @returns {Solution[]} */
export function solutions() {
  return TABLE.map(({ name, alike, ...rest }) => {
    const source = readFileSync(new URL(`solutions/${name}`, import.meta.url), "utf8");
    return {
      name,
      language: name.endsWith(".py") ? "python" : "cpp",
      outputBase: 1,
      ...rest,
      alike: alike.split(", ").map((group) => group.split(" ")),
      mainLine: 1 + source.split("\n").findIndex((line) => MAIN.test(line)),
      source,
    };
  });
}
