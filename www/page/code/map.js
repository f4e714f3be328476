// The map of boards: for each small size, every place of the defect; for each larger, a row of samples.

/** @import Code from "./code.js" */

import { html, nothing } from "lit-html";
import { ARROWS } from "../../ui/keys.js";
import { FULL_K } from "./trial.js";

/** The arrows move within one size, which is one stop for Tab. @param {KeyboardEvent} event @param {number} across */
function moveFocus(event, across) {
  const arrow = ARROWS[event.key];
  if (!arrow) return;
  event.preventDefault();
  const buttons = [.../** @type {Element} */ (event.currentTarget).querySelectorAll("button")];
  buttons[
    buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + arrow[0] * across + arrow[1]
  ]?.focus();
}

/** @param {Code} code */
export function boardMap({ t, trial }) {
  if (!trial?.summary) return nothing;
  const { boards, summary, chosen } = trial;
  const size = (/** @type {number} */ k) => {
    const own = [...boards.keys()].filter((index) => boards[index].k === k);
    if (k > FULL_K && !trial.isRunning && !summary.marks[own[0]]) return nothing;
    const across = k > FULL_K ? own.length : 2 ** k;
    const stop = chosen !== undefined && own.includes(chosen) ? chosen : own[0];
    const button = (/** @type {number} */ index) => {
      const mark = summary.marks[index];
      const name = t.boardName(boards[index], t.marks[mark ?? "untried"]);
      return html`<button class=${mark ?? "untried"} aria-label=${name} title=${name} aria-current=${index === chosen}
        tabindex=${index === stop ? 0 : -1} ?disabled=${!mark} @click=${() => trial.open(index)}></button>`;
    };
    return html`<div class=${k > FULL_K ? "samples" : "whole"} role="group" aria-label="k = ${k}">
      <span class="muted" aria-hidden="true">k = ${k}</span>
      <div .style=${`--across:${across}`} @keydown=${(/** @type {KeyboardEvent} */ event) => moveFocus(event, across)}>${own.map(button)}</div>
    </div>`;
  };
  const seen = /** @type {const} */ (["right", "wrong", "crash", "timeout", null]).filter((mark) =>
    summary.marks.some((own, index) => (own ?? null) === mark && (mark || boards[index].k <= FULL_K)),
  );
  return html`<section class="map" aria-label=${t.map}>
    <h3>${t.map}</h3>
    ${[...new Set(boards.map(({ k }) => k))].map(size)}
    <ul class="muted">${seen.map((mark) => html`<li><i class=${mark ?? nothing}></i>${t.marks[mark ?? "untried"]}</li>`)}</ul>
  </section>`;
}
