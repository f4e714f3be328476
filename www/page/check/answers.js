// The three judges' answers for the lesson's board: a preview, a copy and a download.

/** @import { Board, Format, Labels, Order } from "#tools" */
/** @import { App } from "../app.js" */

import { html, nothing } from "lit-html";
import { moveDefect } from "../../lesson/keys.js";
import { steer } from "../../model/steering.js";
import { answerPreview, defaultOrder } from "../../tools.js";
import { copyText } from "../../ui/clipboard.js";
import { download } from "../download.js";
import { LIMITS } from "../judging.js";
import { Background, wasStopped } from "../worker/background.js";
import { answerPanel, MAX_COPY_K } from "./answer-panel.js";
import { linkTo, wordsOf } from "./words.js";

/** The labels that put an answer's own numbers on the board. @type {Record<Format, Labels>} */
const LABELS = { p1228: "shape", p1911: "p1911", b2163: "order" };

/** Safari lets a page copy only during the click, so it is handed the promise. @param {Promise<Blob>} file */
async function copy(file) {
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": file })]);
    return true;
  } catch {
    return copyText(await (await file).text());
  }
}

export class Answers {
  #background = new Background();
  /** @type {Format} */
  format = "p1228";
  /** @type {Order} */
  order = defaultOrder(this.format);
  /** The answer that the preview and the outcome belong to. */
  #current = { name: "", lines: /** @type {string[]} */ ([]), lineCount: 0 };
  /** @type {"working" | "copied" | "saved" | "copy" | "write" | "copyLimit" | undefined} */
  outcome;
  /** Why the answer could not be written. @type {unknown} */
  failure;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.player = app.player;
  }

  /** @param {import("./check.js").CheckLink} link */
  open({ k, row, col, format = "p1228", order = defaultOrder(format) }) {
    this.format = format;
    this.order = order;
    this.player.set({ k, row, col });
  }

  /** A link to the answer for this board and problem, as far as they are given.
   * @param {{ board?: Board, format?: Format }} subject */
  linkFor({ board = this.player.chosen, format = this.format }) {
    const order = format === this.format ? this.order : defaultOrder(format);
    return { ...linkTo(board), format, ...(order !== defaultOrder(format) && { order }) };
  }

  link() {
    return this.linkFor({});
  }

  lens() {
    return { patch: { controls: "none", order: this.order, labels: LABELS[this.format] } };
  }

  /** @param {Format} format @param {Order} order */
  choose(format, order = defaultOrder(format)) {
    this.format = format;
    this.order = order;
    this.player.refresh({ changed: true });
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    return moveDefect(event, this.player) || steer(this.player, event.key);
  }

  get #run() {
    const { k, row, col, order } = this.player.settings;
    return { k, row, col, order };
  }

  get #answer() {
    const run = this.#run;
    const name = `${this.format}-k${run.k}-r${run.row}-c${run.col}-${run.order}.txt`;
    if (name === this.#current.name) return this.#current;
    this.outcome = undefined;
    const preview = run.k <= LIMITS.k ? answerPreview(run, this.format) : { lines: [], lineCount: 0 };
    this.#current = { name, ...preview };
    return this.#current;
  }

  /** @param {"copy" | "download"} how */
  async deliver(how) {
    const answer = this.#answer;
    const refused = how === "copy" && this.#run.k > MAX_COPY_K;
    this.outcome = refused ? "copyLimit" : "working";
    this.app.update();
    if (refused) return;
    // Only the last request is wanted, and each ends with the worker's memory given back.
    this.#background.stop();
    const file = this.#background.call("answerFile", this.#run, this.format);
    try {
      if (how === "download") download(answer.name, await file);
      const outcome = how === "download" ? "saved" : (await copy(file)) ? "copied" : "copy";
      if (answer === this.#current) this.outcome = outcome;
    } catch (error) {
      if (wasStopped(error)) return;
      this.outcome = "write";
      this.failure = error;
    }
    if (!this.#background.busy) this.#background.stop();
    this.app.update();
  }

  view() {
    return {
      aside: answerPanel(this, this.#run, this.#answer),
      exhibit: html`${this.app.tiling}<p class="caption muted">${wordsOf(this.app).answers.caption}</p>`,
      more: nothing,
    };
  }
}
