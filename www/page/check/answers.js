// The three judges' answers for the lesson's board: a preview, a copy and a download.

/** @import { Board, Format, Labels } from "#wasm" */
/** @import { App } from "../app.js" */

import { html, nothing } from "lit-html";
import { sliderField } from "../../element/fields.js";
import { moveDefect } from "../../element/keys.js";
import { presenterOf } from "../../element/tiling.js";
import { answerPreview, checkLimits, defaultOrder } from "../../engine.js";
import { describeProblem, WORDS } from "../../i18n/index.js";
import { TrominoTiling } from "../../module.js";
import { copyText } from "../../ui/clipboard.js";
import { alertBox, icon, select } from "../../ui/widgets.js";
import { download } from "../download.js";
import { Background, wasStopped } from "../worker/background.js";
import { ICONS, shapes } from "./pieces.js";
import { FORMATS, inputFor, linkTo, wordsOf } from "./words.js";

/** The next size is over 100 MB, which is more than a clipboard should be given. */
const MAX_COPY_K = 11;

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
  #app;
  #tiling = Object.assign(new TrominoTiling(), { controls: "none" });
  #presenter = presenterOf(this.#tiling);
  #player = this.#presenter.player;
  #background = new Background();
  /** @type {Format} */
  #format = "p1228";
  #shown = false;
  /** The answer that the preview and the outcome belong to. */
  #current = { name: "", lines: /** @type {string[]} */ ([]), lineCount: 0 };
  /** @type {"working" | "copied" | "saved" | "copy" | "write" | "copyLimit" | undefined} */
  #outcome;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#presenter.keys = (event) => this.key(event);
    this.#choose("p1228");
    this.#tiling.addEventListener("tromino-error", () => app.update());
    this.#tiling.addEventListener("tromino-change", () => this.#shown && this.#changed());
  }

  /** @param {URLSearchParams} link @param {Format} [format] */
  open(link, format = "p1228") {
    const asked = { k: link.get("k"), row: link.get("row"), col: link.get("col") };
    const { k, row, col, order } = this.#app.check({
      ...asked,
      order: link.get("order") ?? defaultOrder(format),
    });
    this.follow({ board: { k, row, col }, format });
    this.#player.set({ order });
  }

  /** @param {{ board?: Board, format?: Format }} subject */
  follow({ board, format }) {
    if (board) this.#app.player.set(board);
    if (format && format !== this.#format) this.#choose(format);
  }

  enter() {
    const { k, row, col } = this.#app.player.settings;
    this.#player.set({ k, row, col });
    this.#shown = true;
  }

  /** The lesson goes on with the same board. */
  leave() {
    const { k, row, col } = this.#player.settings;
    if (this.#shown) this.#app.player.set({ k, row, col });
    this.#shown = false;
  }

  link() {
    const { settings } = this.#player;
    const { order } = settings;
    return {
      ...linkTo(settings),
      format: this.#format,
      ...(order !== defaultOrder(this.#format) && { order }),
    };
  }

  /** @param {Format} format */
  #choose(format) {
    this.#format = format;
    this.#player.set({ order: defaultOrder(format), labels: LABELS[format] });
  }

  #changed() {
    this.#app.save();
    this.#app.update();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const { stage } = this.#presenter;
    return moveDefect(event, this.#player, stage) || stage.steer(event.key);
  }

  get #run() {
    const { k, row, col, order } = this.#player.settings;
    return { k, row, col, order };
  }

  get #answer() {
    const run = this.#run;
    const name = `${this.#format}-k${run.k}-r${run.row}-c${run.col}-${run.order}.txt`;
    if (name === this.#current.name) return this.#current;
    this.#outcome = undefined;
    const preview = run.k <= checkLimits().k ? answerPreview(run, this.#format) : { lines: [], lineCount: 0 };
    this.#current = { name, ...preview };
    return this.#current;
  }

  /** @param {"copy" | "download"} how */
  async #deliver(how) {
    const answer = this.#answer;
    const refused = how === "copy" && this.#run.k > MAX_COPY_K;
    this.#outcome = refused ? "copyLimit" : "working";
    this.#app.update();
    if (refused) return;
    // Only the last request is wanted, and each ends with the worker's memory given back.
    this.#background.stop();
    const file = this.#background.call("answerFile", this.#run, this.#format);
    try {
      if (how === "download") download(answer.name, await file);
      const outcome = how === "download" ? "saved" : (await copy(file)) ? "copied" : "copy";
      if (answer === this.#current) this.#outcome = outcome;
    } catch (error) {
      if (wasStopped(error)) return;
      this.#outcome = "write";
    }
    if (!this.#background.busy) this.#background.stop();
    this.#app.update();
  }

  view() {
    const [t, words] = [wordsOf(this.#app).answers, WORDS[this.#app.lang]];
    const [player, format, run, maxK] = [this.#player, this.#format, this.#run, checkLimits().k];
    const { lines, lineCount } = this.#answer;
    const outcome = this.#outcome;
    const tooLarge = run.k > maxK;
    const orders = Object.entries(words.orders).map(([order, name]) => [
      order,
      order === defaultOrder(format) ? t.usual(name) : name,
    ]);
    const failure =
      outcome === "copyLimit"
        ? t.copyLimit(MAX_COPY_K)
        : outcome === "copy" || outcome === "write"
          ? t.failed[outcome]
          : "";
    const progress =
      outcome === "working" || outcome === "copied" || outcome === "saved" ? t.progress[outcome] : "";
    const problems = player.problems.map((problem) => describeProblem(words, problem));
    this.#app.dress(this.#tiling);
    const aside = html`<div class="given even">
        <label><span>${t.problem}</span>${select(
          t.problem,
          format,
          FORMATS.map((name) => [name, name.toUpperCase()]),
          (name) => this.#choose(/** @type {Format} */ (name)),
        )}</label>
        <label><span>${words.order}</span>${select(words.order, run.order, orders, (order) => player.set({ order }))}</label>
      </div>
      <p>${t.formats[format]} <span class="muted">${format === "p1911" ? t.anyOrder : t.samples(words.orders.rows)}</span></p>
      ${format === "p1228" ? shapes() : nothing}
      <div class="fields">
        ${sliderField(player, "k", words.k, 1, Math.max(maxK, run.k))}
        ${sliderField(player, "row", words.row, 1, 2 ** run.k)}
        ${sliderField(player, "col", words.col, 1, 2 ** run.k)}
      </div>
      ${alertBox([...problems, tooLarge ? t.tooLarge(maxK, run.k) : "", failure].filter(Boolean))}
      <div class="output" ?hidden=${tooLarge}>
        <div class="heading"><span id="answer-name">${t.preview(inputFor(run))}</span><span class="muted">${t.extent(lines.length, lineCount)}</span></div>
        <pre class="preview scroll" tabindex="0" role="region" aria-labelledby="answer-name" translate="no">${lines.join("\n")}</pre>
      </div>
      <div class="row">
        <button class="primary" ?disabled=${tooLarge} @click=${() => this.#deliver("copy")}>${icon(outcome === "copied" ? "done" : "copy")}${t.copy}</button>
        <button class="outlined" ?disabled=${tooLarge} @click=${() => this.#deliver("download")}>${icon(ICONS.download)}${t.download}</button>
        <span class="limits muted" role="status">${progress || t.limits(MAX_COPY_K, maxK)}</span>
      </div>`;
    return { aside, stage: html`${this.#tiling}<p class="caption muted">${t.caption}</p>`, more: nothing };
  }
}
