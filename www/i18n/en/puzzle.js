// The puzzle's words in English.

/** @import { Cell, LinkError, Illegal, Lattice, Laying, Puzzle, Progress, Quadrant, Reason, Why } from "#tools" */

import { cell, number } from "../numbers.js";

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
/** @param {Cell[]} cells */
const all = (cells) =>
  cells
    .map(cell)
    .join(", ")
    .replace(/, (?=\([^(]*$)/, " and ");

const damages = {
  "not-a-letter": "is not two letters",
  "cut-short": "is cut short",
  "off-board": "sticks out of the board",
  "on-defect": "covers the defect",
  overlaps: "overlaps another",
};

/** @param {Lattice} lattice @param {boolean} pocket */
function counting({ oddRows, oddCols, cells: { length }, tiles }, pocket) {
  const [row, col] = [oddRows, oddCols].map((odd) => (odd ? "odd" : "even"));
  const which =
    row === col ? `whose row and column are both ${row}` : `in an ${row} row and an ${col} column`;
  const room = pocket ? `their part of the board has ${3 * tiles} cells` : `${3 * tiles} cells are left`;
  return `No tile covers two of the ${length} numbered cells, the empty ones ${which}, so they need ${length} tiles. But ${room}: room for only ${tiles}.`;
}

export default {
  /** What stands between two sentences. */
  space: " ",

  counting: "Counting…",
  /** @type {(ways: bigint) => string} */
  ways: (ways) => `${number(ways)} ${ways === 1n ? "way" : "ways"} to finish`,
  /** @type {(progress: Progress) => string} */
  progress: ({ laid, free }) =>
    laid.length === 0
      ? `Cover the ${counted(free, "empty cell")} with L-shaped tiles.`
      : `${counted(laid.length, "tile")} laid, ${counted(free, "cell")} to go.`,
  solved: "Solved",
  /** @type {(progress: Progress) => string} */
  outcome: ({ laid: { length }, k, recursive }) => {
    if (!k) return `${counted(length, "tile")} ${length === 1 ? "covers" : "cover"} the board.`;
    if (recursive === length)
      return "This is the very tiling that the recursion finds. Each colour is one depth of it.";
    if (recursive === 0) return `The recursion finds another tiling, with none of these ${length} tiles.`;
    return `The recursion finds another tiling. It shares ${recursive} of these ${length} tiles, coloured here by depth.`;
  },
  noTiling: "No tiling",
  /** @type {(reason: Reason, free: number) => string} */
  reason: (reason, free) => {
    switch (reason.kind) {
      case "area":
        return `Each tile covers 3 cells, and the number to cover, ${free}, is not a multiple of 3.`;
      case "cell-cut-off":
        return `Cell ${cell(reason.cell)} is cut off.`;
      case "pocket-area":
        return `A pocket of ${reason.cells.length} cells is cut off, and ${reason.cells.length} is not a multiple of 3.`;
      case "no-tile-fits":
        return `No tile fits over cell ${cell(reason.cell)}.`;
      case "lattice":
        return counting(reason.lattice, reason.pocket);
      case "pocket-shape":
        return `A pocket of ${reason.cells.length} cells is cut off, and no tiles fill its shape.`;
      case "exhausted":
        return "The area is right, but every way to go on gets stuck.";
    }
  },
  /** @type {(move: number) => string} */
  blame: (move) => `It went wrong at move ${move}, in red.`,
  hopeless: "Try another defect or size.",
  neverHad: "Even the empty board has none.",
  countedHere: "The page worked it out itself, and will try a worker again at the next move.",

  map: {
    open: "Where can the defect be?",
    close: "Back to the tiles",
    /** @type {(counted: number, all: number) => string} */
    counting: (counted, all) => `${counted} of ${all} counted…`,
    /** @type {(working: number, all: number) => string} */
    tally: (working, all) =>
      working === 0
        ? "No cell works"
        : working === all
          ? "Every cell works"
          : `${working} of ${all} cells work`,
    about:
      "Each cell counts the tilings of the empty board with its defect there: the more it stands out, the more there are. A cross means none.",
    rounded: "Long counts are rounded: 4e9 is about 4×10⁹.",
    how: "Choose a cell to read its count and move the defect there.",
    /** @type {(at: Cell, ways: bigint) => string} */
    at: (at, ways) =>
      `Defect at ${cell(at)}: ${ways ? number(ways) : "no"} ${ways > 1n ? "tilings" : "tiling"}`,
    /** @type {(board: Puzzle) => string} */
    alt: ({ rows, cols }) => `${rows}×${cols} board, with the number of tilings for a defect at each cell`,
  },

  paper: {
    /** @type {(board: Puzzle) => string} */
    title: ({ rows, cols }) => `Tile the ${rows}×${cols} board`,
    /** @type {(board: Puzzle) => string} */
    key: ({ rows, cols }) => `Key: the ${rows}×${cols} board`,
    name: "Name",
    /** @type {(board: Puzzle) => string} */
    task: ({ row, col }) =>
      `Cover every empty cell with L-shaped tiles of three cells, turned any way, with no overlap.${row && col ? ` The hatched cell, ${cell([row, col])}, stays uncovered.` : ""} If it cannot be done, say why.`,
    solution: "A solution:",
    none: "It cannot be done.",
  },

  hint: "Hint",
  finish: "Finish",
  /** @type {(move: number) => string} */
  retreat: (move) => (move === 0 ? "Back to the start" : `Back to move ${move}`),
  /** @type {(board: Puzzle) => string} */
  nextBoard: ({ rows, cols }) => `Try ${rows}×${cols}`,
  recursiveWay: "Show the recursive way",
  /** @type {(why: Why) => string} */
  why: (why) => {
    switch (why.kind) {
      case "only-fit":
        return `No other tile fits over ${cell(why.cell)}.`;
      case "recursive":
        return why.depth === 0
          ? "This tile in the centre leaves each quadrant with exactly one hole."
          : `The same idea in a smaller square, at depth ${why.depth}: the centre cells, less the one on the hole’s side.`;
      case "forced":
        return `Every other tile over ${cell(why.cell)} leads to a dead end.`;
      case "choice":
        return `${why.options} tiles work over ${cell(why.cell)}, and this is one of them.`;
    }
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
    zoomedTouch: "Two fingers move the board and zoom it. One lays tiles.",
    any: "Choose a cell to lay a tile, or drag through three cells.",
    keys: "Arrows move. Space lays or removes a tile. R rotates it.",
  },
  /** @type {(illegal: Illegal) => string} */
  illegal: (illegal) => {
    switch (illegal.kind) {
      case "off-board":
        return "That tile would stick out of the board. Try rotating it.";
      case "on-defect":
        return `That tile would cover the defect at ${cell(illegal.cell)}.`;
      case "overlaps":
        return `That tile would overlap another at ${all(illegal.cells)}.`;
    }
  },
  slips: {
    notAnL: "Draw through three cells that make an L.",
    cannotTurn: "That tile has no room to rotate.",
    isFixedDefect: "The defect stays uncovered.",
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
  /** @type {(damage: LinkError) => string} */
  damaged: (damage) =>
    `The link is damaged: tile ${damage.tile} ${damages[damage.kind === "illegal" ? damage.why.kind : damage.kind]}, so it and any later tiles were left out.`,

  /** @type {(puzzle: Puzzle, progress: Progress) => string} */
  boardAlt: ({ rows, cols, row, col }, { laid, free }) =>
    `${rows}×${cols} board, ${row && col ? `defect at ${cell([row, col])}` : "no defect"}, ${counted(laid.length, "tile")} laid, ${counted(free, "cell")} to cover`,
  cursor: {
    /** @type {(at: Cell, cells: Cell[]) => string} */
    tile: (at, cells) => `${cell(at)}: a tile covers ${all(cells)}`,
    /** @type {(at: Cell) => string} */
    defect: (at) => `${cell(at)}: the defect`,
    /** @type {(at: Cell, laying: Laying) => string} */
    free: (at, { tile, illegal }) =>
      `${cell(at)}: empty; the next tile ${illegal ? "does not fit" : `would cover ${all(tile.cells)}`}`,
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
    ["M", "Map the cells where the defect can be"],
    ["+ − 0 Pinch", "Zoom in, out, or to the whole board"],
    ["W A S D", "Pan when zoomed in, as two fingers do"],
    ["PageDown", "Go on to the proof, from a 2ᵏ×2ᵏ board with a defect"],
  ],
};
