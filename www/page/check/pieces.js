// Small pieces that the checker and the answers share.

/** @import { Excerpts } from "#tools" */

import { html, nothing } from "lit-html";

export const ICONS = /** @type {const} */ ({
  undo: "M9 6l-4 4 4 4M5 10h9a4.5 4.5 0 010 9h-3",
  clear: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  question: "M8.5 9a3.5 3.5 0 117 0c0 2.5-3.5 2.5-3.5 5M12 18.5v.01",
  download: "M12 4v11M8 11l4 4 4-4M5 19h14",
});

/** Numbered lines of the user's text, as far as they were quoted.
 * @param {Excerpts | undefined} quoted @param {number[]} lines @param {number} [lit] */
export function quotation(quoted, lines, lit) {
  const shown = quoted?.lines.filter(([line]) => lines.includes(line)) ?? [];
  if (shown.length === 0) return nothing;
  return html`<span class="quotation" translate="no">${shown.map(
    ([line, text]) =>
      html`<span class=${line === lit ? "lit" : ""}><b>${line} </b><code>${text}</code></span>`,
  )}</span>`;
}

/** P1228's four shapes, each with its corner cell dotted. @param {(shape: number) => unknown} [remark] */
export const shapes = (remark) =>
  html`<ol class="shapes">${[0, 90, 270, 180].map(
    (turn, i) => html`<li>
      <svg viewBox="-11 -11 22 22" aria-hidden="true"><g transform="rotate(${turn})"><path d="M0-10h10v20h-20V0H0z"></path><circle cx="5" cy="5" r="1.8"></circle></g></svg>
      <b>${i + 1}</b> ${remark?.(i + 1)}
    </li>`,
  )}</ol>`;
