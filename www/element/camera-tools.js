// The buttons on the board that move its camera. Each shows only when it has something to do.

/** @import { Words } from "../i18n/index.js" */
/** @import { Player } from "../model/player.js" */

import { html, nothing } from "lit-html";
import { describeRefusal } from "../i18n/index.js";
import { CLOSEST } from "../model/camera.js";
import { resolve, whole } from "../model/rules.js";
import { cameraOf, goTo, steer } from "../model/steering.js";
import { isOpen, toggleOpen } from "../ui/disclosure.js";
import { icon, iconButton } from "../ui/widgets.js";

/** Up to this side, any cell is in plain view. */
const PLAIN_SIDE = 32;

/** @param {Player} player @param {Words} t */
function cellForm(player, t) {
  const side = 2 ** player.settings.k;
  const line = () => whole(1, side, 1);
  const close = (/** @type {Event} */ { target }) => {
    /** @type {Element} */ (target).closest(".board")?.querySelector("canvas")?.focus();
    toggleOpen(player, "cell");
  };
  const go = (/** @type {Event & { target: HTMLFormElement }} */ event) => {
    event.preventDefault();
    const form = event.target;
    const { values, refusals } = resolve({ row: line, col: line }, undefined, [
      { row: form.row.value, col: form.col.value },
    ]);
    for (const refusal of refusals)
      form[refusal.name].setCustomValidity(describeRefusal(t, { ...refusal, name: t.lines[refusal.name] }));
    if (!form.reportValidity()) return;
    const cell = /** @type {{ row: number, col: number }} */ (values);
    goTo(player, cell);
    player.sought = cell;
    close(event);
  };
  const retyped = (/** @type {{ target: HTMLInputElement }} */ { target }) => target.setCustomValidity("");
  /** @param {"row" | "col"} name */
  const field = (name) =>
    html`<label>${t.lines[name]} <input name=${name} inputmode="numeric" autocomplete="off" value=${player.sought?.[name] ?? side}
      .style=${`width:calc(${String(side).length}ch + 1.2em)`}></label>`;
  return html`<form class="row" aria-label=${t.goToCell} @submit=${go} @input=${retyped}
    @keydown=${(/** @type {KeyboardEvent} */ event) => event.key === "Escape" && close(event)}>
    ${field("row")}${field("col")}<button class="primary" part="button">${t.go}</button>
  </form>`;
}

/** @param {Player} player @param {Words} t */
export function cameraTools(player, t) {
  const { k, controls, camera, follow, step, total } = player.settings;
  const side = 2 ** k;
  const { span } = cameraOf(player.settings);
  const fit = iconButton("fit", t.fit, () => steer(player, "0"), { spent: span >= side });
  if (controls !== "full")
    return camera.span < side && !follow ? html`<div class="camera">${fit}</div>` : nothing;

  const isLarge = side > PLAIN_SIDE;
  const asking = isLarge && isOpen(player, "cell");
  // What is typed next is a row, and not the page's shortcuts.
  const ask = (/** @type {Event} */ { target }) => {
    const board = /** @type {Element} */ (target).closest(".board");
    toggleOpen(player, "cell");
    requestAnimationFrame(() => {
      const row = board?.querySelector("input");
      row?.focus();
      row?.select();
    });
  };
  const isWhole = span >= side;
  const isPlain = isWhole && !isLarge;
  const mayMissTheWork = !isWhole && !follow && step < total;
  return html`<div class="camera ${isPlain ? "spare" : ""}" part="controls">
      ${iconButton("zoomIn", t.zoomIn, () => steer(player, "+"), { spent: span <= CLOSEST })}
      ${isPlain ? nothing : [iconButton("zoomOut", t.zoomOut, () => steer(player, "-"), { spent: isWhole }), fit, iconButton("defect", t.goToDefect, () => goTo(player))]}
      ${isLarge ? iconButton("cell", t.goToCell, ask, { pressed: asking }) : nothing}
    </div>
    ${asking ? cellForm(player, t) : nothing}
    ${mayMissTheWork ? html`<button class="pill" part="button" @click=${() => player.set({ follow: true }, true)}>${icon("follow")}${t.follow}</button>` : nothing}`;
}
