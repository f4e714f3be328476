// Check mode: the checker and the judges' answers, one at a time.

/** @import { App } from "../app.js" */

import { html } from "lit-html";
import { Answers } from "./answers.js";
import { Checker } from "./checker.js";
import { FORMATS, wordsOf } from "./words.js";

const PARTS = /** @type {const} */ (["checker", "answers"]);

export class Check {
  names = ["k", "row", "col", "format", "order", "part"];
  #app;
  #parts;
  /** @type {(typeof PARTS)[number]} */
  #name = "checker";

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#parts = { checker: new Checker(app), answers: new Answers(app) };
  }

  get #part() {
    return this.#parts[this.#name];
  }

  /** @param {URLSearchParams} [link] */
  enter(link) {
    if (!link) return this.#part.enter();
    this.#part.leave();
    this.#name = this.#choice(link, "part", PARTS) ?? "checker";
    this.#part.open(link, this.#choice(link, "format", FORMATS));
    this.#part.enter();
  }

  leave() {
    this.#part.leave();
  }

  link() {
    return { ...(this.#name !== "checker" && { part: this.#name }), ...this.#part.link() };
  }

  /** @template {string} Word @param {URLSearchParams} link @param {string} name @param {readonly Word[]} words */
  #choice(link, name, words) {
    const value = link.get(name);
    const word = words.find((known) => known === value?.toLowerCase());
    if (value !== null && !word) this.#app.refuse({ name, value, allowed: { words: [...words] } });
    return word;
  }

  /** The answers open on the board that was being checked. @param {(typeof PARTS)[number]} name */
  #turnTo(name) {
    if (name === this.#name) return;
    const { checker, answers } = this.#parts;
    this.#part.leave();
    this.#name = name;
    if (name === "answers") answers.follow(checker.subject);
    this.#part.enter();
    this.#app.save();
    this.#app.update();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    return this.#part.key(event);
  }

  keyHelp() {
    return wordsOf(this.#app).keys[this.#name];
  }

  view() {
    const t = wordsOf(this.#app);
    const { stage, aside, more } = this.#part.view();
    return html`<div class="split check">
      <div class="aside">
        <div class="parts" role="group" aria-label=${t.partsLabel}>${PARTS.map(
          (name) =>
            html`<button aria-pressed=${name === this.#name} @click=${() => this.#turnTo(name)}>${t.parts[name]}</button>`,
        )}</div>
        ${aside}
      </div>
      <div class="stage">${stage}</div>
      <div class="aside more">${more}</div>
    </div>`;
  }
}
