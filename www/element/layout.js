// Puts the board, the controls and the panels together. element.css arranges them for the room there is.

/** @import { Words } from "../i18n/index.js" */
/** @import { Player } from "../model/player.js" */
/** @import { BoardView } from "./board-view.js" */

import { html, nothing } from "lit-html";
import { tilesLaid } from "../engine.js";
import { describeRefusal } from "../i18n/index.js";
import { legend } from "../lesson/legend.js";
import { narration } from "../lesson/narration.js";
import { LARGE_PANELS, lessonPanels, lessonToolbar } from "../lesson/panels.js";
import { panelsOf } from "../model/settings.js";
import { steer } from "../model/steering.js";
import { alertBox, iconButton } from "../ui/widgets.js";
import { boardControls, viewControls } from "./controls.js";
import { tooltip } from "./tooltip.js";
import { transport } from "./transport.js";

/** @param {Player} player @param {BoardView} board @param {Words} t @param {number} [turn] picks the one large panel to update */
export function layout(player, board, t, turn) {
  const { settings, refusals } = player;
  const { controls, row, col, step, total } = settings;
  const { canvas, parts } = board.surface;
  const panels = panelsOf(settings);
  const large = LARGE_PANELS.filter((name) => panels.includes(name));
  const shape =
    controls === "full"
      ? "full"
      : large.length > 0
        ? "beside"
        : controls === "none" && !panels.length
          ? "bare"
          : "column";
  const lost = controls !== "full" && !settings.follow && settings.camera.span < board.side;
  canvas.ariaLabel = t.boardAlt(board.side, [row, col], step, total, tilesLaid(settings));
  return html`
    <div class="layout ${shape}">
      <div class="figure">
        <div class="board">
          ${parts}${tooltip(player, board, t)}
          ${lost ? iconButton("fit", t.fit, () => steer(player, "0")) : nothing}
        </div>
        ${panels.includes("legend") ? legend(settings, board.painted, t) : nothing}
      </div>
      ${controls === "none" ? nothing : transport(player, t)}
      <div class="side">
        ${alertBox(refusals.map((refusal) => describeRefusal(t, refusal)))}
        ${panels.includes("narration") ? narration(player, t) : nothing}
      </div>
      ${controls === "full" ? html`<div class="tools">${boardControls(player, t)}${viewControls(player, t)}</div>${lessonToolbar(player, t)}` : nothing}
      ${large.length > 0 ? lessonPanels(large, player, t, turn) : nothing}
    </div>`;
}
