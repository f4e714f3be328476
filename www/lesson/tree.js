// The recursion tree, unfolded only along the active path. Each node is its call's square in miniature,
// with its hole and its tile.

/** @import { Frame } from "#wasm" */
/** @import { Words } from "../i18n/index.js" */
/** @import { Player } from "../model/player.js" */

import { html, nothing } from "lit-html";
import { QUADRANTS } from "#names";
import { childrenAt, stackAt } from "../engine.js";
import { square } from "../i18n/numbers.js";
import { isOpen, toggleOpen } from "../ui/disclosure.js";
import { depthColour } from "../ui/inks.js";

/** A deep path shows this many of its first and last rows, and folds those between. */
const FIRST_ROWS = 1;
const LAST_ROWS = 4;
/** Where a row's four nodes are, and the root, on a line of 8. */
const PLACES = [1, 3, 5, 7];
const ROOT_PLACE = 4;

/** @param {Player} player @param {Frame[]} active @param {Words} t */
export function tree(player, active, t) {
  const { settings } = player;
  const { k, step, total } = settings;
  const moment = { ...settings, step: step || 1n };
  const frames = step > 0n ? active : stackAt(moment);

  /** @param {Frame} frame @param {string} name */
  function node({ depth, top, left, size, hole, quadrant, enter, place, leave }, name) {
    const state = step < enter ? "waiting" : step > leave || step === total ? "done" : "active";
    const share = (/** @type {number} */ cells) => (cells / (size - 1)).toFixed(2);
    const style = `--colour:${depthColour(depth)};--y:${share(hole[0] - top)};--x:${share(hole[1] - left)}`;
    return html`<button class="node call ${state} ${size === 2 ? "leaf" : ""}" .style=${style}
      title="${name}: ${t.states[state]}" @click=${() => player.seek(enter)}><i class="tile ${step < place ? "waiting" : step === place ? "active" : ""} ${quadrant}"></i></button>`;
  }

  /** A call's four children, with an edge to each from where it stands in the row above. @param {Frame} frame */
  function row({ depth, top, left, size }) {
    const siblings = depth > 0 ? childrenAt(moment, depth - 1) : [];
    const from = PLACES[siblings.findIndex(({ leave }) => step <= leave)] ?? ROOT_PLACE;
    const children = childrenAt(moment, depth);
    const edge = (/** @type {number} */ to) => `M${from} 0C${from} .7 ${to} .3 ${to} 1`;
    const taken = PLACES[children.findIndex(({ enter, leave }) => enter <= step && step <= leave)];
    const quadrantOf = (/** @type {Frame} */ child) =>
      QUADRANTS[2 * +(child.top > top) + +(child.left > left)];
    return html`<div class="level">
      <svg viewBox="0 0 8 1" preserveAspectRatio="none" aria-hidden="true"><path d=${PLACES.map(edge).join("")}></path><path d=${taken ? edge(taken) : nothing}></path></svg>
      <span class="muted">${square(size / 2)}</span>
      ${children.map((child) => node(child, t.callOn(quadrantOf(child), depth + 1)))}
    </div>`;
  }

  const parents = frames.slice(0, k - 1);
  const between = parents.length - FIRST_ROWS - LAST_ROWS;
  const folded = between > 1 && !isOpen(player, "tree");
  const fold = html`<button class="fold muted" aria-expanded=${!folded} @click=${() => toggleOpen(player, "tree")}>${t.levelsBetween(between)}</button>`;
  const key = Object.entries(t.states).map(
    ([state, name]) => html`<span><i class=${state}></i>${name}</span>`,
  );
  return html`<header>${t.panelTitles.tree}<span class="key muted">${key}</span></header>
    <div class="scroll"><div>
      <div class="level root"><span class="muted">${square(2 ** k)}</span>${node(frames[0], t.wholeBoard)}</div>
      ${parents.slice(0, FIRST_ROWS).map(row)}${between > 1 ? fold : ""}${parents.slice(folded ? -LAST_ROWS : FIRST_ROWS).map(row)}
    </div></div>`;
}
