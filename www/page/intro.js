// The question that the first screen asks, and how to try it.

/** @import { PageWords } from "./words.js" */

import { html, nothing } from "lit-html";

const TILE = html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M4 4h6v10h10v6H4z"></path></svg>`;

/** @param {PageWords} t */
export function intro({ intro: { premise, question, answer, why, essay, click, tap } }) {
  const [before, tiles, after] = question;
  // The one-file page has no essay beside it.
  const link = window.trominoDownloads?.standalone ? nothing : html`<a href=${essay}>${why}</a>`;
  return html`<div class="intro" slot="intro">
    <h2><span>${premise}</span> ${before}<span class="tiles">${tiles}${TILE}</span>${after}</h2>
    <p><b>${matchMedia("(hover: hover)").matches ? click : tap}</b> <span class="answer">${answer} ${link}</span></p>
  </div>`;
}
