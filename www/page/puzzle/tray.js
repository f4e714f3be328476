// Under the puzzle's board: the four rotations of a tile, the tools, and a line on the last thing tried.

/** @import { Quadrant } from "#tools" */
/** @import { Game } from "./game.js" */
/** @import { Hand } from "../../board/hand.js" */
/** @typedef {typeof import("../../i18n/en/puzzle.js").default} Words */

import { html } from "lit-html";
import { icon, iconButton } from "../../ui/widgets.js";

/** Clockwise, so that turning the next tile moves along the tray. @type {Quadrant[]} */
const ROTATIONS = ["top-right", "bottom-right", "bottom-left", "top-left"];
const TURN_ICON = "M19 12a7 7 0 11-2.5-5.4M17.5 3v4.5H13";
const UNDO_ICON = "M9 5L5 9l4 4M5 9h9a5 5 0 010 10h-3";
const REDO_ICON = "M15 5l4 4-4 4M19 9h-9a5 5 0 000 10h3";
const RESET_ICON = "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13";

/** @param {Game} game @param {Words} t */
export const undoButton = (game, t) =>
  iconButton(UNDO_ICON, t.undo, () => game.undo(), { spent: !game.canUndo });

/** @param {Game} game @param {Words} t */
export function tray(game, t) {
  /** @param {Quadrant} quadrant @param {number} turns */
  const rotation = (quadrant, turns) =>
    html`<button class="tool" title=${t.rotation(quadrant)} aria-label=${t.rotation(quadrant)}
      aria-pressed=${quadrant === game.held} @click=${() => game.hold(quadrant)}>
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M2 2h10v10h10v10H2z" transform=${`rotate(${90 * turns} 12 12)`}></path></svg>
    </button>`;
  return html`<div class="tray">
    <div class="group rotations" role="group" aria-label=${t.nextTile}>${ROTATIONS.map(rotation)}</div>
    <button class="turn" title=${t.turnTitle} @click=${() => game.turn(game.latest)}>${icon(TURN_ICON)}${t.turn}</button>
    <div class="group">
      ${undoButton(game, t)}
      ${iconButton(REDO_ICON, t.redo, () => game.redo(), { spent: !game.canRedo })}
      ${iconButton(RESET_ICON, t.reset, () => game.keep(0), { spent: game.progress.laid.length === 0 })}
    </div>
  </div>`;
}

/** What was wrong with the last thing tried, if anything. @param {Game} game @param {Words} t */
export function faultOf({ note }, t) {
  if (note && "refused" in note && note.refused.illegal) return t.illegal(note.refused.illegal);
  return note && "slip" in note ? t.slips[note.slip] : "";
}

/** @param {Game} game @param {Hand} hand @param {Words} t */
export function caption(game, { input, zoomed }, t) {
  const hint = game.note && "hint" in game.note ? t.why(game.note.hint) : "";
  const fault = faultOf(game, t);
  const how = zoomed && input === "touch" ? t.how.zoomedTouch : t.how[input];
  return html`<div class="caption">
    <p aria-live="polite">${hint}</p>
    ${fault ? html`<p class="fault" role="alert">${fault}</p>` : hint ? "" : html`<p class="muted">${how}</p>`}
  </div>`;
}
