// The page's modal dialog: the list of keys, or Share. Its content exists only while it is open.

/** @import { App } from "./app.js" */

import { html, nothing } from "lit-html";
import { iconButton } from "../ui/widgets.js";
import { adoptStyles, Lazy } from "./lazy.js";

const CLOSE_ICON = "M6 6l12 12M18 6L6 18";

const element = () => document.querySelector("dialog");

/** The keys and gestures of the current mode. @param {App} app */
function help({ t, mode }) {
  const row = (/** @type {string[]} */ [keys, meaning]) =>
    html`<div><dt>${keys.split(" ").map((key) => html`<kbd>${key}</kbd> `)}</dt><dd>${meaning}</dd></div>`;
  return html`<dl tabindex="0">${[...(mode?.keyHelp?.() ?? []), ...t.pageKeys].map(row)}</dl>`;
}

export class Dialogs {
  #app;
  /** @type {"help" | "share" | undefined} */
  #name;
  #share = new Lazy(
    async () => {
      const { Share, styles } = await import(/* webpackChunkName: "share" */ "./share/share.js");
      adoptStyles(styles);
      const share = new Share(this.#app);
      share.open();
      return share;
    },
    () => this.#app.update(),
  );

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  get isOpen() {
    return !!element()?.open;
  }

  /** @param {"help" | "share"} name */
  open(name) {
    this.#name = name;
    if (name === "share") {
      this.#share.value?.open();
      this.#share.request();
    }
    this.#app.update();
    queueMicrotask(() => element()?.showModal());
  }

  close() {
    element()?.close();
  }

  #closed() {
    if (!this.isOpen) this.#name = undefined;
    this.#share.value?.close();
    this.#app.update();
  }

  /** A press on the backdrop and one on the scrollbar both have the dialog as their target.
   * @param {PointerEvent & { target: Element }} event */
  #pressed({ target, clientX, clientY }) {
    if (target !== element()) return;
    const { left, right, top, bottom } = target.getBoundingClientRect();
    if (clientX < left || clientX > right || clientY < top || clientY > bottom) this.close();
  }

  view() {
    const name = this.#name;
    if (!name) return nothing;
    const { t } = this.#app;
    const content = name === "help" ? help(this.#app) : (this.#share.value?.view() ?? this.#share.view(t));
    return html`<dialog class=${name} aria-label=${t[name]} @close=${() => this.#closed()} @pointerdown=${this.#pressed.bind(this)}><div>
      <div class="heading"><h2>${t[name]}</h2>${iconButton(CLOSE_ICON, t.close, () => this.close())}</div>
      ${content}
    </div></dialog>`;
  }
}
