// The switch between the parts that share the last tab.

/** @import { App } from "./app.js" */

import { html } from "lit-html";
import { PARTS } from "./modes.js";

/** @param {App} app @param {string} current */
export const partSwitch = (app, current) =>
  html`<div class="parts" role="group" aria-label=${app.t.partsLabel}>${Object.entries(PARTS).map(
    ([part, mode]) =>
      html`<button aria-pressed=${part === current} @click=${() => app.switchTo(mode, part)}>${app.t.parts[part]}</button>`,
  )}</div>`;
