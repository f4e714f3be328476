// Code mode's words in English.

/** @import { Board, Cell, Convention, Misstep, Spelling } from "#tools" */
/** @import { Mishap } from "../../page/code/sandbox/recorder.js" */

import { cell, number, square } from "../numbers.js";

/** The words for each kind of a union. @template {{ kind: string }} Union
 * @typedef {{ [Kind in Union["kind"]]: (facts: Union & { kind: Kind }) => string }} Table */

/** @param {Board} board */
const board = ({ k, row, col }) => `${square(2 ** k)} board, defect at ${cell([row, col])}`;
/** @param {Cell[]} cells */
const list = (cells) =>
  cells
    .map(cell)
    .join(", ")
    .replace(/, (?=[^,]*,[^,]*$)/, " and ");
/** @param {number} count @param {string} noun */
const some = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

export default {
  keys: [
    ["Ctrl+Enter", "Run, from the editor"],
    ["Esc Tab", "Leave the editor"],
    ["Space", "Play or pause the replay"],
    ["← → Home End", "Step through it"],
    ["N P", "Next or previous tile"],
    ["+ − Ctrl+wheel Pinch", "Zoom"],
  ],

  program: "Your program",
  run: "Run",
  stop: "Stop",
  language: "Language",
  problem: "Problem",
  problems: { any: "Any problem", p1228: "P1228", p1911: "P1911", b2163: "B2163", spelled: "My own input…" },
  template: "Input",
  placeholders:
    "{k} or {side}; {row} {col} from 1; {row0} {col0} from 0; {up} {up0} from the bottom; \\n for a new line",
  badTemplate:
    "The input needs a placeholder for the size, one for the row and one for the column, and no others.",
  examples: "Examples",
  starterName: "Starter",
  lessonListings: "The lesson’s listings",
  earlierPrograms: "Your earlier programs",
  /** @type {(language: string, lines: number, time: string) => string} */
  shelved: (language, lines, time) => `${language}, ${some(lines, "line")}, ${time}`,
  kept: "Your own program is kept.",
  restore: "Bring it back",
  openFile: "Open a file",
  refusals: {
    /** @type {(most: number) => string} */
    tooLong: (most) => `A program here may have up to ${number(most)} characters. Yours is as it was.`,
    /** @type {(most: number) => string} */
    notText: () => "That file could not be read as text. Open the source file, not the compiled program.",
  },
  unsaved: "This browser is not letting the page keep your program. Copy it before you leave.",
  starter: {
    task: "Tile the size × size square at (top, left), except the hole (row, col).",
    gridTask: "Lay a tile by writing a new number on its three cells of board.",
    listTask: "Print a tile as: corner row, corner column, shape.",
    shapes: "Shapes 1 to 4 lack the top left, top right, bottom left, bottom right.",
    step1: "1. Find the quadrant that holds the hole.",
    step2: "2. Lay one tile on the centre cells of the other three.",
    step3: "3. Call cover on all four quadrants, each with its hole.",
    renumber: "P1911 numbers the tiles row by row",
  },

  invitation: {
    title: "Write it yourself",
    steps: [
      "Finish the starter, or paste your own program.",
      "Run tries it on every board up to 8×8, then on larger ones.",
      "If one fails, watch your program tile it, stopped at the line that goes wrong.",
    ],
    privacy: "Your program never leaves this browser.",
    download: {
      /** @type {(megabytes: number) => string} */
      clang: (megabytes) => `The first Run downloads the compiler, ${megabytes} MB.`,
      /** @type {(megabytes: number) => string} */
      python: (megabytes) => `The first Run downloads Python, ${megabytes} MB.`,
    },
  },
  missing: {
    title: "This copy of the page can’t run programs",
    text: "The compiler and Python come only with the whole site, served over the web. Run your program on your own computer, and paste what it prints into the checker.",
    offer: "Check a pasted output",
  },

  activities: {
    downloading: { clang: "Downloading the compiler…", python: "Downloading Python…" },
    starting: { clang: "Starting the compiler…", python: "Starting Python…" },
    compiling: { clang: "Compiling…", python: "Starting Python…" },
  },
  /** @type {(done: number, total: number) => string} */
  downloaded: (done, total) => `${done} of ${total} MB, only this once`,
  seeking: "Finding how it reads its input…",
  testing: "Trying boards…",
  tryingLarger: "Now trying larger ones…",
  stopped: "Stopped",
  brokeOff: "The run broke off",
  couldNotRun: "It could not be run",
  downloadFailed: "The download did not finish. Check the connection, then press Run again.",
  /** @type {(said: string | undefined) => string} */
  runtimeFailed: (said) =>
    `The compiler or interpreter ${said ? `failed in this browser: ${said}` : "did not answer in time."}`,
  compileError: { clang: "It doesn’t compile", python: "Python can’t read it" },
  /** @type {(count: number) => string} */
  warnings: (count) => `${some(count, "warning")} from the compiler`,
  /** @type {(count: number) => string} */
  right: (count) => `Right on all ${count} boards`,
  /** @type {(k: number) => string} */
  rightNote: (k) => `Every defect up to k = 3, and a sample of them up to k = ${k}.`,
  /** @type {(count: number) => string} */
  rightOnSmall: (count) => `Right on all ${count} small boards`,
  /** @type {(count: number) => string} */
  rightSoFar: (count) => `It was right on the ${some(count, "board")} tried.`,
  /** @type {Record<"wrong" | "crash" | "timeout" | "flood", (input: string) => string>} */
  failsOn: {
    wrong: (input) => `Wrong answer on ${input}`,
    crash: (input) => `Crash on ${input}`,
    timeout: (input) => `Out of time on ${input}`,
    flood: (input) => `Endless output on ${input}`,
  },
  /** @type {(failing: Board) => string} */
  smallest: (failing) => `Smallest to fail: the ${board(failing)}.`,
  /** @type {(passed: number, tried: number) => string} */
  passed: (passed, tried) => `${passed} of ${tried} passed.`,
  unwritten: "This is still the starter. Write steps 1 to 3 in cover, then Run again.",
  stale: "The program or its problem has changed since this run.",
  /** @type {(convention: Convention, spelling: Spelling) => string} */
  convention({ source, outputBase }, { size, base, columnFirst, fromBottom, lines, sizeLast, commas }) {
    const [name, row] = [
      size === "k" ? "k" : "the side",
      fromBottom ? "the row (from the bottom)" : "the row",
    ];
    const place = `${columnFirst ? `the column and ${row}` : `${row} and the column`}`;
    const order = sizeLast ? `${place}, then ${name}` : `${name}, then ${place}`;
    const reading = `${order}, counting from ${base}${lines > 1 ? `, on ${lines} lines` : ""}${commas ? ", with commas" : ""}`;
    if (source === "assumed")
      return `Its runs don’t show how it reads its input, so it was given ${reading}. If that is not its way, choose the problem or “My own input”.`;
    return `It ${source === "likely" ? "seems to read" : "reads"} ${reading}.${outputBase === 0 ? " Its output counts from 0." : ""}`;
  },
  /** @type {Table<Mishap>} */
  mishaps: {
    time: () => "It was still running when time ran out. Look for a loop that never ends.",
    output: () => "It kept printing, far past what any answer needs.",
    memory: () => "It ran out of memory; it may have 512 MB.",
    recursion: () => "The calls went ever deeper, and never reached a base case.",
    divide: () => "It divided by zero.",
    address: () => "It used memory out of bounds, through a bad index or pointer.",
    index: ({ index, array }) =>
      array ? `The index ${index} is out of bounds for ${array}.` : "An index is out of bounds.",
    exception: ({ text }) => `It ended on an exception: ${text}`,
    abort: ({ text }) => (text ? `It was aborted: ${text}` : "It was aborted."),
    exit: ({ status }) => `It ended with status ${status}, which a judge takes for a crash.`,
  },

  map: "Where the defect is",
  marks: { right: "right", wrong: "wrong", crash: "crash", timeout: "out of time", untried: "not tried" },
  /** @type {(tried: Board, mark: string) => string} */
  boardName: ({ k, row, col }, mark) => `${k} ${row} ${col}: ${mark}`,
  /** @type {(shown: Board) => string} */
  boardAlt: (shown) => `Your program’s tiles on the ${board(shown)}`,
  previousTile: "Previous tile",
  nextTile: "Next tile",

  firstWrong: "First wrong moment.",
  backToWrong: "Go to the first wrong moment",
  /** @type {Table<Misstep>} */
  missteps: {
    "off-board": () => "What it lays here is not a whole tile on the board.",
    "on-defect": (facts) => `It covers the defect, ${cell(facts.cell)}.`,
    overlap: (facts) =>
      `It covers ${cell(facts.cell)}, which ${facts.line ? `line ${facts.line} has already covered` : "is already covered"}.`,
    astray: (facts) => `It covers ${cell(facts.cell)}, which is no part of the tile that is due.`,
    "two-labels": (facts) =>
      `It writes ${facts.label} on ${cell(facts.cell)}, but writes ${facts.other} elsewhere on that tile.`,
    "cell-left": (facts) => `This call ends with ${cell(facts.cell)} missing from its tile.`,
    "nothing-laid": () => "This call ends without having laid a tile.",
    "tile-left": () => "It ends here with a tile never laid.",
    "label-again": ({ label }) =>
      `The tile is in place, but ${label} already stands for another tile or for the defect.`,
    printed: () => "Its tiles all end up in place, but what it prints is not accepted.",
    unread: () => "What it prints could not be read as this board’s tiles.",
    "too-deep": () => "It calls itself again, deeper than this board can be halved.",
    "cut-short": () => "The run gets no further than this.",
  },
  tileUnseen: "What it prints does not show one of the tiles.",
  outlined: "The recursion’s tile is outlined.",
  checkCaller: "This call got its arguments from ",
  fullStop: ".",
  inOutput: "In the output: ",
  /** @type {(line: number, outcome: string) => string} */
  lastTest: (line, outcome) => `The last test, at line ${line}, was ${outcome}.`,
  sharedRows:
    "The board’s rows are all one list, as [[0] * n] * n makes them, so each write goes to every row. The picture shows only the cells that it meant.",
  notStarted: "The program has not started.",
  ended: "The program has ended. Play shows it from the start.",
  /** @type {(name: string) => string} */
  inside: (name) => (name === "<module>" ? "At the top level." : `In ${name}.`),
  lays: {
    /** @type {(label: string | undefined, cells: Cell[]) => string} */
    writes: (label, cells) => (label ? `Writes ${label} on ${list(cells)}.` : `Covers ${list(cells)}.`),
    /** @type {(place: string | undefined, cells: Cell[]) => string} */
    tile: (place, cells) => `Tile ${place} covers ${list(cells)}.`,
  },
  byLabel: "The board’s array could not be told from the others, so the tiles are laid at the end, by label.",
  untraced:
    "This run is too long to follow line by line, so it shows only the tiles that were printed: as listed, or by label.",

  space: " ",
  colon: ": ",
  callStack: "Call stack",
  noCalls: "No call is under way.",
  topLevel: "top level",
  /** @type {(line: number) => string} */
  line: (line) => `line ${line}`,
  /** @type {(line: number) => string} */
  atLine: (line) => `Line ${line}`,
  /** @type {(count: number) => string} */
  skipped: (count) => `${number(count)} more ${count === 1 ? "call" : "calls"}`,
  callersOutcomes: ["false in the caller", "true in the caller"],
  outcomes: ["false", "true"],
  lineRolesLabel: "Marked lines",
  lineRoles: { caller: "led here", test: "tests made", source: "gave the values" },

  /** @type {(shown: Board) => string} */
  streams: ({ k, row, col }) => `Input and output of ${k} ${row} ${col}`,
  input: "Input",
  output: "Output",
  errorOutput: "Error output",
  toChecker: "See the checker’s report",
};
