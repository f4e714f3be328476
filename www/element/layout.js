// Puts the board, the controls and the panels together. element.css arranges them for the room there is.

/** @import { Words } from "../i18n/index.js" */
/** @import { Player } from "./player.js" */
/** @import { Stage } from "./stage.js" */

import { html, nothing } from "lit-html";
import { rulers } from "../board/rulers.js";
import { tilesLaid } from "../engine.js";
import { describeProblem } from "../i18n/index.js";
import { legend } from "../lesson/legend.js";
import { narration } from "../lesson/narration.js";
import { LARGE_PANELS, lessonPanels, lessonToolbar } from "../lesson/panels.js";
import { alertBox, iconButton } from "../ui/widgets.js";
import { boardControls, viewControls } from "./controls.js";
import { panelsOf } from "./settings.js";
import { tooltip } from "./tooltip.js";
import { transport } from "./transport.js";

/** @param {Player} player @param {Stage} stage @param {Words} t @param {number} [turn] picks the one large panel to update */
export function layout(player, stage, t, turn) {
  const { settings, problems } = player;
  const { controls, row, col, step, total } = settings;
  const { canvas, swatches } = stage.surface;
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
  const lost = controls !== "full" && !settings.follow && settings.camera.span < stage.side;
  canvas.ariaLabel = t.boardAlt(stage.side, [row, col], step, total, tilesLaid(settings));
  return html`
    <div class="layout ${shape}">
      <div class="figure">
        <div class="board">
          ${canvas}${swatches.element}${rulers(stage.surface.camera)}${tooltip(player, stage, t)}
          ${lost ? iconButton("fit", t.fit, () => stage.steer("0")) : nothing}
        </div>
        ${panels.includes("legend") ? legend(settings, stage.painted, t) : nothing}
      </div>
      ${controls === "none" ? nothing : transport(player, t)}
      <div class="side">
        ${alertBox(problems.map((problem) => describeProblem(t, problem)))}
        ${panels.includes("narration") ? narration(player, t) : nothing}
      </div>
      ${controls === "full" ? html`<div class="tools">${boardControls(player, t)}${viewControls(player, stage, t)}</div>${lessonToolbar(player, t)}` : nothing}
      ${large.length > 0 ? lessonPanels(large, player, t, turn) : nothing}
    </div>`;
}
