// The large panels, and the toolbar that opens them and steps as a debugger does.

/** @import { Words } from "../i18n/index.js" */
/** @import { Player } from "../model/player.js" */

import { html, noChange, nothing } from "lit-html";
import { stackAt } from "../engine.js";
import { panelsOf } from "../model/settings.js";
import { iconButton } from "../ui/widgets.js";
import { code } from "./code.js";
import { counts } from "./counts.js";
import { stack } from "./stack.js";
import { tree } from "./tree.js";

const VIEWS = { code, stack, tree, counts };
export const LARGE_PANELS = /** @type {(keyof typeof VIEWS)[]} */ (Object.keys(VIEWS));
const MOVES = /** @type {const} */ (["into", "over", "out", "previous-tile", "next-tile"]);

/** @param {Player} player @param {string} name */
export function togglePanel(player, name) {
  const open = panelsOf(player.settings);
  player.set({ panels: open.includes(name) ? open.filter((other) => other !== name) : [...open, name] });
}

/** @param {Player} player @param {Words} t */
export function lessonToolbar(player, t) {
  const open = panelsOf(player.settings);
  return html`<div class="row toolbar" part="controls">
    <div class="group" role="group" aria-label=${t.panels}>${LARGE_PANELS.map(
      (name) =>
        html`<button class="pill" part="button" aria-pressed=${open.includes(name)} @click=${() => togglePanel(player, name)}>${t.panelTitles[name]}</button>`,
    )}</div>
    ${
      LARGE_PANELS.some((name) => open.includes(name))
        ? html`<div class="group">${MOVES.map((how) => iconButton(how, t.moves[how], () => player.move(how)))}</div>`
        : nothing
    }
  </div>`;
}

/** @param {typeof LARGE_PANELS} names @param {Player} player @param {Words} t @param {number} [turn] */
export function lessonPanels(names, player, t, turn) {
  const frames = stackAt(player.settings);
  const panel = (/** @type {keyof typeof VIEWS} */ name, /** @type {number} */ i) =>
    html`<div class="panel ${name}" part="panel ${name}" role="group" aria-label=${t.panelTitles[name]}>${
      turn === undefined || turn % names.length === i ? VIEWS[name](player, frames, t) : noChange
    }</div>`;
  return html`<div class="panels">${names.map(panel)}</div>`;
}
