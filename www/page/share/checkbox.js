// A yes-or-no choice in the Share dialog.

/** @import { App } from "../app.js" */

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";

/** @template {string} Name
 * @param {App} app @param {string} label @param {Record<Name, boolean>} choices @param {Name} name */
export function checkbox(app, label, choices, name) {
  const toggle = () => {
    choices[name] = !choices[name];
    app.update();
  };
  return html`<label class="choice"><input type="checkbox" .checked=${live(choices[name])} @change=${toggle}>${label}</label>`;
}
