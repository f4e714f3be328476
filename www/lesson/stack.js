// The call stack, innermost call first.

/** @import { Frame } from "#wasm" */
/** @import { Words } from "../i18n/index.js" */
/** @import { Player } from "../model/player.js" */

import { html, nothing } from "lit-html";
import { hasLongNumbers } from "../model/settings.js";
import { depthChip } from "../ui/widgets.js";

/** @param {Player} player @param {Frame[]} frames @param {Words} t */
export function stack(player, frames, t) {
  const clear = () => player.pointAt(undefined);
  // Each depth keeps its own row, so that a step rewrites one row and not all of them.
  const rows = Array.from({ length: player.settings.k }, (_, nth) => {
    if (nth >= frames.length) return nothing;
    const { depth, top, left, size, hole, enter } = frames[nth];
    const i = frames.length - 1 - nth;
    const point = () => player.pointAt(i);
    const go = () => {
      clear();
      player.seek(enter);
    };
    return html`<li><button aria-current=${i === 0} @click=${go} @pointerenter=${point} @focus=${point} @pointerleave=${clear} @blur=${clear}>
      ${depthChip(depth)}<span><span>${t.squareAt(size, [top, left])}</span> <span class="muted">${t.holeAt(hole)}</span></span>
    </button></li>`;
  }).reverse();
  return html`<header>${t.panelTitles.stack}</header>
    ${frames.length > 0 ? html`<ol class="scroll ${hasLongNumbers(player.settings) ? "long" : ""}">${rows}</ol>` : html`<p class="muted">${t.noCalls}</p>`}`;
}
