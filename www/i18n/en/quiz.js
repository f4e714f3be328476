// The quiz's words in English.

/** @import { Area, Cell, Mistake, Order, Quadrant, Question, Round, Solution, Stray } from "#tools" */

import { cell, square } from "../numbers.js";

/** @param {Question} question */
const framed = ({ depth, call }) =>
  depth === 0 ? `${square(call.size)} board` : `framed ${square(call.size)} square`;
/** @param {Area} area */
const where = ({ row, col, size }) => `${square(size)} square at ${cell([row, col])}`;

export default {
  /** What stands between two sentences. */
  space: " ",
  questions: "Questions",
  /** @type {(nth: number, right: boolean | undefined) => string} */
  questionName: (nth, right) => `Question ${nth}${right === undefined ? "" : right ? ": right" : ": wrong"}`,

  /** @type {Record<Question["kind"], (question: Question) => string>} */
  ask: {
    "hole-quadrant": (question) => `Which quadrant of the ${framed(question)} holds its hole?`,
    "tile-count": (question) => `How many tiles does the ${framed(question)} need in all?`,
    "next-tile": (question) => `Where does the call on the ${framed(question)} lay its own tile?`,
    "next-call": (question) => `Which quadrant of the ${framed(question)} is tiled next?`,
    "call-hole": ({ area }) =>
      `The next call is on the framed ${square(area.size)} square. Which cell is its hole?`,
  },
  /** @type {Record<Order, (rest: Quadrant[]) => string>} */
  orders: {
    rows: () => "The order is by rows: left to right, top row first.",
    columns: () => "The order is by columns: top to bottom, left column first.",
    "defect-first": (rest) => `The order is defect first: the hole’s quadrant, then ${rest.join(", ")}.`,
  },
  tileComesSecond: "The order is defect first, so the hole’s quadrant is tiled already.",
  /** @type {Record<Question["kind"], string>} */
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
  /** @type {Record<Stray, string>} */
  strays: { outside: "Choose inside the frame.", "not-an-l": "A tile’s three cells make an L." },

  right: "Right.",
  wrong: "Not quite.",
  /** @type {Record<Mistake["kind"], string>} */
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
        return `Each quadrant takes ${solution.each} and the centre one more, so 4\u00a0×\u00a0${solution.each}\u00a0+\u00a01\u00a0=\u00a0${solution.tiles}, or (${solution.cells}\u00a0−\u00a01)\u00a0÷\u00a03.`;
      case "next-tile":
        return `The hole is in the ${solution.piece.quadrant} quadrant, so the tile takes the centre cell of each of the other three.`;
      case "next-call":
        return `The ${solution.quadrant} quadrant is next. The numbers give the order.`;
      case "call-hole":
        return solution.piece
          ? `The outlined tile covers ${cell(solution.hole)}, and so makes it this square’s hole.`
          : `This square keeps the hole of the call around it, ${cell(solution.hole)}${isDefect ? ": the defect" : ""}.`;
    }
  },
  next: "Next",
  toScore: "See the score",
  seeStep: "See it in the lesson",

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

  /** @type {(round: Round, question?: Question) => string} */
  boardAlt: ({ k, row, col }, question) =>
    `${square(2 ** k)} board, defect at ${cell([row, col])}, ${question ? `with a frame on the ${where(question.area)}` : "fully tiled"}`,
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
