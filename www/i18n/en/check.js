// Check mode's words in English.

/** @import { Report } from "#tools" */

import { number, square } from "../numbers.js";

/** @param {number} count */
const lineCount = (count) => `${number(count)} ${count === 1 ? "line" : "lines"}`;

const zoomKeys = [
  ["+ − Ctrl+wheel Pinch", "Zoom"],
  ["W A S D Drag", "Pan, once zoomed in"],
  ["0", "Show the whole board"],
];

export default {
  keys: {
    checker: [
      ["Ctrl+V", "Paste an output, anywhere on the page"],
      ["Space ← → Home End", "Play or step through your tiles"],
      ["N P", "Next or previous fault"],
      ["Arrows Click", "On the board: a cell’s label and line"],
      ...zoomKeys,
    ],
    answers: [["Click Shift+arrows", "Move the defect"], ...zoomKeys],
  },

  input: "Judge’s input",
  inputHint: "k row column",
  problem: "Problem",
  anyProblem: "Any",
  base: "Count from",
  bases: { zero: "Count from 0", one: "Count from 1" },
  output: "Your output",
  outputHint: "Paste it here, or drop a file",
  paste: "Paste",
  open: "Open…",
  clear: "Clear",
  undo: "Bring back the previous output",
  save: "Save this output",
  /** @param {string} size @param {number | undefined} lines @param {boolean} kept */
  large: (size, lines, kept) =>
    `${lines ? `${lineCount(lines)}, ` : ""}${size}: too long to edit here${kept ? "" : " or to outlast a reload"}.`,
  partialBoard: "The link must give k, row and col together, so its board was left out.",
  failed: {
    file: "That file could not be read.",
    clipboard: "The clipboard is empty, or the browser would not share it. Paste straight into the box.",
    check: "The check could not finish",
  },

  invitation: {
    title: "Wrong Answer, but why?",
    text: "Give the checker what your program printed. It lays your tiles in your order, and stops at the first wrong one.",
    program: "Run the program itself, to find the line",
    examples: "Or try an example",
  },
  runProgram: "Run this program here",
  examples: { list: "A wrong P1228 list", grid: "A wrong B2163 grid", right: "A right P1911 grid" },
  /** @param {number} k */
  promise: (k) =>
    `A grid or a list of tiles, up to k\u00a0=\u00a0${k}. The judge’s input is optional, and prompts and echoed input can stay. Nothing leaves your browser.`,
  checking: "Checking…",
  nothingToDraw: "The board appears once the output can be read.",

  space: " ",
  question: {
    /** @param {string} input */
    ask: (input) => `Was the input “${input}”?`,
    why: "A program that tiles the wrong board also gets this far.",
    yes: "Yes",
    no: "No, let me enter it",
  },
  testProgram: "Test your program on many boards",
  boardFound:
    "That board was worked out from the output. Enter the judge’s input to catch a program that tiles the wrong one.",
  defectUnknown:
    "The output does not settle where the defect is. Enter the judge’s input for a fuller diagnosis.",
  cause: "Cause: ",
  otherCause: "Or, with the same output: ",
  /** @param {number} shape */
  printedAs: (shape) => `you print ${shape}`,
  showFirstWrong: "Show my first wrong tile",
  showMissing: "Show what is missing",
  watchCall: "See the correct run",
  firstWrong: "Your first wrong tile",
  dueOutlined: "The outline is the tile that was due",
  missingOutlined: "All of your tiles are laid. The outline is the first that is missing.",
  ownOrder: { grid: "Your tiles, in the order of their labels", list: "Your tiles, in the order printed" },
  showLine: "Show this line in the output",

  faultsTitle: "Faults",
  faultsHint: "Choose one to see its cells and line",
  /** @param {number} count */
  moreFaults: (count) => `Show ${count} more`,
  fewerFaults: "Show fewer",
  /** @param {number} most */
  faultsCapped: (most) => `Up to ${most} faults of each kind are listed. The board shows them all.`,
  /** @param {number} line */
  line: (line) => `Line ${line}`,
  /** @param {string} label */
  label: (label) => `Label ${label}`,

  legend: {
    depth: "Recursive tile",
    plain: "Other tile",
    fault: "Fault",
    uncovered: "Uncovered",
    defect: "Defect",
  },
  captions: {
    grid: "Each cell shows the label that you printed.",
    list: "Each tile shows the line that you printed it on.",
  },
  zoomForCaptions: "Zoom in to read the cells.",
  /** @param {number} size */
  merged: (size) =>
    `Each square stands for ${square(size)} cells, and is red if any has a fault. Zoom in for more.`,
  /** @param {Report} report */
  boardAlt: ({ k, tilingRight }) =>
    `Your tiling of the ${square(2 ** k)} board, with ${tilingRight ? "no faults" : "the listed faults marked"}`,

  answers: {
    problem: "Problem",
    /** @param {string} order */
    usual: (order) => `${order} (default)`,
    formats: {
      p1228: "A line “x y c” for each tile: the row and column of its corner, and its shape.",
      p1911: "The grid, with tiles numbered as they are met row by row, and 0 on the defect.",
      b2163: "The grid, with tiles numbered in the order laid, and 0 on the defect.",
    },
    /** @param {string} order */
    samples: (order) => `The sample in the problem’s statement uses the order “${order}”.`,
    anyOrder: "Every order prints the same.",
    /** @param {string} input */
    preview: (input) => `Output for “${input}”`,
    /** @param {number} shown @param {number} all */
    extent: (shown, all) => (shown < all ? `First ${shown} of ${number(all)} lines` : lineCount(all)),
    caption: "The board shows the answer’s numbers where they fit. Click it to move the defect.",
    copy: "Copy",
    download: "Download",
    progress: { working: "Writing the answer…", copied: "Copied.", saved: "Downloaded." },
    /** @param {number} copy @param {number} download */
    limits: (copy, download) => `Copy up to k = ${copy}; download up to k = ${download}.`,
    /** @param {number} max */
    copyLimit: (max) => `Copying stops at k = ${max}. Download this answer instead.`,
    /** @param {number} max @param {number} k */
    tooLarge: (max, k) =>
      `The page writes answers up to k = ${max}, not ${k}. The command line’s “tromino solve” goes a few sizes further.`,
    failed: {
      copy: "The browser would not let the page copy. Download the answer instead.",
      write: "The answer could not be written.",
    },
  },
};
