// Row and column numbers along a board's top and left, so that "(4, 12)" can be found at a glance.

/** @import { Ruler } from "#wasm" */

import { html } from "lit-html";

/** @param {Ruler} ruler @param {number} axis 0 across, 1 down */
export function ruler({ numbers, shares, turned }, axis) {
  // Moved by a transform, they need no layout in a zoom.
  const place = (/** @type {number} */ share) =>
    `translate:${axis ? `0 ${share * 100}cqh` : `${share * 100}cqw`}`;
  return html`<div class="ruler ${axis ? "top" : "left"} ${turned ? "turned" : ""}" part="ruler" aria-hidden="true">${numbers.map(
    (number, nth) => html`<i .style=${place(shares[nth])}>${number}</i>`,
  )}</div>`;
}
