// What a click, a tap or a drag on the puzzle would do, and the marks that show it beforehand.

/** @import { Cell, Laying, Mark, Puzzle } from "#tools" */
/** @import { Game } from "./game.js" */
/** @import { Drag, Hand } from "../../board/hand.js" */

import { cellMark, sameCell } from "../../board/cells.js";
import { aimTile, layTile, liftTile, pieceOf } from "../../tools.js";

/** The position to show while a drag lasts, and the tile that dropping it would lay.
 * @typedef {{ puzzle: Puzzle, laying?: Laying, trail?: Cell[] }} Draft */

/** A drag carries the defect or the tile that it starts on, and otherwise draws a tile.
 * @param {Game} game @param {Drag} drag @returns {Draft} */
export function draftOf(game, { from, to, trail }) {
  if (sameCell(from, game.defect)) return { puzzle: game.reshaped({ row: to[0], col: to[1] }) };
  const carried = game.pieceAt(from);
  if (carried) {
    const puzzle = { ...game.puzzle, tiles: liftTile(game.puzzle, from) };
    const [row, col] = [carried.row + to[0] - from[0], carried.col + to[1] - from[1]];
    return { puzzle, laying: layTile(puzzle, { ...carried, row, col }) };
  }
  const drawn = trail.length === 3 && pieceOf(trail);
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
  if (game.pieceAt(cell)) game.lift(cell);
  else if (sameCell(cell, game.defect)) game.tell({ slip: "isDefect" });
  else game.lay(aimTile(game.puzzle, cell, game.held, snap), cell);
}

/** @param {Laying} laying @returns {Mark[]} */
function ghost({ piece, illegal }) {
  const ink = illegal && "fault";
  return [
    { ...piece, shape: "cover", ink: ink ?? "plain", alpha: 0.35 },
    { ...piece, shape: "tile", ink, alpha: illegal ? 1 : 0.3 },
    ...(illegal?.cells ?? []).map((cell) => cellMark("cross", cell, ink)),
  ];
}

/** The tile that lost the game, and the cells that show it. @param {Game} game @returns {Mark[]} */
function deadEnd({ verdict, survey }) {
  if (verdict?.kind !== "none") return [];
  const crosses = verdict.cells.map((cell) => cellMark("cross", cell, "fault"));
  if (verdict.lastGood === undefined) return crosses;
  const piece = survey.pieces[verdict.lastGood];
  return [
    { ...piece, shape: "cover", ink: "fault", alpha: 0.3 },
    { ...piece, shape: "tile", ink: "fault" },
    ...crosses,
  ];
}

/** @param {Game} game @param {Cell | undefined} cell @returns {Mark[]} */
function preview(game, cell) {
  if (!cell || sameCell(cell, game.defect)) return [];
  const piece = game.pieceAt(cell);
  if (!piece) return ghost(aimTile(game.puzzle, cell, game.held, false));
  const fresh = sameCell(cell, game.latest) || game.verdict?.kind === "solved";
  return fresh ? [] : [{ ...piece, shape: "cover", ink: "empty", alpha: 0.55 }, cellMark("cross", cell)];
}

/** What to paint now. @param {Game} game @param {Hand} hand @returns {{ puzzle: Puzzle, marks: Mark[] }} */
export function pictureOf(game, { drag, pointed, input }) {
  const { puzzle, laying, trail = [] } = drag ? draftOf(game, drag) : { puzzle: game.puzzle };
  const { note, verdict } = game;
  const marks = puzzle.row && puzzle.col ? [cellMark("defect", [puzzle.row, puzzle.col])] : [];
  if (drag) marks.push(...(laying ? ghost(laying) : trail.map((cell) => cellMark("square", cell))));
  else {
    const latest = verdict?.kind !== "solved" && game.pieceAt(game.latest);
    if (latest) marks.push({ ...latest, shape: "tile" });
    marks.push(
      ...deadEnd(game),
      ...(note && "refused" in note ? ghost(note.refused) : preview(game, pointed)),
    );
    if (pointed && input === "keys") marks.push(cellMark("square", pointed));
  }
  return { puzzle, marks };
}
