// A modal dialog whose content exists only while it is open.

/** @import { App } from "./app.js" */

import { html, nothing } from "lit-html";
import { iconButton } from "../ui/widgets.js";

const CLOSE_ICON = "M6 6l12 12M18 6L6 18";

export class Dialog {
  #app;
  #name;
  #open = false;

  /** @param {App} app @param {string} name its class */
  constructor(app, name) {
    this.#app = app;
    this.#name = name;
  }

  get #element() {
    return /** @type {HTMLDialogElement | null} */ (document.querySelector(`dialog.${this.#name}`));
  }

  show() {
    this.#open = true;
    this.#app.update();
    queueMicrotask(() => this.#element?.showModal());
  }

  /** @param {string} title @param {() => unknown} content @param {() => void} [onClose] */
  view(title, content, onClose) {
    if (!this.#open) return nothing;
    const closed = () => {
      this.#open = !!this.#element?.open;
      onClose?.();
      this.#app.update();
    };
    const pressed = (/** @type {Event} */ event) => event.target === this.#element && this.#element?.close();
    return html`<dialog class=${this.#name} aria-label=${title} @close=${closed} @pointerdown=${pressed}><div>
      <div class="heading"><h2>${title}</h2>${iconButton(CLOSE_ICON, this.#app.t.close, () => this.#element?.close())}</div>
      ${content()}
    </div></dialog>`;
  }
}
