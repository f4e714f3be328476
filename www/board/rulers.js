// Row and column numbers along a board's top and left, so that "(4, 12)" can be found at a glance.

/** @import { Ruler } from "#wasm" */

import { html } from "lit-html";

/** @param {Ruler} ruler @param {number} axis 0 across, 1 down */
export function ruler({ numbers, shares, turned }, axis) {
  const side = axis ? "top" : "left";
  return html`<div class="ruler ${side} ${turned ? "turned" : ""}" part="ruler" aria-hidden="true">${numbers.map(
    (number, nth) => html`<i .style=${`${side}:${shares[nth] * 100}%`}>${number}</i>`,
  )}</div>`;
}
