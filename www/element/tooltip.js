// What is under the mouse.

/** @import { Words } from "../i18n/index.js" */
/** @import { Player } from "../model/player.js" */
/** @import { BoardView } from "./board-view.js" */

import { html, nothing } from "lit-html";
import { cell } from "../i18n/numbers.js";
import { depthChip } from "../ui/widgets.js";

/** @param {Player} player @param {BoardView} board @param {Words} t */
export function tooltip({ settings }, board, t) {
  const point = board.pointer;
  if (!point) return nothing;
  const tile = board.tileUnder(point);
  const { x, y } = point;
  // Shifted by its own share of the width, it never leaves the board.
  const place = `left:${x * 100}%;top:${y * 100}%;translate:${-x * 100}% ${y > 0.7 ? "calc(-100% - 1em)" : "1.5em"}`;
  return html`<div class="tooltip" part="tooltip" role="tooltip" .style=${place}>${
    tile
      ? html`<b>${t.tile(tile.tile)}</b> <span>${t.depth} ${depthChip(tile.depth)}</span>
          <p>${board.painted.coarseness === 0 ? `${cell([point.row, point.col])} · ` : ""}${(tile.step <= settings.step ? t.laidAt : t.comesAt)(tile.step)}</p>
          ${tile.depth > settings.depth ? html`<p class="muted">${t.hiddenBelow(settings.depth)}</p>` : nothing}`
      : html`<b>${t.defectAt([settings.row, settings.col])}</b>`
  }</div>`;
}
