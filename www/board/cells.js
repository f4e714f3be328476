// Cells and tiles as the engine gives them: compared, and made into marks to paint.

/** @import { Cell, Mark, TileInfo } from "#wasm" */

/** @param {Cell | undefined} a @param {Cell | null | undefined} b */
export const sameCell = (a, b) => a?.[0] === b?.[0] && a?.[1] === b?.[1];

/** @param {Mark["shape"]} shape @param {Cell} cell @param {string} [ink] @returns {Mark} */
export const cellMark = (shape, [row, col], ink) => ({ shape, row, col, size: 1, ink });

/** A mark on the tile of a `place` event or a frame.
 * @param {"tile" | "cover"} shape @param {Pick<TileInfo, "cells" | "quadrant">} tile @returns {Mark} */
export const tileMark = (shape, { cells, quadrant }) => ({
  shape,
  quadrant,
  row: cells[0][0],
  col: Math.min(...cells.map(([, col]) => col)),
});
