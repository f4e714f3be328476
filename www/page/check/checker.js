// The checker: keeps a verdict on the submission as it changes, and knows which finding is pointed at.

/** @import { Board, CheckResult, Format } from "#tools" */
/** @import { App } from "../app.js" */
/** @import { Spotlight } from "./spotlight.js" */

import { html } from "lit-html";
import { checkedTile, readInput } from "../../tools.js";
import { handedOver, inputFor } from "../judging.js";
import { Background, wasStopped } from "../worker/background.js";
import { CheckedBoard } from "./board.js";
import { exhibit } from "./exhibit.js";
import { faultList, verdict } from "./findings.js";
import { form, revealLine } from "./form.js";
import { Intake } from "./intake.js";
import { spotlightOn } from "./spotlight.js";
import { Submission } from "./submission.js";
import { linkTo, wordsOf } from "./words.js";

const BOARD_NAMES = ["k", "row", "col"];
/** Checking this much leaves the worker holding memory that is worth giving back. */
const HEAVY_BYTES = 1 << 20;
const DRAWN_WITHIN_MS = 200;

export class Checker {
  /** The findings on the submission as it is now. @type {CheckResult | undefined} */
  result;
  /** Why there are none, if the check itself failed. @type {unknown} */
  failure;
  /** @type {Spotlight | undefined} */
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
    this.board = new CheckedBoard(
      () => app.update(),
      () => this.#stepped(),
    );
  }

  get t() {
    return wordsOf(this.app);
  }

  /** The board that the judge's input names, or why it names none. */
  get input() {
    return readInput(this.submission.given.input, this.submission.base);
  }

  get report() {
    const verdict = this.result?.verdict;
    return verdict?.verdict === "unreadable" ? undefined : verdict;
  }

  /** The board and the problem in question, as far as they are known. @returns {{ board?: Board, format?: Format }} */
  get subject() {
    const { report } = this;
    const found = report?.defect ? { k: report.k, row: report.defect[0], col: report.defect[1] } : undefined;
    return { board: this.input.board ?? found, format: this.submission.given.format };
  }

  /** The line of the output to light up: one pointed at, one that could not be read, or the last tile's. */
  get litLine() {
    const { verdict } = this.result ?? {};
    if (verdict?.verdict === "unreadable") return "line" in verdict.reason ? verdict.reason.line : 0;
    const { drawn, isWhole } = this.board;
    const isOnTile =
      verdict && drawn && (!isWhole || (drawn.outline.wrong && drawn.step === drawn.outline.stop));
    return this.spotlight?.lines[0] ?? ((isOnTile && checkedTile(drawn).line) || 0);
  }

  /** A board is taken only whole and sound: a default would be a board that nobody asked about.
   * @param {import("./check.js").CheckLink} link @param {Set<string>} named */
  open({ k, row, col, format, base: from }, named) {
    const given = BOARD_NAMES.filter((name) => named.has(name));
    if (given.length > 0 && given.length < BOARD_NAMES.length) this.app.complain(() => this.t.partialBoard);
    const base = from === "0" && !format ? "zero" : "one";
    const wanted = k && row && col ? inputFor({ k, row, col }, base) : "";
    const { submission, input } = this;
    if (wanted !== (input.board ? inputFor(input.board, submission.base) : ""))
      submission.setGiven({ input: wanted });
    if (format !== submission.given.format || base !== submission.base) submission.setGiven({ format, base });
  }

  enter() {
    this.intake.start();
    this.board.surface.connect();
    if (handedOver.output !== undefined) {
      this.submission.setGiven({});
      this.submission.replace(handedOver.output);
      handedOver.output = undefined;
    }
    this.#check();
  }

  leave() {
    this.intake.stop();
    this.board.timeline.pause();
    this.board.surface.disconnect();
  }

  link() {
    const { given, base } = this.submission;
    const { board } = this.input;
    return {
      ...(board && linkTo(board)),
      ...(given.format && { format: given.format }),
      ...(base === "zero" && { base: "0" }),
    };
  }

  #changed() {
    this.intake.failed = undefined;
    this.#check();
    this.app.save();
    this.app.update();
  }

  retry() {
    this.#asked = [];
    this.#check();
  }

  async #check() {
    const { output, given, base, isEmpty } = this.submission;
    const { board } = this.input;
    const asked = [output, board && inputFor(board), given.format, base];
    if (this.#asked.length > 0 && asked.every((part, i) => part === this.#asked[i])) return;
    this.#asked = asked;
    this.result = undefined;
    this.failure = undefined;
    this.showsAllFaults = false;
    this.board.timeline.pause();
    this.#point(undefined);
    if (this.#heavy) this.#background.stop();
    if (isEmpty) return this.board.show(undefined);

    const blob = typeof output === "string" ? new Blob([output]) : output;
    this.#heavy = blob.size > HEAVY_BYTES;
    const [outcome] = await Promise.allSettled([
      this.#background.call("checkOutput", blob, given.input, given.format, base),
    ]);
    if (asked !== this.#asked) return;
    if (this.#heavy) this.#giveBackMemory();
    this.#heavy = false;
    if (outcome.status === "fulfilled") this.result = outcome.value;
    else if (!wasStopped(outcome.reason)) this.failure = outcome.reason;
    this.board.show(this.result);
  }

  /** While the system takes back hundreds of megabytes, the page can get no fresh memory. So that waits
   * until the verdict has been drawn. */
  #giveBackMemory() {
    setTimeout(() => this.#background.busy || this.#background.stop(), DRAWN_WITHIN_MS);
  }

  /** @param {Spotlight | undefined} spotlight */
  #point(spotlight) {
    this.spotlight = spotlight;
    this.board.point(spotlight);
    this.revealLine();
  }

  /** A fault is seen on the whole answer, so it is let go when the timeline leaves its end. */
  #stepped() {
    if (this.spotlight && !this.board.isWhole) this.#point(undefined);
    this.revealLine();
  }

  revealLine() {
    // Someone who is typing keeps their place.
    if (this.litLine && !(document.activeElement instanceof HTMLTextAreaElement)) revealLine(this.litLine);
  }

  /** Points at a fault on the board and in the text, or at none. @param {number} [index] */
  pointAt(index) {
    const { result, report, board } = this;
    if (!result || !report || index === undefined) return this.#point(undefined);
    board.timeline.seek(board.timeline.last);
    this.#point(spotlightOn(result, report.faults[index], index));
  }

  showFirstWrong() {
    const { drawn, timeline } = this.board;
    timeline.seek(drawn?.outline.stop ?? timeline.last);
    this.#point(undefined);
    const { wrong, due } = drawn?.outline ?? {};
    this.board.closeIn([...(wrong ?? []), ...(due ? [due] : [])]);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const by = { n: 1, p: -1 }[event.key.toLowerCase()];
    const count = this.report?.faults.length ?? 0;
    if (!by || count === 0) return this.board.key(event);
    this.showsAllFaults = true;
    this.pointAt(((this.spotlight?.fault ?? (by < 0 ? 0 : -1)) + by + count) % count);
    return true;
  }

  view() {
    return { aside: html`${form(this)}${verdict(this)}`, exhibit: exhibit(this), more: faultList(this) };
  }
}
