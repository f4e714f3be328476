// Where a finding is: its lines in the text, and its cells and marks on the board.

/** @import { Cell, CheckResult, Fault, Mark } from "#tools" */

import { cellMark } from "../../board/cells.js";

/** `fault` is an index into the report's. @typedef {{ fault?: number, lines: number[], cells: Cell[], marks: Mark[] }} Spotlight */

/** @param {CheckResult} result @param {Fault} fault @param {number} index @returns {Spotlight} */
export function spotlightOn(result, fault, index) {
  const lines = [fault.line, fault.kind === "overlap" ? fault.otherLine : null].filter(
    (line) => line !== null,
  );
  /** @type {Mark[]} */
  const outlines = result.tiles[index].map(({ origin: [row, col], missing }) => ({
    shape: "tile",
    row,
    col,
    quadrant: missing,
  }));
  const marks = outlines.length > 0 ? outlines : fault.cells.map((cell) => cellMark("square", cell));
  return { fault: index, lines, cells: fault.cells, marks };
}
