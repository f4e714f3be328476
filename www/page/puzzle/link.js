// A puzzle from a link.

/** @import { Rules } from "../../model/rules.js" */

import { anyText, flag, optionalDefect, whole } from "../../model/rules.js";
import { largestPuzzle, puzzleLadder, salvageTiles } from "../../tools.js";

/** @typedef {{ k?: number, rows?: number, cols?: number, row?: number, col?: number, tiles: string, map: boolean }} PuzzleLink */

/** One side alone gives a square. @param {PuzzleLink} link */
function sizeOf({ k, rows, cols }) {
  const side = k ? 2 ** k : (rows ?? cols ?? puzzleLadder()[0].rows);
  return { rows: rows ?? side, cols: cols ?? side };
}

/** @type {Rules<PuzzleLink>} */
export const PUZZLE_RULES = {
  k: () => whole(1, Math.log2(largestPuzzle()), undefined),
  rows: () => whole(1, largestPuzzle(), undefined),
  cols: () => whole(1, largestPuzzle(), undefined),
  ...optionalDefect(sizeOf),
  tiles: () => anyText,
  map: () => flag("map"),
};

/** The position, with the tiles before any that is damaged. @param {PuzzleLink} link */
export function puzzleOf(link) {
  // Only a board that is given by its rows and columns can be without a defect.
  const { row, col } = link.row || link.rows || link.cols ? link : puzzleLadder()[0];
  const board = { ...sizeOf(link), row, col };
  const { tiles, damage } = salvageTiles({ ...board, tiles: link.tiles });
  return { puzzle: { ...board, tiles }, damage };
}
