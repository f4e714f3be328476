// The sliders for the board, and the options that are folded away.

/** @import { Words } from "../i18n/index.js" */
/** @import { Player } from "../model/player.js" */

import { html, nothing } from "lit-html";
import { MAX_EXPLODE, MAX_K } from "#names";
import { speedOf } from "../model/settings.js";
import { isOpen, keepBoardInView, toggleOpen } from "../ui/disclosure.js";
import { binding, sliderField } from "../ui/fields.js";
import { icon, select } from "../ui/widgets.js";

/** @param {Player} player @param {Words} t */
export function boardControls(player, t) {
  const side = 2 ** player.settings.k;
  return html`<div class="fields" part="controls" .style=${`--digits:${Math.max(2, String(side).length)}`}>
    ${sliderField(player, "k", t.k, 1, MAX_K)}
    ${sliderField(player, "row", t.row, 1, side)}
    ${sliderField(player, "col", t.col, 1, side)}
  </div>`;
}

/** Speeds up to one that finishes in about a second. @param {Player} player @param {Words} t */
function speeds({ settings }, t) {
  const rates = [0.2, 0.5, 1, 2, 4, 8, 16];
  for (let rate = 100; rate < settings.total; rate *= rate < 1e6 ? 10 : 100) rates.push(rate);
  if (settings.speed && !rates.includes(settings.speed)) rates.push(settings.speed);
  const fixed = rates.sort((a, b) => a - b).map((rate) => [String(rate), t.rate(rate)]);
  return [["auto", t.autoRate(speedOf({ ...settings, speed: null }))], ...fixed];
}

/** @param {Player} player @param {Words} t */
export const optionsButton = (player, t) =>
  html`<button class="pill" part="button" aria-expanded=${isOpen(player, "options")} @click=${(
    /** @type {Event} */ event,
  ) => {
    toggleOpen(player, "options");
    keepBoardInView(event);
  }}>${icon("options")}${t.options}</button>`;

/** @param {Player} player @param {Words} t */
export function options(player, t) {
  if (!isOpen(player, "options")) return nothing;
  const { k, controls, order, labels, speed, follow, step, total } = player.settings;
  const box = binding(player, "step");
  /** @param {"order" | "labels" | "speed"} name @param {string} chosen @param {Parameters<typeof select>[2]} choices */
  const menu = (name, chosen, choices) =>
    html`<label>${t[name]} ${select(t[name], chosen, choices, (value) => player.set({ [name]: value }))}</label>`;
  return html`<div class="options" part="controls">
    ${
      controls === "full"
        ? html`<div class="fields">
          ${sliderField(player, "depth", t.depth, 0, k - 1)}${sliderField(player, "explode", t.explode, 0, MAX_EXPLODE)}
        </div>
        ${menu("order", order, t.orders)}${menu("labels", labels, t.labelKinds)}`
        : nothing
    }
    ${menu("speed", String(speed ?? "auto"), speeds(player, t))}
    <label>${t.step} <input inputmode="numeric" name="step" autocomplete="off" title=${t.stepOf(step, total)} aria-label=${t.step}
      .style=${`width:calc(${String(total).length}ch + 1.2em)`} .value=${box.text} aria-invalid=${box.invalid}
      @focus=${() => player.pause()} @input=${box.input} @change=${box.change}></label>
    <button class="pill" part="button" aria-pressed=${follow} @click=${() => player.set({ follow: !follow }, true)}>${icon("follow")}${t.follow}</button>
  </div>`;
}
