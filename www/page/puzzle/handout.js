// The puzzle on paper: the board to fill in, and on the next page a solution, or why there is none.

/** @import { PositionPicture, Puzzle } from "#tools" */
/** @import { ModePicture } from "../modes.js" */
/** @import { Words } from "./tray.js" */

import { html } from "lit-html";
import { finishPuzzle, paintPuzzle, puzzleProgress, puzzleVerdict } from "../../tools.js";
import { figure } from "../handout.js";

const [LARGEST_BOARD_MM, LARGEST_CELL_MM] = [170, 24];

/** @param {PositionPicture} picture @returns {ModePicture} */
export function exportOf(picture) {
  const { rows, cols } = picture.position;
  const name = `tromino-puzzle-${rows}x${cols}`;
  return { name, rows, cols, paint: (target, view) => paintPuzzle(target, picture, view) };
}

/** @param {PositionPicture} picture */
function board(picture) {
  const { rows, cols } = picture.position;
  return figure(exportOf(picture), Math.min(LARGEST_BOARD_MM, LARGEST_CELL_MM * Math.max(rows, cols)));
}

/** @param {Puzzle} position @param {Words} t */
function answer(position, t) {
  const tiles = finishPuzzle(position);
  const verdict = tiles === undefined ? puzzleVerdict(position) : undefined;
  if (verdict?.kind !== "no-tiling")
    return html`<p>${t.paper.solution}</p>${board({ position: { ...position, tiles: tiles ?? "" } })}`;
  const { reason } = verdict;
  return html`<p><b>${t.paper.none}</b>${t.space}${t.reason(reason, puzzleProgress(position).free)}</p>
    ${board({ position, reason })}`;
}

/** A half-finished board is set as it stands, and a solved one is set empty. @param {Puzzle} puzzle @param {Words} t */
export function handout(puzzle, t) {
  const task = puzzleProgress(puzzle).free === 0 ? { ...puzzle, tiles: "" } : puzzle;
  return html`<section>
      <header><h1>${t.paper.title(puzzle)}</h1><span class="signature">${t.paper.name}</span></header>
      <p>${t.paper.task(puzzle)}</p>
      ${board({ position: task })}
    </section>
    <section>
      <header><h1>${t.paper.key(puzzle)}</h1></header>
      ${answer(puzzle, t)}
    </section>`;
}
