// Check mode: the checker and the judges' answers, one at a time.

/** @import { Format, Order } from "#tools" */
/** @import { Rules } from "../../model/rules.js" */
/** @import { App } from "../app.js" */

import { html } from "lit-html";
import { MAX_K, ORDERS } from "#names";
import { maybeOneOf, oneOf, whole } from "../../model/rules.js";
import { DEFAULT_K } from "../../model/settings.js";
import { partSwitch } from "../parts.js";
import { Answers } from "./answers.js";
import checkStyles from "./check.css";
import { Checker } from "./checker.js";
import findingStyles from "./findings.css";
import boardStyles from "./stage.css";
import { FORMATS, wordsOf } from "./words.js";

export const styles = [checkStyles, boardStyles, findingStyles];

/** @typedef {{ part: "checker" | "answers", k?: number, row?: number, col?: number, format?: Format, order?: Order }} CheckLink */

export default class Check {
  /** @type {Rules<CheckLink>} */
  rules = {
    part: () => oneOf(/** @type {const} */ (["checker", "answers"])),
    k: () => whole(1, MAX_K, undefined),
    row: ({ k = DEFAULT_K }) => whole(1, 2 ** k, undefined),
    col: ({ k = DEFAULT_K }) => whole(1, 2 ** k, undefined),
    format: () => maybeOneOf(FORMATS),
    order: () => maybeOneOf(ORDERS),
  };
  #app;
  #parts;
  /** @type {CheckLink["part"]} */
  #name = "checker";

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#parts = { checker: new Checker(app), answers: new Answers(app) };
  }

  get #part() {
    return this.#parts[this.#name];
  }

  /** @param {CheckLink} link @param {Set<string>} named */
  open(link, named) {
    this.#name = link.part;
    this.#part.open(link, named);
  }

  enter() {
    if (this.#name === "checker") this.#parts.checker.enter();
  }

  leave() {
    this.#parts.checker.leave();
  }

  link() {
    return { ...(this.#name !== "checker" && { part: this.#name }), ...this.#part.link() };
  }

  lens() {
    return this.#name === "answers" ? this.#parts.answers.lens() : undefined;
  }

  /** The answers open on the board that was being checked. @param {string} name */
  turnTo(name) {
    if (name === this.#name) return;
    const { checker, answers } = this.#parts;
    this.leave();
    this.#name = name === "answers" ? name : "checker";
    if (name === "answers") answers.follow(checker.subject);
    this.enter();
    this.#app.player.refresh({ changed: true });
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    return this.#part.key(event);
  }

  keyHelp() {
    return wordsOf(this.#app).keys[this.#name];
  }

  view() {
    const { stage, aside, more } = this.#part.view();
    return html`<div class="split check">
      <div class="aside">
        ${partSwitch(this.#app, this.#name)}
        ${aside}
      </div>
      <div class="exhibit">${stage}</div>
      <div class="aside more">${more}</div>
    </div>`;
  }
}
