// Puts the board, the controls and the panels together. element.css arranges them for the room there is.

/** @import { Words } from "../i18n/index.js" */
/** @import { Player } from "../model/player.js" */
/** @import { BoardView } from "./board-view.js" */

import { html, nothing } from "lit-html";
import { tilesLaid } from "../engine.js";
import { describeRefusal } from "../i18n/index.js";
import { legend } from "../lesson/legend.js";
import { narration } from "../lesson/narration.js";
import { debuggerButtons, lessonPanels, openPanels, panelButtons } from "../lesson/panels.js";
import { panelsOf } from "../model/settings.js";
import { isOpen } from "../ui/disclosure.js";
import { alertBox } from "../ui/widgets.js";
import { cameraTools } from "./camera-tools.js";
import { boardControls, options, optionsButton } from "./controls.js";
import { tooltip } from "./tooltip.js";
import { transport } from "./transport.js";

/** The classes that choose its arrangement. @param {Player} player */
function shapeOf(player) {
  const { controls, step, total } = player.settings;
  const hasPanels = openPanels(player).length > 0;
  if (controls === "full")
    return `full ${hasPanels ? "paneled" : "alone"} ${hasPanels || isOpen(player, "options") ? "opened" : ""} ${step < total ? "running" : ""}`;
  if (hasPanels) return "beside";
  return controls === "none" && panelsOf(player.settings).length === 0 ? "bare" : "column";
}

/** @param {Player} player @param {BoardView} board @param {Words} t @param {number} [turn] picks the one large panel to update */
export function layout(player, board, t, turn) {
  const { settings, refusals } = player;
  const { controls, row, col, step, total } = settings;
  const { canvas, parts } = board.surface;
  const panels = panelsOf(settings);
  const large = openPanels(player);
  const isFull = controls === "full";
  canvas.ariaLabel = t.boardAlt(board.side, [row, col], step, total, tilesLaid(settings));
  return html`<div class="layout ${shapeOf(player)}">
    <div class="figure">
      <div class="board ${settings.locked ? "locked" : ""}">${parts}${tooltip(player, board, t)}${cameraTools(player, t)}</div>
      ${panels.includes("legend") ? legend(settings, board.painted, t) : nothing}
    </div>
    ${controls === "playback" ? [transport(player, t, true, optionsButton(player, t)), options(player, t)] : nothing}
    <div class="side">
      ${isFull ? html`<slot name="intro"></slot>${boardControls(player, t)}` : nothing}
      ${alertBox(refusals.map((refusal) => describeRefusal(t, refusal)))}
      ${panels.includes("narration") ? narration(player, t) : nothing}
    </div>
    ${isFull ? transport(player, t, large.length > 0) : nothing}
    ${isFull && large.length > 0 ? debuggerButtons(player, t) : nothing}
    ${isFull ? html`<div class="row toolbar" part="controls">${panelButtons(player, t)}${optionsButton(player, t)}</div>${options(player, t)}` : nothing}
    ${large.length > 0 ? lessonPanels(large, player, t, turn) : nothing}
  </div>`;
}
