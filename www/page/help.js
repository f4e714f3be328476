// The list of keys and gestures for the current mode.

/** @import { App } from "./app.js" */

import { html } from "lit-html";
import { Dialog } from "./dialog.js";

export class Help {
  #app;
  #dialog;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#dialog = new Dialog(app, "help");
  }

  open() {
    this.#dialog.show();
  }

  view() {
    const { t, mode } = this.#app;
    const row = (/** @type {string[]} */ [keys, meaning]) =>
      html`<div><dt>${keys.split(" ").map((key) => html`<kbd>${key}</kbd> `)}</dt><dd>${meaning}</dd></div>`;
    return this.#dialog.view(
      t.help,
      () => html`<dl tabindex="0">${[...(mode.keyHelp?.() ?? []), ...t.pageKeys].map(row)}</dl>`,
    );
  }
}
