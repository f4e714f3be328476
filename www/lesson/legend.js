// Names the colours in view, and owns up when the picture is coarse.

/** @import { Painted } from "#wasm" */
/** @import { Words } from "../i18n/index.js" */
/** @import { Settings } from "../model/settings.js" */

import { html } from "lit-html";
import { DEPTH_COLOURS } from "../ui/inks.js";
import { depthChip } from "../ui/widgets.js";

/** @param {Settings} settings @param {Painted} painted @param {Words} t */
export function legend({ k, depth, labels }, { coarseness, labelled }, t) {
  const drawn = Math.max(1, k - coarseness);
  const shown = Math.min(drawn, depth + 1);
  // Each colour is named by its deepest use, as nearly all tiles in view are of those depths.
  const first = Math.max(0, shown - DEPTH_COLOURS);
  const depths = Array.from({ length: shown - first }, (_, i) => first + i);
  const notes = [
    coarseness > 0 && t.enlarged(drawn, k),
    coarseness === 0 && labels !== "none" && !labelled && t.zoomForLabels,
    first > 0 && t.coloursRepeat(DEPTH_COLOURS),
  ];
  return html`<div class="legend" part="legend">
    <span class="muted">${t.depth}</span>
    <span class="group">${depths.map(depthChip)}</span>
    <span class="muted note">${notes.find(Boolean) || ""}</span>
  </div>`;
}
