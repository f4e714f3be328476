// The map of where a defect can be, which a worker counts a piece at a time once it is asked for.

/** @import { Cell, DefectCount, DefectMap, Puzzle } from "#tools" */

import { sameCell } from "../../board/cells.js";
import { Background, wasStopped } from "../worker/background.js";

export class Mapper {
  shown = false;
  /** Why the count stopped short. @type {unknown} */
  failure;
  /** @type {DefectCount[]} */
  #counts = [];
  /** The size that `#counts` are for. */
  #size = "";
  #background = new Background();
  #puzzle;
  #changed;

  /** @param {() => Puzzle} puzzle @param {() => void} changed */
  constructor(puzzle, changed) {
    this.#puzzle = puzzle;
    this.#changed = changed;
  }

  /** @returns {DefectMap} */
  get map() {
    return { position: this.#puzzle(), counts: this.#counts };
  }

  /** How many cells the board has, how many have their count, and how many of those have a tiling. */
  get tally() {
    const { rows, cols } = this.#puzzle();
    const cells = (/** @type {DefectCount[]} */ counts) => counts.flatMap(({ cells }) => cells).length;
    const working = cells(this.#counts.filter(({ ways }) => ways > 0n));
    return { all: rows * cols, counted: cells(this.#counts), working };
  }

  /** Undefined until it is counted. @param {Cell} cell */
  waysAt(cell) {
    return this.#counts.find(({ cells }) => cells.some((other) => sameCell(other, cell)))?.ways;
  }

  /** @param {boolean} shown */
  show(shown) {
    this.shown = shown;
    this.failure = undefined;
    this.rest();
    this.follow();
    this.#changed();
  }

  /** Goes on counting, if the map is on show, for the board as it is now. */
  follow() {
    const { rows, cols } = this.#puzzle();
    if (this.#size !== `${rows}×${cols}`) {
      this.#size = `${rows}×${cols}`;
      this.#counts = [];
      this.failure = undefined;
      this.rest();
    }
    if (this.shown && !this.failure && !this.#background.busy) this.#count();
  }

  /** Gives back the worker's memory. What was counted is kept. */
  rest() {
    this.#background.stop();
  }

  async #count() {
    try {
      while (this.tally.counted < this.tally.all) {
        const count = await this.#background.call("nextDefectCount", this.map);
        if (count) this.#counts.push(count);
        this.#changed();
      }
      this.rest();
    } catch (error) {
      if (wasStopped(error)) return;
      this.failure = error;
      this.#changed();
    }
  }
}
