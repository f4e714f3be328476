// How many tiles are down, in all and at each depth, and the recurrence that gives the total.

/** @import { Frame } from "#wasm" */
/** @import { Words } from "../i18n/index.js" */
/** @import { Player } from "../model/player.js" */

import { html } from "lit-html";
import { laidByDepth, tileCount, tilesLaid } from "../engine.js";
import { brief, number, power, unbroken } from "../i18n/numbers.js";
import { depthColour } from "../ui/inks.js";
import { depthChip } from "../ui/widgets.js";

/** @param {Player} player @param {Frame[]} frames @param {Words} t */
export function counts({ settings }, frames, t) {
  const { k } = settings;
  const laid = laidByDepth(settings);
  const level = k - Math.max(0, frames.length - 1);
  const deepest = Number(tileCount(k) - tileCount(k - 1));
  const rows = laid.map((count, depth) => {
    const all = tileCount(depth + 1) - tileCount(depth);
    // Bars share one scale, so that each is seen to be four times the last.
    const width = (/** @type {bigint} */ tiles) =>
      tiles ? `max(2px,${((Number(tiles) / deepest) * 100).toFixed(1)}%)` : "0";
    const bar = `background:${depthColour(depth)};width:${width(count)}`;
    return html`<li>${depthChip(depth)}<span class="bar" .style=${`--all:${width(all)}`}><i .style=${bar}></i></span>
      <span class="laid">${brief(count)}</span>
      <span class="all muted">/ ${depth < 6 ? number(all) : power(4, depth)}</span></li>`;
  });
  return html`<header>${t.panelTitles.counts}</header>
    <div class="scroll" tabindex="0">
      <p><b>${t.laidOf(tilesLaid(settings), `${unbroken(`(${power(4, k)} − 1)/3 =`)} ${number(tileCount(k))}`)}</b></p>
      <p>${t.thisCall} 4 ${"×"} ${number(tileCount(level - 1))} + 1 = ${number(tileCount(level))}</p>
      <ol .style=${`--digits:${Math.min(9, number(tileCount(k)).length) + 0.5}ch`}>${rows}</ol>
      <p class="muted">${t.time} ${"T(n) = 4T(n/2) + O(1) = O(n²)"}</p>
    </div>`;
}
