// What a click, a tap or a drag on the puzzle would do, and the marks that show it beforehand.

/** @import { Cell, Laying, Mark, PositionPicture, Puzzle, Tile } from "#tools" */
/** @import { Game } from "./game.js" */
/** @import { Drag, Hand } from "../../board/hand.js" */

import { cellMark, sameCell } from "../../board/cells.js";
import { aimTile, layTile, liftTile, tileOf } from "../../tools.js";

/** The position to show while a drag lasts, and the tile that dropping it would lay.
 * @typedef {{ puzzle: Puzzle, laying?: Laying, trail?: Cell[] }} Draft */

/** A drag carries the defect or the tile that it starts on, and otherwise draws a tile.
 * @param {Game} game @param {Drag} drag @returns {Draft} */
export function draftOf(game, { from, to, trail }) {
  if (sameCell(from, game.defect) && !game.fixed)
    return { puzzle: game.reshaped({ row: to[0], col: to[1] }) };
  const carried = game.tileAt(from);
  if (carried) {
    const puzzle = { ...game.puzzle, tiles: liftTile(game.puzzle, from) };
    const [row, col] = carried.origin.map((line, i) => line + to[i] - from[i]);
    return { puzzle, laying: layTile(puzzle, { ...carried, origin: [row, col] }) };
  }
  const drawn = trail.length === 3 && tileOf(trail[0], trail[1], trail[2]);
  return drawn
    ? { puzzle: game.puzzle, laying: layTile(game.puzzle, drawn) }
    : { puzzle: game.puzzle, trail };
}

/** @param {Game} game @param {Drag} drag */
export function drop(game, drag) {
  const { puzzle, laying, trail } = draftOf(game, drag);
  if (laying) game.lay(laying, drag.to);
  else if (trail) game.tell({ slip: "notAnL" });
  else game.reshape(puzzle);
}

/** With `snap`, for a finger that has no preview, the tile turns until it fits.
 * @param {Game} game @param {Cell} cell @param {boolean} snap */
export function choose(game, cell, snap) {
  if (game.tileAt(cell)) game.lift(cell);
  else if (sameCell(cell, game.defect)) game.tell({ slip: game.fixed ? "isFixedDefect" : "isDefect" });
  else game.lay(aimTile(game.puzzle, cell, game.held, snap), cell);
}

/** @param {"tile" | "cover"} shape @param {Tile} tile @param {string} [ink] @param {number} [alpha] @returns {Mark} */
const markOn = (shape, { origin: [row, col], missing }, ink, alpha) => ({
  shape,
  row,
  col,
  quadrant: missing,
  ink,
  alpha,
});

/** @param {Laying} laying @returns {Mark[]} */
function ghost({ tile, illegal }) {
  if (!illegal) return [markOn("cover", tile, "plain", 0.35), markOn("tile", tile, undefined, 0.3)];
  const atFault = "cell" in illegal ? [illegal.cell] : illegal.cells;
  return [
    markOn("cover", tile, "fault", 0.35),
    markOn("tile", tile, "fault"),
    ...atFault.map((cell) => cellMark("cross", cell, "fault")),
  ];
}

/** @param {Game} game @param {Cell | undefined} cell @returns {Mark[]} */
function preview(game, cell) {
  if (!cell || sameCell(cell, game.defect)) return [];
  const tile = game.tileAt(cell);
  if (!tile) return ghost(aimTile(game.puzzle, cell, game.held, false));
  const fresh = sameCell(cell, game.latest) || game.verdict?.kind === "solved";
  return fresh ? [] : [markOn("cover", tile, "empty", 0.55), cellMark("cross", cell)];
}

/** @param {Hand} hand @returns {Mark[]} */
export const cursorMarks = ({ pointed, input }) =>
  pointed && input === "keys" ? [cellMark("square", pointed)] : [];

/** What to paint now, and the hand's marks over it.
 * @param {Game} game @param {Hand} hand @returns {{ picture: PositionPicture, marks: Mark[] }} */
export function pictureOf(game, hand) {
  const { drag, pointed } = hand;
  if (drag) {
    const { puzzle, laying, trail = [] } = draftOf(game, drag);
    const marks = laying ? ghost(laying) : trail.map((cell) => cellMark("square", cell));
    return { picture: { position: puzzle }, marks };
  }
  const { note, verdict } = game;
  const marks = note && "refused" in note ? ghost(note.refused) : preview(game, pointed);
  const latest = game.tileAt(game.latest);
  const isBlamed = verdict?.kind === "no-tiling" && latest === game.progress.laid[verdict.lastGood ?? -1];
  if (latest && !isBlamed && verdict?.kind !== "solved") marks.unshift(markOn("tile", latest));
  return { picture: game.picture, marks: [...marks, ...cursorMarks(hand)] };
}
