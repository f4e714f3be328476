// Parts of the page that are downloaded when first wanted.

/** @import { PageWords } from "./words.js" */

import { html } from "lit-html";

/** Adds the style sheets of a part that has just come. @param {string[]} styles */
export function adoptStyles(styles) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles.join(""));
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

/** @template Part */
export class Lazy {
  /** @type {Part | undefined} */
  value;
  #failed = false;
  #loading = false;
  #load;
  #changed;

  /** @param {() => Promise<Part>} load @param {() => void} changed called when it starts, arrives or fails */
  constructor(load, changed) {
    this.#load = load;
    this.#changed = changed;
  }

  /** Starts the download, unless it is under way or done. */
  async request() {
    if (this.value || this.#loading) return;
    this.#loading = true;
    this.#failed = false;
    this.#changed();
    try {
      this.value = await this.#load();
    } catch (error) {
      console.error(error);
      this.#failed = true;
    }
    this.#loading = false;
    this.#changed();
  }

  /** What stands in its place. @param {PageWords} t */
  view(t) {
    if (!this.#failed) return html`<div class="awaited" aria-busy="true"><i></i><p>${t.loading}</p></div>`;
    return html`<div class="awaited">
      <p class="alert" role="alert">${t.failures.download}</p>
      <button class="primary" @click=${() => this.request()}>${t.retry}</button>
    </div>`;
  }
}
