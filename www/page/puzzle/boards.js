// Choosing the puzzle's board: one from the ladder, or any size and defect.

/** @import { Puzzle } from "#tools" */
/** @import { App } from "../app.js" */
/** @import { Game } from "./game.js" */
/** @import { Words } from "./tray.js" */

import { html, nothing } from "lit-html";
import { WORDS } from "../../i18n/index.js";
import { largestPuzzle, puzzleLadder } from "../../tools.js";
import { select } from "../../ui/widgets.js";

/** The place on the ladder of the board of this size, or −1. @param {Puzzle} puzzle */
export const rungOf = ({ rows, cols }) =>
  puzzleLadder().findIndex((rung) => rung.rows === rows && rung.cols === cols);

/** On a phone the ladder is below the board, so the new board is brought into sight.
 * @param {Game} game @param {Puzzle} board */
export function climb(game, board) {
  game.start(board);
  scrollTo(0, 0);
}

/** @param {Puzzle} board */
function miniature({ rows, cols, row, col }) {
  /** @param {number} count @param {(at: number) => string} line */
  const lines = (count, line) => Array.from({ length: count + 1 }, (_, at) => line(at)).join("");
  return html`<svg viewBox=${`0 0 ${cols} ${rows}`} aria-hidden="true">
    <path d=${lines(rows, (y) => `M0 ${y}H${cols}`) + lines(cols, (x) => `M${x} 0V${rows}`)}></path>
    <path d=${row && col ? `M${col} ${row}h-1v-1h1z` : nothing}></path>
  </svg>`;
}

/** @param {App} app @param {Game} game @param {Words} t */
export function boards(app, game, t) {
  const { puzzle, defect } = game;
  const current = rungOf(puzzle);
  /** @param {Puzzle} board @param {number} i */
  const rung = (board, i) =>
    html`<button aria-pressed=${i === current} @click=${() => i === current || climb(game, board)}>${miniature(board)}${board.rows}×${board.cols}</button>`;
  /** @param {"rows" | "cols" | "row" | "col"} name @param {string} label @param {number} max */
  const number = (name, label, max) =>
    select(
      label,
      String(puzzle[name]),
      Array.from({ length: max }, (_, i) => [String(i + 1), String(i + 1)]),
      (value) => game.reshape({ [name]: Number(value) }),
    );
  const toggle = () => game.reshape(defect ? { row: undefined, col: undefined } : { row: 1, col: 1 });
  const words = WORDS[app.lang];
  return html`<div class="boards">
    <div class="ladder" role="group" aria-label=${t.ladder}>${puzzleLadder().map(rung)}</div>
    <p class="muted">${t.about[`${puzzle.rows}×${puzzle.cols}`] ?? t.aboutAny}</p>
    <div class="row custom">
      <div class="row">
        <span>${t.size}</span>${number("rows", t.rows, largestPuzzle())}×${number("cols", t.cols, largestPuzzle())}
      </div>
      <div class="row">
        <label><input type="checkbox" .checked=${!!defect} @change=${toggle}>${t.defect}</label>
        ${defect ? [number("row", words.row, puzzle.rows), number("col", words.col, puzzle.cols)] : nothing}
      </div>
    </div>
  </div>`;
}
