// The element's words in English. This file's shape is the type that its twin must have.

/** @import { Call, Quadrant, StepEvent } from "#wasm" */
/** @typedef {Required<StepEvent>} Facts */

import { brief, cell, number, square } from "../numbers.js";

const quadrants = {
  "top-left": "top-left",
  "top-right": "top-right",
  "bottom-left": "bottom-left",
  "bottom-right": "bottom-right",
};

/** @param {bigint} count */
const tiles = (count) => `${number(count)} ${count === 1n ? "tile" : "tiles"}`;
/** @param {Facts} event */
const covers = ({ tile, cells: [a, b, c] }) => `${number(tile)} covers ${cell(a)}, ${cell(b)} and ${cell(c)}`;
/** @param {Call} call */
const where = ({ size, top, left }) => `${square(size)} square at ${cell([top, left])}`;

export default {
  locale: "en",
  comma: ", ",
  quadrants,

  k: "Size k",
  row: "Defect row",
  col: "Defect column",
  depth: "Depth",
  order: "Order",
  orders: { rows: "By rows", columns: "By columns", "defect-first": "Defect first" },
  labels: "Labels",
  labelKinds: {
    none: "None",
    depth: "Depth",
    order: "Order laid",
    p1911: "Luogu P1911 number",
    shape: "Luogu P1228 shape",
  },
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Fit the whole board",
  goToDefect: "Go to the defect",
  goToCell: "Go to a cell",
  /** @type {Record<string, string>} */
  lines: { row: "Row", col: "Column" },
  go: "Go",
  options: "Options",
  explode: "Pull apart",
  follow: "Follow the active call",

  play: "Play",
  pause: "Pause",
  start: "Go to the start",
  previous: "Previous step",
  next: "Next step",
  end: "Go to the end",
  timeline: "Timeline",
  step: "Step",
  speed: "Speed",
  /** @type {(rate: number) => string} */
  rate: (rate) => `${brief(rate)} / s`,
  /** @type {(rate: number) => string} */
  autoRate: (rate) => `${brief(rate)} / s (auto)`,
  /** @type {(step: bigint, total: bigint) => string} */
  stepOf: (step, total) => `Step ${number(step)} of ${number(total)}`,
  moves: {
    into: "Step into",
    over: "Step over",
    out: "Step out",
    "previous-tile": "Previous tile",
    "next-tile": "Next tile",
  },

  /** @type {(size: number, defect: number[], step: bigint, total: bigint, laid: bigint) => string} */
  boardAlt: (size, defect, step, total, laid) =>
    `${square(size)} board, defect at ${cell(defect)}, ${tiles(laid)} laid, step ${number(step)} of ${number(total)}`,
  /** @type {(tile: bigint) => string} */
  tile: (tile) => `Tile ${number(tile)}`,
  /** @type {(step: bigint) => string} */
  laidAt: (step) => `Laid at step ${number(step)}`,
  /** @type {(step: bigint) => string} */
  comesAt: (step) => `Still to come, at step ${number(step)}`,
  /** @type {(defect: number[]) => string} */
  defectAt: (defect) => `Defect ${cell(defect)}`,
  /** @type {(deepest: number) => string} */
  enlarged: (deepest) => `Tiles enlarged. Zoom in to see past depth\u00a0${deepest}`,
  zoomForLabels: "Zoom in to see the labels",
  /** @type {(depth: number) => string} */
  hiddenBelow: (depth) => `Tiles deeper than depth ${depth} are hidden`,

  say: {
    /** @type {(size: number, defect: number[]) => string} */
    ready: (size, defect) =>
      `The ${square(size)} board is empty: every cell but the defect at ${cell(defect)} is to be covered with L-shaped tiles.`,
    /** @type {(size: number, defect: number[], count: bigint) => string} */
    finished: (size, defect, count) =>
      `${tiles(count)} ${count === 1n ? "covers" : "cover"} the whole ${square(size)} board except the defect at ${cell(defect)}.`,
    /** @type {(depth: number, count: bigint, size: number) => string} */
    subproblems: (depth, count, size) =>
      `Tiles deeper than depth ${depth} are hidden. That leaves ${number(count)} smaller boards, each ${square(size)} with one hole: the same problem again.`,
    /** @type {(event: Facts) => string} */
    enterBoard: ({ size, hole }) =>
      `Start with the whole ${square(size)} board: its one hole is the defect at ${cell(hole)}.`,
    /** @type {(event: Facts, isDefect: boolean) => string} */
    enter: (event, isDefect) =>
      `Enter the ${where(event)}, at depth ${event.depth}: its one hole is ${cell(event.hole)}, ${isDefect ? "the defect" : "covered by an earlier tile"}.`,
    /** @type {(event: Facts) => string} */
    split: ({ size, hole, quadrant }) =>
      `Split it into four ${square(size / 2)} quadrants: the hole ${cell(hole)} is in the ${quadrant} one, so the other three each need a hole.`,
    /** @type {(event: Facts) => string} */
    splitBase: ({ hole, quadrant }) =>
      `The hole ${cell(hole)} is the ${quadrant} cell of this 2×2 square, so the other three cells form an L.`,
    /** @type {(event: Facts) => string} */
    place: (event) =>
      `Tile ${covers(event)}, the centre cells outside the ${event.quadrant} quadrant, so each quadrant now has exactly one hole.`,
    /** @type {(event: Facts) => string} */
    placeAfter: (event) =>
      `With the ${event.quadrant} quadrant done, tile ${covers(event)}, giving each of the other three exactly one hole.`,
    /** @type {(event: Facts) => string} */
    placeBase: (event) => `Tile ${covers(event)}, which is all that this 2×2 square needs.`,
    /** @type {(event: Facts, count: bigint) => string} */
    leave: (event, count) =>
      `The ${where(event)} is covered by ${tiles(count)}, all but its hole, so this call returns.`,
    briefly: { enter: "A call begins.", split: "Find the hole.", place: "Lay a tile.", leave: "Return." },
    /** @type {(call: Call) => string} */
    during: (call) =>
      `A centre tile gives each quadrant a hole, and so on down: now the ${where(call)}. Pause to read more.`,
    /** @type {(call: Call, deepest: number) => string} */
    hidden: (call, deepest) =>
      `The work is in the ${where(call)}, but tiles deeper than depth ${deepest} are hidden.`,
    /** @type {(rate: number) => string} */
    hurrying: (rate) => `Playing ${brief(rate)} steps a second. Pause to read what is happening.`,
  },

  showPanels: "Step through the code",
  hidePanels: "Close",
  panelTitles: { code: "Code", stack: "Call stack", tree: "Recursion tree", counts: "Counts" },
  noCalls: "No call has started yet.",
  /** @type {(size: number, topLeft: number[]) => string} */
  squareAt: (size, topLeft) => `${square(size)} at ${cell(topLeft)}`,
  /** @type {(hole: number[]) => string} */
  holeAt: (hole) => `hole ${cell(hole)}`,
  states: { done: "done", active: "active", waiting: "waiting" },
  /** @type {(count: number) => string} */
  levelsBetween: (count) => `${count} levels between`,
  wholeBoard: "The whole board",
  /** @type {(quadrant: Quadrant, depth: number) => string} */
  callOn: (quadrant, depth) => `The ${quadrant} call at depth ${depth}`,
  /** @type {(laid: bigint, all: string) => string} */
  laidOf: (laid, all) => `${tiles(laid)} laid of ${all}`,
  time: "Time for side n:",
  thisCall: "This call’s tiles:",

  codeLanguage: "Programming language",
  pseudocodeName: "Pseudocode",
  copyProgram: "Copy the complete program",
  copied: "Copied",
  copyByHand: "Select and copy it",
  comments: {
    usage: "Reads k and the defect's row and column; prints each cell's tile number.",
    tileNote: "The three else branches lay this tile.",
  },
  pseudocode: `e|cover(top, left, size, row, col):
s|  q ← the quadrant with the hole
d|  if size > 2: cover(q, the hole)
p|  lay one tile at the centre,
p|    across the other three quadrants
|  if size > 2:
o|    for $firstTwo,
o|        $lastTwo:
d|    for each of those three:
|      cover(it, its hole)
l|  return`,

  allowed: {
    /** @type {(min: number | bigint, max: number | bigint) => string} */
    whole: (min, max) => `a whole number from ${min} to ${max}`,
    positive: "a number above 0, up to 1e19",
    /** @type {(size: number) => string} */
    camera: (size) => `top,left,span with a span from 2 to ${size} that stays on the board`,
    /** @type {(choices: string[]) => string} */
    one: (choices) => [choices.slice(0, -1).join(", "), choices.at(-1)].filter(Boolean).join(" or "),
    /** @type {(choices: string[]) => string} */
    any: (choices) => `any of ${choices.join(", ")}`,
  },
  /** @type {(name: string, allowed: string, value: string) => string} */
  badValue: (name, allowed, value) => `${name} must be ${allowed}, not ${value}.`,
  /** @type {(value: string, min: number, max: number, nearest: number) => string} */
  badSize: (value, min, max, nearest) =>
    `size must be a whole number of pixels from ${min} to ${max}, not ${value}. Try ${nearest}.`,
  noWasm: "This board needs WebAssembly, which this browser lacks or this page does not allow.",
  tooOld:
    "This browser is too old for this board, which needs Chrome 117, Firefox 121, Safari 16.4 or later.",
};
