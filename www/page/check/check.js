// Check mode: the checker and the judges' answers, one at a time.

/** @import { Format, Order } from "#tools" */
/** @import { Rules } from "../../model/rules.js" */
/** @import { App } from "../app.js" */

import { html } from "lit-html";
import { MAX_K, ORDERS } from "#names";
import { maybeOneOf, oneOf, whole } from "../../model/rules.js";
import { DEFAULT_K } from "../../model/settings.js";
import { FORMATS } from "../judging.js";
import { partSwitch } from "../parts.js";
import timelineStyles from "../timeline.css";
import { Answers } from "./answers.js";
import checkStyles from "./check.css";
import { Checker } from "./checker.js";
import boardStyles from "./exhibit.css";
import findingStyles from "./findings.css";
import { wordsOf } from "./words.js";

export const styles = [timelineStyles, checkStyles, boardStyles, findingStyles];

/** @typedef {{ part: "checker" | "answers", k?: number, row?: number, col?: number, format?: Format, order?: Order, base: "1" | "0" }} CheckLink */

export default class Check {
  /** @type {Rules<CheckLink>} */
  rules = {
    part: () => oneOf(/** @type {const} */ (["checker", "answers"])),
    k: () => whole(1, MAX_K, undefined),
    row: ({ k = DEFAULT_K }) => whole(1, 2 ** k, undefined),
    col: ({ k = DEFAULT_K }) => whole(1, 2 ** k, undefined),
    format: () => maybeOneOf(FORMATS),
    base: () => oneOf(/** @type {const} */ (["1", "0"])),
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
    this.leave();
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

  /** The checked output as it is shown, once there is one. */
  get picture() {
    const { board } = this.#parts.checker;
    if (this.#name !== "checker" || !board.drawn) return undefined;
    const { side } = board;
    return () => ({
      name: `checked-k${Math.log2(side)}`,
      rows: side,
      cols: side,
      paint: board.paint.bind(board),
    });
  }

  /** Each part has its own entry in the history. The answers open on the board that was being checked.
   * @param {string} name */
  turnTo(name) {
    if (name === this.#name) return;
    const { checker, answers } = this.#parts;
    const link = name === "answers" ? { part: name, ...answers.linkFor(checker.subject) } : checker.link();
    this.#app.go({ mode: "check", ...link });
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    return this.#part.key(event);
  }

  keyHelp() {
    return wordsOf(this.#app).keys[this.#name];
  }

  view() {
    const { exhibit, aside, more } = this.#part.view();
    return html`<div class="split check">
      <div class="aside">
        ${partSwitch(this.#app, this.#name)}
        ${aside}
      </div>
      <div class="exhibit">${exhibit}</div>
      <div class="aside more">${more}</div>
    </div>`;
  }
}
