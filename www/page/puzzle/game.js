// A game of the puzzle: the position, the way back and forward from it, and what the solver says of it.

/** @import { Cell, Laying, PositionPicture, Puzzle, PuzzleVerdict, Quadrant, Why } from "#tools" */

import { sameCell } from "../../board/cells.js";
import { clamp } from "../../model/camera.js";
import {
  adoptTiles,
  clockwise,
  firstTiles,
  layTile,
  liftTile,
  puzzleProgress,
  turnTile,
} from "../../tools.js";
import { Solver } from "./solver.js";

/** Undo reaches this many moves back; beyond them, it lifts the newest tile. */
const LONGEST_HISTORY = 1000;
const BARE = { row: undefined, col: undefined, tiles: "" };

/** A word about the last thing tried, which lasts until the next.
 * @typedef {{ hint: Why } | { refused: Laying, at: Cell } | { slip: "notAnL" | "cannotTurn" | "isDefect" | "isFixedDefect" }} Note */

export class Game {
  /** Undefined while the solver works. @type {PuzzleVerdict | undefined} */
  verdict;
  /** The rotation of the next tile, as the quadrant that it lacks. @type {Quadrant} */
  held = "top-right";
  /** A cell of the tile just laid or turned, which the Turn button acts on. @type {Cell | undefined} */
  latest;
  /** @type {Note | undefined} */
  note;
  /** Whether the board is an author's exercise, whose defect stays and which gives nothing away. */
  fixed = false;
  solver = new Solver(() => this.puzzle);

  /** @type {Puzzle[]} */
  #past = [];
  /** @type {Puzzle[]} */
  #future = [];
  #on;

  /** @param {Puzzle} puzzle @param {{ move: () => void, change: () => void }} on */
  constructor(puzzle, on) {
    this.puzzle = puzzle;
    this.progress = puzzleProgress(puzzle);
    this.#on = on;
  }

  get canUndo() {
    return this.#past.length > 0 || this.progress.laid.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** @returns {Cell | undefined} */
  get defect() {
    const { row, col } = this.puzzle;
    return row && col ? [row, col] : undefined;
  }

  get withholdsVerdict() {
    return this.fixed && this.progress.laid.length === 0;
  }

  /** The position, with what shows it to be a dead end. @returns {PositionPicture} */
  get picture() {
    return { ...(!this.withholdsVerdict && this.verdict), position: this.puzzle };
  }

  /** @param {Cell | undefined} cell */
  tileAt(cell) {
    return this.progress.laid.find(({ cells }) => cells.some((covered) => sameCell(covered, cell)));
  }

  /** Starts afresh, with no history, unless it is a return to the position in play. @param {Puzzle} puzzle */
  open(puzzle) {
    if (!this.#isAt({ ...BARE, ...puzzle })) {
      this.#past = [];
      this.#future = [];
    }
    this.#take(puzzle);
  }

  /** Changes to another board, as a move that can be undone. @param {Puzzle} board */
  start(board) {
    this.#play({ ...BARE, ...board });
  }

  judge() {
    this.solver.ask("puzzleVerdict", (verdict) => {
      this.verdict = verdict;
      this.#on.change();
    });
  }

  /** @param {Note | undefined} note */
  tell(note) {
    this.note = note;
    this.#on.change();
  }

  /** @param {Quadrant} quadrant */
  hold(quadrant) {
    this.held = quadrant;
    this.latest = undefined;
    this.tell(undefined);
  }

  /** @param {Laying} laying @param {Cell} at the cell of it that was pointed at */
  lay(laying, at) {
    if (laying.illegal) return this.tell({ refused: laying, at });
    this.#play({ tiles: laying.tiles });
    this.latest = at;
  }

  /** @param {Cell} cell */
  lift(cell) {
    this.#play({ tiles: liftTile(this.puzzle, cell) });
  }

  /** Turns the tile on a cell, or else the next tile. @param {Cell | undefined} cell */
  turn(cell) {
    if (!cell || !this.tileAt(cell)) return this.hold(clockwise(this.held));
    const tiles = turnTile(this.puzzle, cell);
    if (!tiles) return this.tell({ slip: "cannotTurn" });
    this.#play({ tiles });
    this.latest = cell;
  }

  /** The position on another size of board or with another defect, less the tiles that no longer fit.
   * @param {Partial<Puzzle>} patch @returns {Puzzle} */
  reshaped(patch) {
    const { rows, cols, row, col } = { ...this.puzzle, ...patch };
    const defect = row !== undefined &&
      col !== undefined && { row: clamp(row, 1, rows), col: clamp(col, 1, cols) };
    const board = { rows, cols, ...BARE, ...defect };
    return { ...board, tiles: adoptTiles(this.puzzle, board) };
  }

  /** @param {Partial<Puzzle>} patch */
  reshape(patch) {
    this.#play(this.reshaped(patch));
  }

  /** Lifts all but the first tiles. @param {number} count */
  keep(count) {
    this.#play({ tiles: firstTiles(this.puzzle, count) });
  }

  /** Goes back to the last move after which the board could be finished. */
  retreat() {
    if (this.verdict?.kind === "no-tiling" && this.verdict.lastGood !== undefined)
      this.keep(this.verdict.lastGood);
  }

  hint() {
    this.solver.ask("puzzleHint", (hint) => {
      if (!hint) return;
      this.lay(layTile(this.puzzle, hint.tile), hint.tile.cells[0]);
      this.tell({ hint: hint.why });
    });
  }

  finish() {
    this.solver.ask("finishPuzzle", (tiles) => tiles && this.#play({ tiles }));
  }

  /** A position from a link has no history, but its tiles are in the sequence laid. */
  undo() {
    if (!this.canUndo) return;
    const { puzzle, progress } = this;
    this.#future.push(puzzle);
    this.#show(this.#past.pop() ?? { ...puzzle, tiles: firstTiles(puzzle, progress.laid.length - 1) });
    this.#on.move();
  }

  redo() {
    const next = this.#future.pop();
    if (!next) return;
    this.#past.push(this.puzzle);
    this.#show(next);
    this.#on.move();
  }

  /** @param {Partial<Puzzle>} patch */
  #isAt(patch) {
    return Object.entries(patch).every(([name, value]) => Reflect.get(this.puzzle, name) === value);
  }

  /** @param {Partial<Puzzle>} patch */
  #play(patch) {
    if (this.#isAt(patch)) return this.tell(undefined);
    this.#past = [...this.#past.slice(1 - LONGEST_HISTORY), this.puzzle];
    this.#future = [];
    this.#show({ ...this.puzzle, ...patch });
    this.#on.move();
  }

  /** @param {Puzzle} puzzle */
  #show(puzzle) {
    this.#take(puzzle);
    this.judge();
  }

  /** @param {Puzzle} puzzle */
  #take(puzzle) {
    this.puzzle = puzzle;
    this.progress = puzzleProgress(puzzle);
    this.verdict = this.latest = undefined;
    this.tell(undefined);
  }
}
