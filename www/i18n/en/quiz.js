// The quiz's words in English.

/** @import { Square, Cell, Miscount, Mistake, Order, Quadrant, Prompt, Quiz, Solution, WrongForm } from "#tools" */

import { cell, square } from "../numbers.js";

/** @param {Prompt} prompt */
const framed = ({ depth, call }) =>
  depth === 0 ? `${square(call.size)} board` : `framed ${square(call.size)} square`;
/** @param {Square} square */
const where = ({ top, left, size }) => `${square(size)} square at ${cell([top, left])}`;

export default {
  /** What stands between two sentences. */
  space: " ",
  questions: "Questions",
  /** @type {(nth: number, right: boolean | undefined) => string} */
  questionName: (nth, right) => `Question ${nth}${right === undefined ? "" : right ? ": right" : ": wrong"}`,

  /** @type {Record<Prompt["kind"], (prompt: Prompt) => string>} */
  ask: {
    "hole-quadrant": (prompt) => `Which quadrant of the ${framed(prompt)} holds its hole?`,
    "tile-count": (prompt) => `How many tiles does the ${framed(prompt)} need in all?`,
    "next-tile": (prompt) => `Where does the call on the ${framed(prompt)} lay its own tile?`,
    "next-call": (prompt) => `Which quadrant of the ${framed(prompt)} is tiled next?`,
    "call-hole": (prompt) =>
      `The next call is on the framed ${square(prompt.framed.size)} square. Which cell is its hole?`,
  },
  /** @type {Record<Order, (rest: Quadrant[]) => string>} */
  orders: {
    rows: () => "The order is by rows: left to right, top row first.",
    columns: () => "The order is by columns: top to bottom, left column first.",
    "defect-first": (rest) => `The order is defect first: the hole’s quadrant, then ${rest.join(", ")}.`,
  },
  tileComesSecond: "The order is defect first, so the hole’s quadrant is tiled already.",
  /** @type {Record<Prompt["kind"], string>} */
  how: {
    "hole-quadrant": "A hole is the one cell that a call must leave alone.",
    "tile-count": "",
    "next-tile": "Choose its three cells on the board.",
    "next-call": "",
    "call-hole": "Choose it on the board.",
  },
  byKeys: "Arrows move, and Space chooses.",
  /** @type {Record<Quadrant, string>} */
  quadrants: {
    "top-left": "Top left",
    "top-right": "Top right",
    "bottom-left": "Bottom left",
    "bottom-right": "Bottom right",
  },
  /** @type {Record<WrongForm, string>} */
  strays: { outside: "Choose inside the frame.", "not-an-l": "A tile’s three cells make an L." },

  right: "Right.",
  wrong: "Not quite.",
  /** @type {Record<Mistake["kind"] | Miscount, string>} */
  mistakes: {
    "no-hole-there": "Every cell of that quadrant is still bare.",
    "off-centre": "That tile does not reach three quadrants.",
    "in-hole-quadrant": "That tile enters the quadrant that has a hole already.",
    "already-tiled": "That quadrant’s call has returned.",
    "comes-later": "That quadrant’s turn comes later.",
    "not-covered": "That cell is bare, so this call has to cover it.",
    "forgot-centre": "That leaves out the tile in the centre.",
    "covered-hole": "The hole needs no tile.",
    "counted-cells": "That counts cells, and a tile covers three.",
    "one-quadrant": "That is enough for only one quadrant.",
    dominoes: "A tile covers three cells, not two.",
    miscounted: "",
  },
  /** @type {(solution: Solution, isDefect: boolean) => string} */
  because: (solution, isDefect) => {
    switch (solution.kind) {
      case "hole-quadrant":
        return `The hole is ${cell(solution.hole)}, ${isDefect ? "the defect" : "which an earlier tile covers"}, in the ${solution.quadrant} quadrant.`;
      case "tile-count":
        return `Each quadrant takes ${solution.perQuadrant} and the centre one more, so 4\u00a0×\u00a0${solution.perQuadrant}\u00a0+\u00a01\u00a0=\u00a0${solution.tiles}, or (${solution.cells}\u00a0−\u00a01)\u00a0÷\u00a03.`;
      case "next-tile":
        return `The hole is in the ${solution.tile.missing} quadrant, so the tile takes one corner from each of the other three, where they meet.`;
      case "next-call":
        return `The ${solution.quadrant} quadrant is next. The numbers give the order.`;
      case "call-hole":
        return solution.madeBy
          ? `The tile of the call around it covers ${cell(solution.hole)}, and so makes it this square’s hole.`
          : `This square keeps the hole of the call around it, ${cell(solution.hole)}${isDefect ? ": the defect" : ""}.`;
    }
  },
  next: "Next",
  toScore: "See the score",
  seeStep: "See it in the lesson",

  paper: {
    /** @type {(seed: number) => string} */
    title: (seed) => `L-tromino tiling: round ${seed}`,
    /** @type {(seed: number) => string} */
    key: (seed) => `Key: round ${seed}`,
    name: "Name",
    rule: "These boards follow one run of the recursive algorithm. The hatched cell is the defect, and a framed square is shaded grey. A call’s hole is the one cell that it must leave alone: the defect, or a cell that an earlier tile covers.",
    /** @type {Record<Prompt["kind"], string>} */
    how: {
      "hole-quadrant": "",
      "tile-count": "",
      "next-tile": "Draw it.",
      "next-call": "",
      "call-hole": "Circle it.",
    },
  },

  score: "Score",
  /** @type {(right: number, all: number) => string} */
  scoreOf: (right, all) => `${right} of ${all} right`,
  perfect: "You predicted every step of the recursion.",
  review: "Choose a cross above to see that answer again.",
  newRound: "New round",
  again: "Try again",
  watch: "Watch this run",
  /** @type {(seed: number) => string} */
  seed: (seed) => `Round ${seed}. Everyone with this page’s link gets the same questions.`,

  /** @type {(round: Quiz, prompt?: Prompt) => string} */
  boardAlt: ({ k, row, col }, prompt) =>
    `${square(2 ** k)} board, defect at ${cell([row, col])}, ${prompt ? `with a frame on the ${where(prompt.framed)}` : "fully tiled"}`,
  /** @type {(at: Cell, state: "defect" | "covered" | "bare" | "chosen") => string} */
  cursor: (at, state) => `${cell(at)}: ${state}`,
  where,
  keys: [
    ["← ↑ → ↓", "Move the cursor"],
    ["Click Space Enter", "Choose a quadrant or a cell"],
    ["Drag", "Draw a tile"],
    ["PageDown", "Next question"],
    ["PageUp", "Previous question"],
  ],
};
