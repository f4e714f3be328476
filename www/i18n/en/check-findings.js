// The checker's findings in English: one entry for each kind that the engine can report.

/** @import { CauseKinds, FaultKinds, InputErrorKinds, NoteKinds, OutOfRange, ReasonKinds } from "#tools" */

import { cell, number } from "../numbers.js";

/**
 * @template Kinds
 * @template [Said=string]
 * @template [More=unknown]
 * @typedef {{ [Kind in keyof Kinds]: (finding: Kinds[Kind] & More) => Said }} Table
 */

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {OutOfRange} range */
const outOfRange = ({ name, value, max }) =>
  `In the judge’s input, ${{ k: "k", row: "the row", col: "the column" }[name]} must be from 1 to ${max}, not ${value}.`;

export default {
  /** @type {Table<FaultKinds>} */
  faults: {
    "wrong-layout": ({ format, expected }) =>
      `${format.toUpperCase()} asks for ${expected === "grid" ? "a grid, not a list of tiles" : "a list of tiles, not a grid"}`,
    "wrong-size": ({ rows, cols, side }) => `The grid is ${rows}×${cols}, not ${side}×${side}`,
    "wrong-count": ({ found, expected, layout }) =>
      `${counted(found, layout === "grid" ? "cell" : "tile")} where the board has ${number(expected)}`,
    "covered-defect": () => "A tile covers the defect",
    "shared-with-defect": ({ label }) => `The defect’s label ${label} is on three more cells`,
    "off-board": ({ x, y, shape }) => `The tile “${x} ${y} ${shape}” is not all on the board`,
    "unknown-shape": ({ shape }) => `The shape is ${shape}, not 1, 2, 3 or 4`,
    overlap: ({ otherLine }) => `Overlaps the tile on line ${otherLine}`,
    "not-an-l": ({ label, count }) => `Label ${label} is on ${counted(count, "cell")}, not on one L`,
    uncovered: ({ count }) => `${counted(count, "cell")} left uncovered`,
    "not-recursive": () =>
      "P1911 has no special judge, so only the recursive tiling is right; it has a tile here that this one lacks",
    "wrong-number": ({ label, expected }) =>
      `P1911 numbers tiles row by row, with 0 on the defect, so ${label} should be ${expected}`,
  },

  /** A name, and what to do about it. @type {Table<CauseKinds, [string, string]>} */
  causes: {
    "row-and-column-swapped": () => [
      "row and column are swapped",
      "x is the row and y is the column, and x comes first. Look at where you read the defect and where you print.",
    ],
    "counted-from-zero": () => [
      "something counts from 0",
      "In the input and in the output, rows, columns and shapes all count from 1.",
    ],
    "counter-passed-by-value": () => [
      "the tile counter is passed by value",
      "Each call advances its own copy, so calls reuse numbers. Share one counter: a global, or a reference.",
    ],
    "counter-read-after-recursion": () => [
      "the tile counter is read again after a recursive call",
      "By then the call has moved it on. Keep this call’s number in a local variable first.",
    ],
    "one-quadrant-recursed": () => [
      "only one quadrant is recursed into",
      "Once the centre tile is laid, all four quadrants have a hole, and each needs its own call.",
    ],
    "missing-offset": () => [
      "a quadrant’s offset is missing",
      "A square’s middle and its far quadrants are at top + half and left + half. One of your calls leaves out a term.",
    ],
    "quadrant-test-off-by-one": ({ rows, columns }) => [
      `the quadrant test is off by one for ${rows && columns ? "rows and columns" : rows ? "rows" : "columns"}`,
      "A hole next to the middle is taken to be on the other side. Check < against <=: the second half starts at top + half and left + half.",
    ],
    "shapes-mixed-up": () => [
      "the shapes are mixed up",
      "Shapes 1 to 4 lack the top-left, top-right, bottom-left and bottom-right cell.",
    ],
    "three-lines-per-tile": () => [
      "each tile is printed on three lines",
      "Print one line for a tile: its corner cell, then its shape.",
    ],
    "first-tile-like-defect": () => [
      "the first tile has the defect’s number",
      "Advance the counter before using it, or start it at 1.",
    ],
    "cut-short": () => [
      "the output is cut short",
      "It is right as far as it goes. Look for a crash, a loop that ends early, an unflushed buffer, or a copy that missed the end.",
    ],
  },

  /** @type {Table<NoteKinds>} */
  notes: {
    "other-text": ({ line }) =>
      `Text that is not part of the answer, first on line ${line}, was passed over. A judge would not do that, so submit without prompts.`,
    "last-printout": ({ line }) =>
      `The board is printed more than once. The one at line ${line} was checked.`,
    packed: ({ width }) => `The values touch, and were read as columns ${width} wide. A judge needs spaces.`,
    reflowed: () => "The lines do not break where the rows end. A judge may mind.",
    "echo-differs": ({ echoed }) =>
      `The input above the answer puts the defect at ${cell(echoed)}. Enter it as the judge’s input to check against it.`,
  },

  /** @type {Table<ReasonKinds, string, { limits: { k: number, bytes: number } }>} */
  reasons: {
    "no-answer": () =>
      "There is no grid and no list of tiles in it. Did the program stop before it printed one?",
    "too-large": ({ limits }) =>
      `It is too large: the checker takes up to k = ${limits.k} and ${limits.bytes / 2 ** 20} MiB.`,
    "bad-hint": outOfRange,
    "not-text": ({ line }) =>
      `Line ${line} has a NUL byte. Save the output as UTF-8 text, or as UTF-16 with a byte-order mark.`,
    ragged: ({ line, found, expected }) =>
      `Line ${line} has ${counted(found, "value")} where the other rows have ${expected}. Print every value, with a space between each two.`,
    "not-a-board": ({ line, rows, cols }) =>
      `The table at line ${line} is ${rows} by ${cols}, which is neither a 2ᵏ×2ᵏ grid nor a list of “x y c” lines.`,
    "not-a-number": ({ line, text }) =>
      `Line ${line} has “${text}” where a tile’s row, column or shape should be.`,
    "damaged-tile": ({ line }) =>
      `Line ${line} should be a tile, but lacks a number for its row, column or shape.`,
    "cells-of-tiles": ({ line }) =>
      `Line ${line} lists a tile’s three cells. Print “x y c” for each tile, its corner cell and its shape, or print the grid.`,
    elided: ({ line }) =>
      `Line ${line} has “...” in place of some values. Print the whole array, as with print(a.tolist()).`,
    "two-answers": ({ line, other }) =>
      `One grid starts at line ${line} and another at line ${other}. Check one at a time.`,
  },

  /** @type {Table<InputErrorKinds>} */
  inputErrors: {
    "not-three-numbers": () =>
      "The judge’s input is three whole numbers: k, then the defect’s row and column, as in “3 3 3”.",
    "out-of-range": outOfRange,
  },
};
