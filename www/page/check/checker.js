// The checker: keeps a verdict on the submission as it changes, and knows which finding is pointed at.

/** @import { Board, Drawn, Fault, Format, Unread } from "#tools" */
/** @import { App } from "../app.js" */

import { html } from "lit-html";
import { readInput } from "../../tools.js";
import { Background, wasStopped } from "../worker/background.js";
import { Figure } from "./figure.js";
import { faultList, verdict } from "./findings.js";
import { form, revealLine } from "./form.js";
import { Intake } from "./intake.js";
import { spotlightOn } from "./spotlight.js";
import { stage } from "./stage.js";
import { Submission } from "./submission.js";
import { inputFor, linkTo, wordsOf } from "./words.js";

const BOARD_NAMES = ["k", "row", "col"];
/** Checking this much leaves the worker holding memory that is worth giving back. */
const HEAVY_BYTES = 1 << 20;

export class Checker {
  /** The findings on the submission as it is now. @type {Drawn | Unread | { verdict: "failed" } | undefined} */
  result;
  /** @type {import("./spotlight.js").Spotlight | undefined} */
  spotlight;
  showsAllFaults = false;
  /** Whether the judge's input is being typed, and so is not yet to be called incomplete. */
  typing = false;
  #background = new Background();
  /** What the newest check was asked. @type {unknown[]} */
  #asked = [];
  #heavy = false;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.submission = new Submission(() => this.#changed());
    this.intake = new Intake(this.submission, () => app.update());
    this.figure = new Figure(() => app.update());
  }

  get t() {
    return wordsOf(this.app);
  }

  /** The board that the judge's input names, if it names one. */
  get board() {
    const read = readInput(this.submission.input);
    return "k" in read ? read : undefined;
  }

  get report() {
    return this.result && "faults" in this.result ? this.result : undefined;
  }

  /** The board and the problem in question, as far as they are known. @returns {{ board?: Board, format?: Format }} */
  get subject() {
    const { report } = this;
    const found = report?.defect ? { k: report.k, row: report.defect[0], col: report.defect[1] } : undefined;
    return { board: this.board ?? found, format: this.submission.format };
  }

  /** A board is taken only whole and sound: a default would be a board that nobody asked about.
   * @param {import("./check.js").CheckLink} link @param {Set<string>} named */
  open({ k, row, col, format }, named) {
    const given = BOARD_NAMES.filter((name) => named.has(name));
    if (given.length > 0 && given.length < BOARD_NAMES.length) this.app.complain(() => this.t.partialBoard);
    const wanted = k && row && col ? inputFor({ k, row, col }) : "";
    const typed = this.board ? inputFor(this.board) : "";
    if (wanted !== typed) this.submission.give({ input: wanted });
    if (format !== this.submission.format) this.submission.give({ format });
  }

  enter() {
    this.intake.start();
    this.figure.surface.connect();
    this.#check();
  }

  leave() {
    this.intake.stop();
    this.figure.surface.disconnect();
  }

  link() {
    const { format } = this.submission;
    return { ...(this.board && linkTo(this.board)), ...(format && { format }) };
  }

  #changed() {
    this.intake.failed = undefined;
    this.#check();
    this.app.save();
    this.app.update();
  }

  async #check() {
    const { output, input, format, isEmpty } = this.submission;
    const asked = [output, this.board && inputFor(this.board), format];
    if (asked.every((part, i) => part === this.#asked[i])) return;
    this.#asked = asked;
    this.result = undefined;
    this.showsAllFaults = false;
    this.point(undefined);
    if (this.#heavy) this.#background.stop();
    if (isEmpty) return this.figure.show(undefined);

    const blob = typeof output === "string" ? new Blob([output]) : output;
    this.#heavy = blob.size > HEAVY_BYTES;
    const result = await this.#background.call("checkOutput", blob, input, format).catch((error) => {
      // After a trap, such as running out of memory, the worker's engine cannot be trusted.
      if (!wasStopped(error)) this.#background.stop(error);
      return /** @type {const} */ ({ verdict: "failed" });
    });
    if (asked !== this.#asked) return;
    if (this.#heavy) this.#background.stop();
    this.#heavy = false;
    this.result = result;
    this.figure.show(this.report);
    this.app.update();
  }

  /** Points at a finding on the board and in the text. @param {import("./spotlight.js").Target | undefined} target */
  point(target) {
    this.spotlight = target && spotlightOn(target, this.report);
    this.figure.point(this.spotlight);
    this.app.update();
    if (this.spotlight?.lines[0]) revealLine(this.spotlight.lines[0]);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const by = { n: 1, p: -1 }[event.key.toLowerCase()];
    const faults = this.report?.faults ?? [];
    if (!by || faults.length === 0) return this.figure.key(event);
    const at = faults.indexOf(/** @type {Fault} */ (this.spotlight?.target));
    this.showsAllFaults = true;
    this.point(faults.at((Math.max(at, by < 0 ? 0 : -1) + by) % faults.length));
    return true;
  }

  view() {
    return { aside: html`${form(this)}${verdict(this)}`, stage: stage(this), more: faultList(this) };
  }
}
