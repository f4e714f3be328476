// Row and column numbers along a board's top and left, so that "(4, 12)" can be found at a glance.

/** @import { Camera, Ruler } from "#wasm" */

import { html, nothing } from "lit-html";

/** @param {Ruler} ruler @param {number} axis 0 across, 1 down */
export function ruler({ numbers, shares, turned }, axis) {
  const side = axis ? "top" : "left";
  return html`<div class="ruler ${side} ${turned ? "turned" : ""}" part="ruler" aria-hidden="true">${numbers.map(
    (number, nth) => html`<i .style=${`${side}:${shares[nth] * 100}%`}>${number}</i>`,
  )}</div>`;
}

/** Past this many cells across, or these numbers, they would be too fine or too long for the margin. */
const [WIDEST_VIEW, LARGEST_NUMBER] = [64, 999];
const MOST_NUMBERS = 16;

/** @param {string} side @param {number} start @param {number} span */
function evenRuler(side, start, span) {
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
    : [evenRuler("left", left, span), evenRuler("top", top, rows)];
