// The recursion tree, unfolded only along the active path: one row for what each call on the stack does.

/** @import { Action, Frame } from "#wasm" */
/** @import { Words } from "../i18n/index.js" */
/** @import { Player } from "../model/player.js" */

import { html } from "lit-html";
import { actionsAt } from "../engine.js";
import { side } from "../i18n/numbers.js";
import { depthColour } from "../ui/inks.js";

/** A deep path shows this many of its first and last rows, and folds those between. */
const [FIRST_ROWS, LAST_ROWS] = [1, 4];

/** The players whose reader has asked for every row. @type {WeakSet<Player>} */
const unfolded = new WeakSet();

/** @param {Player} player @param {Frame[]} frames @param {Words} t */
export function tree(player, frames, t) {
  const { settings } = player;
  const { step, total } = settings;

  /** @param {Action} action @param {string} shape @param {string} name @param {number} depth */
  const node = ({ first, last }, shape, name, depth) => {
    const state = step < first ? "waiting" : step > last || step === total ? "done" : "active";
    return html`<button class="node ${state} ${shape}" .style=${`--colour:${depthColour(depth)}`}
      title="${name}: ${t.states[state]}" @click=${() => player.seek(first)}></button>`;
  };

  /** @param {Frame} frame */
  const row = ({ depth, quadrant, size }) => {
    const nodes = actionsAt(settings, depth).map((action) =>
      action.quadrant
        ? node(action, `call ${action.quadrant}`, t.callOn(action.quadrant, depth + 1), depth + 1)
        : node(action, `tile ${quadrant}`, t.tileOfDepth(depth), depth),
    );
    // A 2×2 call has only its tile, which hangs straight below it.
    const parent =
      size === 2 && depth > 0 ? actionsAt(settings, depth - 1).findIndex(({ last }) => step <= last) : 2;
    return html`<div class="level" .style=${`--column:${parent + 2}`}><span class="muted">${size > 2 ? side(size / 2) : ""}</span>${nodes}</div>`;
  };

  const between = frames.length - FIRST_ROWS - LAST_ROWS;
  const folded = between > 1 && !unfolded.has(player);
  const toggle = () => {
    if (!unfolded.delete(player)) unfolded.add(player);
    player.refresh();
  };
  const fold = html`<button class="fold muted" aria-expanded=${!folded} @click=${toggle}>${t.levelsBetween(between)}</button>`;
  const key = Object.entries(t.states).map(
    ([state, name]) => html`<span><i class=${state}></i>${name}</span>`,
  );
  return html`<header>${t.panelTitles.tree}<span class="key muted">${key}</span></header>
    <div class="scroll"><div>
      <div class="level root"><span class="muted">${side(2 ** settings.k)}</span>${node({ quadrant: null, first: 1n, last: total }, "call", t.wholeBoard, 0)}</div>
      ${frames.slice(0, FIRST_ROWS).map(row)}${between > 1 ? fold : ""}${frames.slice(folded ? -LAST_ROWS : FIRST_ROWS).map(row)}
    </div></div>`;
}
