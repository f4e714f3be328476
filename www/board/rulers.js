// Row and column numbers along a board's top and left, so that "(4, 12)" can be found at a glance.

/** @import { Camera } from "#wasm" */

import { html, nothing } from "lit-html";

/** Past this many cells across, or these numbers, they would be too fine or too long for the margin. */
const [WIDEST_VIEW, LARGEST_NUMBER] = [64, 999];
const MOST_NUMBERS = 16;

/** @param {string} side @param {number} start @param {number} span */
function ruler(side, start, span) {
  const every = 2 ** Math.max(0, Math.ceil(Math.log2(span / MOST_NUMBERS)));
  const numbers = [];
  for (let n = Math.ceil((start + 0.5) / every) * every; n - 0.5 < start + span; n += every) {
    numbers.push(html`<i .style=${`${side}:${((n - 0.5 - start) / span) * 100}%`}>${n}</i>`);
  }
  return html`<div class="ruler ${side}" part="ruler" aria-hidden="true">${numbers}</div>`;
}

/** For inside a `.board`. @param {Camera} camera @param {number} [rows] the cells down, if not as many as across */
export const rulers = ({ top, left, span }, rows = span) =>
  span > WIDEST_VIEW || Math.max(top, left) + span > LARGEST_NUMBER
    ? nothing
    : [ruler("left", left, span), ruler("top", top, rows)];
