// The controls for the board and for the view of it.

/** @import { Words } from "../i18n/index.js" */
/** @import { Player } from "../model/player.js" */

import { html } from "lit-html";
import { MAX_K } from "#names";
import { zoomButtons } from "../board/zoom.js";
import { hasLongNumbers } from "../model/settings.js";
import { cameraOf, goTo, steer } from "../model/steering.js";
import { sliderField } from "../ui/fields.js";
import { iconButton, select } from "../ui/widgets.js";

/** @param {Player} player @param {Words} t */
export function boardControls(player, t) {
  const { k } = player.settings;
  return html`<div class="fields" part="controls" .style=${`--digits:${hasLongNumbers(player.settings) ? 10 : 4}`}>
    ${sliderField(player, "k", t.k, 1, MAX_K)}
    ${sliderField(player, "row", t.row, 1, 2 ** k)}
    ${sliderField(player, "col", t.col, 1, 2 ** k)}
    ${sliderField(player, "depth", t.depth, 0, k - 1)}
  </div>`;
}

/** @param {Player} player @param {Words} t */
export function viewControls(player, t) {
  const { k, follow, order, labels } = player.settings;
  return html`<div class="row view" part="controls">
    <div class="group">
      ${zoomButtons(t, cameraOf(player.settings), 2 ** k, (key) => steer(player, key))}
      ${iconButton("defect", t.goToDefect, () => goTo(player))}
      ${iconButton("follow", t.follow, () => player.set({ follow: !follow }, true), { pressed: follow })}
    </div>
    <div class="row">
      <label>${t.order} ${select(t.order, order, t.orders, (order) => player.set({ order }))}</label>
      <label>${t.labels} ${select(t.labels, labels, t.labelKinds, (labels) => player.set({ labels }))}</label>
    </div>
  </div>`;
}
