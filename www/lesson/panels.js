// The large panels, the buttons that open them, and those that step as a debugger does.

/** @import { Words } from "../i18n/index.js" */
/** @import { Player } from "../model/player.js" */

import { html, noChange, nothing } from "lit-html";
import { stackAt } from "../engine.js";
import { hasLongNumbers, panelsOf } from "../model/settings.js";
import { isNarrow, keepBoardInView } from "../ui/disclosure.js";
import { icon } from "../ui/widgets.js";
import { code } from "./code.js";
import { counts } from "./counts.js";
import { stack } from "./stack.js";
import { tree } from "./tree.js";

const VIEWS = { code, stack, tree, counts };
/** @typedef {keyof typeof VIEWS} Panel */
export const LARGE_PANELS = /** @type {Panel[]} */ (Object.keys(VIEWS));
const MOVES = /** @type {const} */ (["into", "over", "out", "previous-tile", "next-tile"]);

/** @param {Player} player */
export const openPanels = (player) => LARGE_PANELS.filter((name) => panelsOf(player.settings).includes(name));

/** @param {Player} player @param {string[]} large */
function showPanels(player, large) {
  const small = panelsOf(player.settings).filter((name) => !(name in VIEWS));
  player.set({ panels: [...small, ...large] });
}

/** @param {Player} player @param {Panel} name */
export function togglePanel(player, name) {
  const open = openPanels(player);
  showPanels(player, open.includes(name) ? open.filter((other) => other !== name) : [...open, name]);
}

/** @param {Player} player @param {Words} t */
export function panelButtons(player, t) {
  const open = openPanels(player);
  const toggleAll = (/** @type {Event} */ event) => {
    const { step, from, to } = player.settings;
    // A finished run has nothing left to step through.
    if (open.length === 0 && step >= to) player.seek(from + 1n);
    showPanels(player, open.length > 0 ? [] : isNarrow(event) ? ["code"] : ["code", "stack"]);
    keepBoardInView(event);
  };
  const pill = (/** @type {Panel} */ name) =>
    html`<button class="pill" part="button" aria-pressed=${open.includes(name)}
      @click=${(/** @type {Event} */ event) => (isNarrow(event) ? showPanels(player, [name]) : togglePanel(player, name))}>${t.panelTitles[name]}</button>`;
  return html`<button class="pill" part="button" aria-expanded=${open.length > 0} @click=${toggleAll}>${icon(open.length > 0 ? "wrong" : "code")}${open.length > 0 ? t.hidePanels : t.showPanels}</button>
    ${open.length > 0 ? LARGE_PANELS.map(pill) : nothing}`;
}

/** @param {Player} player @param {Words} t */
export const debuggerButtons = (player, t) =>
  html`<div class="row moves" part="controls">${MOVES.map(
    (how) =>
      html`<button part="button" @click=${() => player.move(how)}>${icon(how)}${t.moves[how]}</button>`,
  )}</div>`;

/** @param {Panel[]} names @param {Player} player @param {Words} t @param {number} [turn] picks the one panel to update */
export function lessonPanels(names, player, t, turn) {
  const { settings } = player;
  const frames = stackAt(settings);
  /** @param {Panel} name @param {number} nth */
  function panel(name, nth) {
    const isDue = turn === undefined || turn % names.length === nth;
    // A new `--k` restyles all that is in the panel, so it waits its turn too.
    return html`<div class="panel ${name}" part="panel ${name}" role="group" aria-label=${t.panelTitles[name]}
      .style=${isDue ? `--k:${settings.k}` : noChange}>${isDue ? VIEWS[name](player, frames, t) : noChange}</div>`;
  }
  // Styles that found these out with `:has()` would restyle every panel at each step.
  const classes = `${names.length > 2 ? "" : "few"} ${settings.code === "pseudocode" ? "in-words" : ""} ${hasLongNumbers(settings) ? "deep" : ""}`;
  return html`<div class="panels ${classes}" @pointerleave=${() => player.pointAt(undefined)}>${names.map(panel)}</div>`;
}
