// The three judges' answers for the lesson's board: a preview, a copy and a download.

/** @import { Board, Format, Labels } from "#wasm" */
/** @import { App } from "../app.js" */

import { html, nothing } from "lit-html";
import { moveDefect } from "../../element/keys.js";
import { presenterOf } from "../../element/tiling.js";
import { answerPreview, checkLimits, defaultOrder } from "../../engine.js";
import { TrominoTiling } from "../../module.js";
import { copyText } from "../../ui/clipboard.js";
import { download } from "../download.js";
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
  #tiling = Object.assign(new TrominoTiling(), { controls: "none" });
  #presenter = presenterOf(this.#tiling);
  player = this.#presenter.player;
  #background = new Background();
  /** @type {Format} */
  format = "p1228";
  #shown = false;
  /** The answer that the preview and the outcome belong to. */
  #current = { name: "", lines: /** @type {string[]} */ ([]), lineCount: 0 };
  /** @type {"working" | "copied" | "saved" | "copy" | "write" | "copyLimit" | undefined} */
  outcome;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.#presenter.keys = (event) => this.key(event);
    this.choose("p1228");
    this.#tiling.addEventListener("tromino-error", () => app.update());
    this.#tiling.addEventListener("tromino-change", () => this.#shown && this.#changed());
  }

  /** @param {URLSearchParams} link @param {Format} [format] */
  open(link, format = "p1228") {
    const asked = { k: link.get("k"), row: link.get("row"), col: link.get("col") };
    const { k, row, col, order } = this.app.check({
      ...asked,
      order: link.get("order") ?? defaultOrder(format),
    });
    this.follow({ board: { k, row, col }, format });
    this.player.set({ order });
  }

  /** @param {{ board?: Board, format?: Format }} subject */
  follow({ board, format }) {
    if (board) this.app.player.set(board);
    if (format && format !== this.format) this.choose(format);
  }

  enter() {
    const { k, row, col } = this.app.player.settings;
    this.player.set({ k, row, col });
    this.#shown = true;
  }

  /** The lesson goes on with the same board. */
  leave() {
    const { k, row, col } = this.player.settings;
    if (this.#shown) this.app.player.set({ k, row, col });
    this.#shown = false;
  }

  link() {
    const { settings } = this.player;
    const { order } = settings;
    return {
      ...linkTo(settings),
      format: this.format,
      ...(order !== defaultOrder(this.format) && { order }),
    };
  }

  /** @param {Format} format */
  choose(format) {
    this.format = format;
    this.player.set({ order: defaultOrder(format), labels: LABELS[format] });
  }

  #changed() {
    this.app.save();
    this.app.update();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const { stage } = this.#presenter;
    return moveDefect(event, this.player, stage) || stage.steer(event.key);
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
    const preview = run.k <= checkLimits().k ? answerPreview(run, this.format) : { lines: [], lineCount: 0 };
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
    }
    if (!this.#background.busy) this.#background.stop();
    this.app.update();
  }

  view() {
    this.app.dress(this.#tiling);
    return {
      aside: answerPanel(this, this.#run, this.#answer),
      stage: html`${this.#tiling}<p class="caption muted">${wordsOf(this.app).answers.caption}</p>`,
      more: nothing,
    };
  }
}
