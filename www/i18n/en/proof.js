// The proof's words in English.

/** @import { Facts } from "../../page/proof/stages.js" */

import { cell, number, power, square, unbroken } from "../numbers.js";

/** @typedef {{ title: string, text: (facts: Facts) => string[] }} Stage */

export default {
  back: "Back",
  next: "Next",
  watch: "Watch it run",
  hint: "Move the defect at any point, and the argument follows it.",
  /** @type {(corner: string) => string} */
  baseCase: (corner) => `Hole in the ${corner} cell`,
  keys: [
    ["→ PageDown Space", "Next stage"],
    ["← PageUp", "Previous stage"],
    ["Home End", "First or last stage"],
    ["Shift+arrows", "Move the defect"],
  ],
  /** @type {Record<import("../../page/proof/stages.js").Stage, Stage>} */
  stages: {
    claim: {
      title: "The claim",
      text: ({ root }) => [
        "Take a square board whose side is a power of two, and remove any one cell. L-shaped tiles can always cover the rest, with no gap and no overlap.",
        `Here the board is ${square(root.size)} and the missing cell, the defect, is ${cell(root.hole)}. We will prove it by induction on the size.`,
      ],
    },
    base: {
      title: "The smallest case",
      text: ({ base }) => [
        "A 2×2 board can have its hole in only four places. In each, the three cells that remain are exactly one tile.",
        `The 2×2 square around our defect has its hole at the ${base.quadrant.replace("-", " ")}.`,
      ],
    },
    split: {
      title: "Split the board",
      text: ({ root }) => [
        `Suppose that we can already tile any ${square(root.size / 2)} board with one hole. Cut ours into four quadrants of that size.`,
        `The ${root.quadrant} quadrant holds the defect, so it is such a board. The other three have no hole, so the assumption says nothing about them yet.`,
      ],
    },
    centre: {
      title: "One tile makes three holes",
      text: ({ root }) => [
        `Those three quadrants meet at the centre, where their corner cells ${root.cells.map(cell).join(", ")} form an L.`,
        "Lay a tile there. It takes one cell from each, and a cell that is already covered is as good as a hole.",
      ],
    },
    copies: {
      title: "Four smaller copies",
      text: ({ root }) => [
        `Now there are four ${square(root.size / 2)} boards, each with exactly one hole: the defect in one, and a cell of the centre tile in the others.`,
        "Each is the problem that we began with, at half the size.",
      ],
    },
    induction: {
      title: "So the whole board is tiled",
      text: ({ root }) => [
        `By assumption each of the four can be tiled. With the centre tile, they cover the ${square(root.size)} board.`,
        "2×2 works, so 4×4 works, so 8×8 works, and so on for ever. Read from large to small, the same argument is a recursive algorithm.",
      ],
    },
    count: {
      title: "Count the tiles",
      text: ({ k, tiles, quarter }) => [
        `A board takes its centre tile and four times what a quadrant takes: ${unbroken(`4 × ${number(quarter)} + 1 = ${number(tiles)}`)}.`,
        `The area agrees: ${unbroken(`(${power(4, k)} − 1)/3 = ${number(tiles)}`)}. Each tile costs constant work, so on an n×n board the time is ${unbroken("T(n) = 4T(n/2) + O(1) = O(n²)")}.`,
      ],
    },
  },
};
