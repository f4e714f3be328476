// Names the colours in view, and owns up when the picture leaves something out.

/** @import { Painted } from "#wasm" */
/** @import { Words } from "../i18n/index.js" */
/** @import { Settings } from "../model/settings.js" */

import { html } from "lit-html";
import { paintedInks } from "../ui/inks.js";
import { depthChip } from "../ui/widgets.js";

/** @param {Settings} settings @param {Painted} painted @param {Words} t */
export function legend({ k, depth, labels }, { coarseness, labelled, depths = [], colours = "" }, t) {
  const drawn = k - coarseness;
  const notes = [
    depth + 1 < drawn && t.hiddenBelow(depth),
    coarseness > 0 && t.enlarged(drawn - 1),
    labels !== "none" && !labelled && t.zoomForLabels,
  ];
  // The panels' colours lag behind a zoom, and these must not.
  const chip = (/** @type {number} */ shown) => depthChip(shown, paintedInks(colours, shown));
  return html`<div class="legend" part="legend">
    <span class="muted">${t.depth}</span>
    <span class="group">${depths.filter((shown) => shown <= depth).map(chip)}</span>
    <span class="muted note">${notes.find(Boolean) || ""}</span>
  </div>`;
}
