// Sliders and boxes bound to one setting.

/** @import { Player } from "../model/player.js" */
/** @import { Name } from "../model/settings.js" */

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { textOf } from "./widgets.js";

/** What a control needs to edit a setting. What the user typed stays in it, even when refused.
 * @param {Player} player @param {Name} name */
export const binding = (player, name) => ({
  text: live(player.draft?.name === name ? player.draft.text : String(player.settings[name])),
  invalid: player.draft?.name === name && player.refusals.length > 0,
  input: (/** @type {Event} */ event) => player.edit(name, textOf(event), false),
  change: (/** @type {Event} */ event) => player.edit(name, textOf(event), true),
});

/** A slider with a number box, since no slider can pick one of 2^30 rows.
 * @param {Player} player @param {"k" | "row" | "col" | "depth" | "explode"} name @param {string} label
 * @param {number} min @param {number} max */
export function sliderField(player, name, label, min, max) {
  const { text, invalid, input, change } = binding(player, name);
  const value = player.settings[name];
  const locked = player.settings.locked && (name === "row" || name === "col");
  return html`<div class="field">
    <span aria-hidden="true">${label}</span>
    <div class="group"><input type="range" name=${name} aria-label=${label} min=${min} max=${max} .value=${live(String(value))}
      ?disabled=${locked} @input=${input} @change=${change}>
    <input type="number" name=${name} aria-label=${label} min=${min} max=${max} .value=${text}
      aria-invalid=${invalid} ?disabled=${locked} @input=${input} @change=${change}></div>
  </div>`;
}
