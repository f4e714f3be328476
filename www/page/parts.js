// The header's tabs, and the switch between the parts that share the last.

/** @import { App } from "./app.js" */

import { html } from "lit-html";

/** The header's tabs, each named for the mode that it first opens. */
export const TABS = ["watch", "proof", "puzzle", "quiz", "check"];

/** What shares the last tab, and the mode of each. @type {Record<string, string>} */
export const PARTS = { program: "code", checker: "check", answers: "check" };

/** @param {string} mode */
export const tabOf = (mode) => (Object.values(PARTS).includes(mode) ? TABS[TABS.length - 1] : mode);

/** @param {App} app @param {string} current */
export const partSwitch = (app, current) =>
  html`<div class="parts" role="group" aria-label=${app.t.partsLabel}>${Object.entries(PARTS).map(
    ([part, mode]) =>
      html`<button aria-pressed=${part === current} @click=${() => app.switchTo(mode, part)}>${app.t.parts[part]}</button>`,
  )}</div>`;
