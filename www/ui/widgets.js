// Small controls shared by the element and the page.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { depthColour, depthWriting } from "./inks.js";

/** Strokes on a 24 × 24 grid. */
const ICONS = {
  play: "M8 5.5v13l11-6.5z",
  pause: "M7 6h2.5v12H7zM14.5 6H17v12h-2.5z",
  start: "M6 6v12M18 6l-6 6 6 6",
  previous: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  end: "M18 6v12M6 6l6 6-6 6",
  zoomIn: "M12 6v12M6 12h12",
  zoomOut: "M6 12h12",
  fit: "M5 5h14v14H5zM12 5v14M5 12h14",
  defect: "M12 6a6 6 0 100 12 6 6 0 000-12zM12 3v3M12 18v3M3 12h3M18 12h3M12 12h.01",
  cell: "M12 20s-6-6-6-10a6 6 0 0112 0c0 4-6 10-6 10zM12 10h.01",
  options: "M5 8h14M5 16h14M9 5v6M15 13v6",
  code: "M9 7l-5 5 5 5M15 7l5 5-5 5",
  follow: "M4 8h11v9H4zM15 11l5-3v9l-5-3",
  into: "M12 4v10M8 10l4 4 4-4M12 19h.01",
  over: "M4 14a8 8 0 0115-2M20 7v6h-6M12 19h.01",
  out: "M12 14V4M8 8l4-4 4 4M12 19h.01",
  "next-tile": "M4 7h5v5h5v5H4zM17 8l4 4-4 4",
  "previous-tile": "M11 7h5v5h5v5H11zM7 8l-4 4 4 4",
  copy: "M9 9h10v11H9zM5 15V4h10",
  done: "M5 13l4 4L19 7",
  wrong: "M7 7l10 10M17 7L7 17",
};

/** @typedef {keyof typeof ICONS | `M${string}`} Icon one of the set, or path data */

/** @param {Icon} name */
export const icon = (name) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${name in ICONS ? ICONS[/** @type {keyof typeof ICONS} */ (name)] : name}></path></svg>`;

/**
 * A `spent` button is dimmed rather than disabled, so that it keeps the keyboard's focus.
 * @param {Icon} name @param {string} label @param {(event: Event) => void} action
 * @param {{ spent?: boolean, pressed?: boolean }} [state]
 */
export const iconButton = (name, label, action, { spent, pressed } = {}) =>
  html`<button class="tool ${spent ? "spent" : ""}" part="button" title=${label} aria-label=${label}
    aria-pressed=${pressed ?? nothing} @click=${action}>${icon(name)}</button>`;

/** The text in the control that an event came from. @param {Event} event */
export const textOf = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/**
 * @param {string} label @param {string} chosen @param {Record<string, string> | string[][]} options values and their names
 * @param {(value: string) => void} choose
 */
export const select = (label, chosen, options, choose) =>
  html`<select aria-label=${label} title=${label} @change=${(/** @type {Event} */ event) => choose(textOf(event))}>${(
    Array.isArray(options) ? options : Object.entries(options)
  ).map(
    ([value, name]) => html`<option value=${value} .selected=${live(value === chosen)}>${name}</option>`,
  )}</select>`;

/** A depth's number on its colour. @param {number} depth @param {string[]} [inks] that colour, and the number's */
export const depthChip = (depth, [ink, writing] = [depthColour(depth), depthWriting(depth)]) =>
  html`<span class="chip" .style=${`background:${ink};color:${writing}`}>${depth}</span>`;

/** @param {string[]} messages */
export const alertBox = (messages) =>
  messages.length > 0
    ? html`<div class="alert" part="alert" role="alert">${messages.map((m) => html`<p>${m}</p>`)}</div>`
    : nothing;
