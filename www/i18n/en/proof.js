// The proof's words in English.

/** @import { Facts } from "../../page/proof/stages.js" */

import { cell, number, power, square, unbroken } from "../numbers.js";

/** `text` is about the board on show, and `general` says the same of every k.
 * @typedef {{ title: string, text: (facts: Facts) => string[], general: (facts: Facts) => string }} StageWords */

export default {
  heading: "Tiling a board with L-shaped tiles: a proof by induction",
  inGeneral: "In general",
  back: "Back",
  next: "Next",
  watch: "Watch it run",
  hint: "Move the defect at any point, and the argument follows it.",
  centredHint: "Here the defect stays next to the centre: choose a quadrant for it.",
  /** @type {(corner: string) => string} */
  baseCase: (corner) => `Hole in the ${corner} cell`,
  keys: [
    ["→ PageDown Space", "Next stage"],
    ["← PageUp", "Previous stage"],
    ["Home End", "First or last stage"],
    ["Shift+arrows", "Move the defect"],
  ],
  /** @type {Record<import("../../page/proof/stages.js").Stage, StageWords>} */
  stages: {
    claim: {
      title: "The claim",
      text: ({ root }) => [
        "Take a square board whose side is a power of two, and remove any one cell. L-shaped tiles can always cover the rest, with no gap and no overlap.",
        `Here the board is ${square(root.size)} and the missing cell, the defect, is ${cell(root.hole)}. We will prove it by induction on the size.`,
      ],
      general: () =>
        `Let P(k) say: a 2ᵏ×2ᵏ board with any one cell removed can be tiled. We prove P(k) for every ${unbroken("k ≥ 1")}.`,
    },
    attempt: {
      title: "A smaller claim gets stuck",
      text: ({ k, root }) => [
        `It looks easier to promise less: only a defect next to the centre. So for this stage ours is at ${cell(root.hole)}. But then we may assume no more of the quadrants: a hole inside their frames.`,
        k > 2
          ? `The ${root.quadrant} quadrant has its hole in a corner, outside its frame, and a tile at the centre cannot reach the frames of the others. Not one is a case of our claim.`
          : "Quadrants this small hide the trouble, as their frames take in every cell. From 8×8 on, the hole falls outside its frame.",
      ],
      general: () =>
        `Let Q(k) be the claim for a defect next to the centre. For ${unbroken("k ≥ 2")}, splitting does not give ${unbroken("Q(k) ⇒ Q(k + 1)")}.`,
    },
    strengthen: {
      title: "A stronger claim is easier",
      text: ({ k, root }) => [
        `So promise more: a defect in any cell, such as our ${cell(root.hole)}. Now we may assume more too${k > 2 ? ", and each frame grows to its whole quadrant" : ", though it shows only from 8×8 on"}. The ${root.quadrant} quadrant is a case of the claim, wherever its hole is.`,
        "The others will be too, once each is given a hole, and now any cell will do. We will choose their corners at the centre.",
      ],
      general: () =>
        `In an induction, the claim is also the assumption. ${unbroken("P(k + 1)")} asks for more than ${unbroken("Q(k + 1)")}, but P(k) gives more to prove it with.`,
    },
    base: {
      title: "The smallest case",
      text: ({ base }) => [
        "A 2×2 board can have its hole in only four places. In each, the three cells that remain are exactly one tile.",
        `The 2×2 square around our defect has its hole at the ${base.quadrant.replace("-", " ")}.`,
      ],
      general: () => "The base case: P(1) holds.",
    },
    split: {
      title: "Split the board",
      text: ({ root }) => [
        `Suppose that we can already tile any ${square(root.size / 2)} board with one hole. Cut ours into four quadrants of that size.`,
        `The ${root.quadrant} quadrant holds the defect, so it is such a board. The other three have no hole, so the assumption says nothing about them yet.`,
      ],
      general: ({ k }) =>
        `The step is ${unbroken("P(k) ⇒ P(k + 1)")}, here ${unbroken(`P(${k - 1}) ⇒ P(${k})`)}. Assume P(k), and cut a 2ᵏ⁺¹×2ᵏ⁺¹ board into four of side 2ᵏ.`,
    },
    centre: {
      title: "One tile makes three holes",
      text: ({ root }) => [
        `Those three quadrants meet at the centre, where their corner cells ${root.cells.map(cell).join(", ")} form an L.`,
        "Lay a tile there. It takes one cell from each, and a cell that is already covered is as good as a hole.",
      ],
      general: () =>
        "Whatever k is, the defect is in just one quadrant, and the corners of the other three meet at the centre in an L.",
    },
    copies: {
      title: "Four smaller copies",
      text: ({ root }) => [
        `Now there are four ${square(root.size / 2)} boards, each with exactly one hole: the defect in one, and a cell of the centre tile in the others.`,
        "Each is the problem that we began with, at half the size.",
      ],
      general: () =>
        "Each quadrant is now a 2ᵏ×2ᵏ board with one cell removed, which is what P(k) speaks of.",
    },
    induction: {
      title: "So the whole board is tiled",
      text: ({ root }) => [
        `By assumption each of the four can be tiled. With the centre tile, they cover the ${square(root.size)} board.`,
        "2×2 works, so 4×4 works, so 8×8 works, and so on for ever. Read from large to small, the same argument is a recursive algorithm.",
      ],
      general: () =>
        `P(k), used four times, tiles the quadrants. So ${unbroken("P(k) ⇒ P(k + 1)")}, and with P(1), P(k) holds for every ${unbroken("k ≥ 1")}.`,
    },
    count: {
      title: "Count the tiles",
      text: ({ k, tiles, quarter }) => [
        `A board takes its centre tile and four times what a quadrant takes: ${unbroken(`4 × ${number(quarter)} + 1 = ${number(tiles)}`)}.`,
        `The area agrees: ${unbroken(`(${power(4, k)} − 1)/3 = ${number(tiles)}`)}. Each tile costs constant work, so on an n×n board the time is ${unbroken("T(n) = 4T(n/2) + O(1) = O(n²)")}.`,
      ],
      general: ({ k, tiles }) =>
        `Corollary: 3 divides ${unbroken("4ᵏ − 1")}, since that many cells fall into tiles of three. Here ${unbroken(`${power(4, k)} − 1`)} ${unbroken(`= 3 × ${number(tiles)}`)}.`,
    },
  },
};
