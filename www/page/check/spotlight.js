// Where a finding is: its lines in the text, and its cells and marks on the board.

/** @import { Cell, Drawn, Fault, Mark, TileInfo, WrongCall } from "#tools" */

import { cellMark, sameCell, tileMark } from "../../board/cells.js";
import { checkedCell, eventAt } from "../../tools.js";

/** @typedef {Fault | WrongCall | { line: number }} Target */
/** @typedef {{ target: Target, lines: number[], cells: Cell[], marks: Mark[] }} Spotlight */

/** @param {Target} target @param {Drawn | undefined} report @returns {Spotlight} */
export function spotlightOn(target, report) {
  if ("step" in target) return onCall(target, /** @type {Drawn} */ (report));
  const lines = [target.line, "otherLine" in target ? target.otherLine : null].filter(
    (line) => line !== null,
  );
  if (!("cells" in target)) return { target, lines, cells: [], marks: [] };
  const outlines = report?.outlines[report.faults.indexOf(target)] ?? [];
  return {
    target,
    lines,
    cells: target.cells,
    marks: outlines.length > 0 ? outlines : target.cells.map((cell) => cellMark("square", cell)),
  };
}

/** The call's square and hole, and the tile that it should have laid. @param {WrongCall} call @param {Drawn} report @returns {Spotlight} */
function onCall(call, report) {
  const [row, col] = /** @type {Cell} */ (report.defect);
  const event = eventAt({ k: report.k, row, col, order: call.order, step: BigInt(call.step) });
  const lines = call.cells.flatMap(([row, col]) => checkedCell(report, { row, col }).line ?? []);
  /** @type {Mark[]} */
  const marks = [
    { shape: "square", row: call.top, col: call.left, size: call.size },
    tileMark("tile", /** @type {TileInfo} */ (event)),
  ];
  if (!sameCell(call.hole, report.defect))
    marks.push({ shape: "hole", row: call.hole[0], col: call.hole[1] });
  return { target: call, lines: [...new Set(lines)], cells: call.cells, marks };
}
