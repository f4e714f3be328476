// The recursion tree, unfolded only along the active path: one row for what each call on the stack does.

/** @import { Action, Frame } from "#wasm" */
/** @import { Words } from "../i18n/index.js" */
/** @import { Player } from "../element/player.js" */

import { html } from "lit-html";
import { depthColour } from "../board/palette.js";
import { actionsAt } from "../engine.js";
import { side } from "../i18n/numbers.js";

/** Only the deepest rows are tab stops; the stack's frames lead to the others. */
const TABBABLE_ROWS = 2;

/** @param {Player} player @param {Frame[]} frames @param {Words} t */
export function tree(player, frames, t) {
  const { step, total } = player.settings;
  /** @param {Action} action @param {string} shape @param {string} name @param {number} depth @param {boolean} tabbable */
  const node = ({ first, last }, shape, name, depth, tabbable) => {
    const state = step < first ? "waiting" : step > last || step === total ? "done" : "active";
    const label = `${name}: ${t.states[state]}`;
    return html`<button class="node ${state} ${shape}" .style=${`--colour:${depthColour(depth)}`} title=${label}
      tabindex=${tabbable ? 0 : -1} @click=${() => player.seek(first)}></button>`;
  };
  const rows = actionsAt(player.settings).map((actions, depth, levels) => {
    const tabbable = depth >= frames.length - TABBABLE_ROWS;
    const nodes = actions.map((action) =>
      action.quadrant
        ? node(action, `call ${action.quadrant}`, t.callOn(action.quadrant, depth + 1), depth + 1, tabbable)
        : node(action, `tile ${frames[depth].quadrant}`, t.tileOfDepth(depth), depth, tabbable),
    );
    // A 2×2 call has only its tile, which hangs straight below it.
    const parent = levels[depth - 1]?.findIndex(({ last }) => step <= last) ?? 2;
    return html`<div class="level ${actions.length === 1 ? "leaf" : ""}" .style=${`--column:${parent + 2}`}><span class="muted">${side(frames[depth].size)}</span>${nodes}</div>`;
  });
  return html`<header>${t.panelTitles.tree}<span class="key muted">${Object.entries(t.states).map(
    ([state, name]) => html`<span><i class=${state}></i>${name}</span>`,
  )}</span></header>
    <div class="scroll"><div>
      <div class="level root">${node({ quadrant: null, first: 1n, last: total }, "call", t.wholeBoard, 0, true)}</div>${rows}
    </div></div>`;
}
