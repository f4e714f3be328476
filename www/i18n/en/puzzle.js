// The puzzle's words in English.

/** @import { Cell, Damage, DeadEnd, Illegal, Laying, Puzzle, PuzzleHint, Quadrant, Survey } from "#tools" */

import { cell, number } from "../numbers.js";

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
/** @param {Cell[]} cells */
const all = (cells) =>
  cells
    .map(cell)
    .join(", ")
    .replace(/, (?=\([^(]*$)/, " and ");

/** @type {Record<Damage["kind"], string>} */
const damages = {
  "not-a-letter": "is not two letters",
  "cut-short": "is cut short",
  "off-board": "sticks out of the board",
  "on-defect": "covers the defect",
  overlaps: "overlaps another",
};

export default {
  /** What stands between two sentences. */
  space: " ",

  counting: "Counting…",
  /** @type {(ways: bigint) => string} */
  ways: (ways) => `${number(ways)} ${ways === 1n ? "way" : "ways"} to finish`,
  /** @type {(survey: Survey) => string} */
  progress: ({ pieces, free }) =>
    pieces.length === 0
      ? `Cover the ${counted(free, "empty cell")} with L-shaped tiles.`
      : `${counted(pieces.length, "tile")} laid, ${counted(free, "cell")} to go.`,
  solved: "Solved",
  /** @type {(survey: Survey) => string} */
  outcome: ({ pieces: { length }, k, recursive }) => {
    if (!k) return `${counted(length, "tile")} ${length === 1 ? "covers" : "cover"} the board.`;
    if (recursive === length)
      return "This is the very tiling that the recursion finds. Each colour is one depth of it.";
    if (recursive === 0) return `The recursion finds another tiling, with none of these ${length} tiles.`;
    return `The recursion finds another tiling. It shares ${recursive} of these ${length} tiles, coloured here by depth.`;
  },
  noTiling: "No tiling",
  /** @type {Record<DeadEnd["reason"], (cells: Cell[], free: number) => string>} */
  reasons: {
    area: (_, free) => `Each tile covers 3 cells, and the number to cover, ${free}, is not a multiple of 3.`,
    cell: (cells) => `Cell ${all(cells)} is cut off.`,
    "pocket-area": ({ length }) =>
      `A pocket of ${length} cells is cut off, and ${length} is not a multiple of 3.`,
    "no-fit": (cells) => `No tile fits over cell ${all(cells)}.`,
    "pocket-shape": ({ length }) => `A pocket of ${length} cells is cut off, and no tiles fill its shape.`,
    exhausted: () => "The area is right, but every way to go on gets stuck.",
  },
  /** @type {(move: number) => string} */
  blame: (move) => `It went wrong at move ${move}, in red.`,
  hopeless: "Try another defect or size.",

  hint: "Hint",
  finish: "Finish",
  /** @type {(move: number) => string} */
  retreat: (move) => (move === 0 ? "Back to the start" : `Back to move ${move}`),
  /** @type {(board: Puzzle) => string} */
  nextBoard: ({ rows, cols }) => `Try ${rows}×${cols}`,
  recursiveWay: "Show the recursive way",
  /** @type {Record<PuzzleHint["why"], (hint: PuzzleHint) => string>} */
  hints: {
    "only-fit": (hint) => `No other tile fits over ${cell(hint.cell)}.`,
    recursive: ({ count }) =>
      count === 0
        ? "This tile in the centre leaves each quadrant with exactly one hole."
        : `The same idea in a smaller square, at depth ${count}: the centre cells, less the one on the hole’s side.`,
    forced: (hint) => `Every other tile over ${cell(hint.cell)} leads to a dead end.`,
    choice: (hint) => `${hint.count} tiles work over ${cell(hint.cell)}, and this is one of them.`,
  },

  nextTile: "The next tile",
  /** @type {(missing: Quadrant) => string} */
  rotation: (missing) => `Tile with its gap at the ${missing}`,
  turn: "Rotate",
  turnTitle: "Rotate the outlined tile, or the next one",
  undo: "Undo",
  redo: "Redo",
  reset: "Reset",
  how: {
    mouse: "Click to lay or remove a tile. Right-click to rotate.",
    touch: "Tap a cell to lay a tile, or draw an L with a finger. Tap a tile to remove it.",
    keys: "Arrows move. Space lays or removes a tile. R rotates it.",
  },
  /** @type {Record<Illegal["kind"], (cells: Cell[]) => string>} */
  illegal: {
    "off-board": () => "That tile would stick out of the board. Try rotating it.",
    "on-defect": (cells) => `That tile would cover the defect at ${all(cells)}.`,
    overlaps: (cells) => `That tile would overlap another at ${all(cells)}.`,
  },
  slips: {
    notAnL: "Draw through three cells that make an L.",
    cannotTurn: "That tile has no room to rotate.",
    isDefect: "The defect stays uncovered. Drag it to move it.",
  },

  ladder: "Boards to try",
  /** @type {Record<string, string | undefined>} */
  about: {
    "4×4": "With a defect anywhere, there is exactly one tiling.",
    "8×8": "Can you reuse what worked on 4×4?",
    "5×5": "Only some defects work. Drag the defect to find them.",
    "7×7": "Any defect works, though 7 is not a power of two.",
    "6×6": "36 is a multiple of 3, so this board takes no defect.",
    "16×16": "Too large for trial and error: it needs a method.",
  },
  aboutAny: "A board of your own. The link holds it, tiles and all.",
  size: "Size",
  rows: "Rows",
  cols: "Columns",
  defect: "Defect",
  /** @type {(damage: Damage) => string} */
  damaged: ({ tile, kind }) =>
    `The link is damaged: tile ${tile} ${damages[kind]}, so it and any later tiles were left out.`,

  /** @type {(puzzle: Puzzle, survey: Survey) => string} */
  boardAlt: ({ rows, cols, row, col }, { pieces, free }) =>
    `${rows}×${cols} board, ${row && col ? `defect at ${cell([row, col])}` : "no defect"}, ${counted(pieces.length, "tile")} laid, ${counted(free, "cell")} to cover`,
  cursor: {
    /** @type {(at: Cell, cells: Cell[]) => string} */
    tile: (at, cells) => `${cell(at)}: a tile covers ${all(cells)}`,
    /** @type {(at: Cell) => string} */
    defect: (at) => `${cell(at)}: the defect`,
    /** @type {(at: Cell, laying: Laying) => string} */
    free: (at, { piece, illegal }) =>
      `${cell(at)}: empty; the next tile ${illegal ? "does not fit" : `would cover ${all(piece.cells)}`}`,
  },
  keys: [
    ["← ↑ → ↓", "Move the cursor"],
    ["Click Space Enter", "Lay a tile, or remove one"],
    ["R Right-click", "Rotate a laid tile, or the next one"],
    ["Delete", "Remove a tile"],
    ["Drag", "Draw a tile, or carry a tile or the defect"],
    ["Shift+arrows", "Move the defect"],
    ["Z Ctrl+Z", "Undo"],
    ["Y Ctrl+Y", "Redo"],
    ["H", "Hint"],
    ["B", "Back out of a dead end"],
    ["PageDown", "Go on to the proof, from a 2ᵏ×2ᵏ board with a defect"],
  ],
};
