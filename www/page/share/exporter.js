// The Share dialog's pictures: SVG, PNG, the exact raster and GIF.

/** @import { App } from "../app.js" */
/** @import { ShareWords } from "./words.js" */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { viewOf } from "../../board/pictures.js";
import { MAX_CANVAS } from "../../board/surface.js";
import { cameraOf } from "../../model/steering.js";
import { Swatches } from "../../ui/inks.js";
import { alertBox, textOf } from "../../ui/widgets.js";
import { download } from "../download.js";
import { Background, describeFailure, wasStopped } from "../worker/background.js";
import { checkRaster, MAX_GIF_SIZE, planGIF, readSize, strideFor } from "./plan.js";
import { SHARE_WORDS } from "./words.js";

const KINDS = /** @type {const} */ (["svg", "png", "raster", "gif"]);
/** @type {Record<typeof KINDS[number], (keyof ShareWords["fields"])[]>} */
const FIELDS = { svg: [], png: ["pngSize"], raster: [], gif: ["from", "to", "stride", "rate", "gifSize"] };
/** A GIF is offered with at most this many frames. */
const USUAL_FRAMES = 400n;

export class Exporter {
  #app;
  #background = new Background();
  /** @type {typeof KINDS[number]} */
  #kind = "svg";
  #form = { pngSize: "1024", gifSize: "480", from: "", to: "", stride: "", rate: "" };
  /** The range that the form's steps were last suggested for. */
  #suggestedFor = "";
  /** The share done, or NaN where that is unknown; nothing while idle. @type {number | undefined} */
  #progress;
  #error = "";
  #swatches = new Swatches(() => undefined);

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  open() {
    const { from, to } = this.#app.player.settings;
    this.#error = "";
    if (this.#suggestedFor === `${from} ${to}`) return;
    this.#suggestedFor = `${from} ${to}`;
    const stride = strideFor(to - from, USUAL_FRAMES);
    Object.assign(this.#form, {
      from: `${from}`,
      to: `${to}`,
      stride: `${stride}`,
      rate: to - from > 100n ? "20" : "4",
    });
  }

  cancel() {
    this.#background.stop();
  }

  /** @param {number | undefined} progress */
  #report(progress) {
    this.#progress = progress;
    this.#app.update();
  }

  /** As detailed as the page's board, which takes most of the window. @param {number} size */
  #view(size) {
    const shownWidth = 0.8 * Math.min(innerWidth, innerHeight);
    const { settings, marks } = this.#app.player;
    return {
      ...viewOf(cameraOf(settings), this.#swatches.read(), shownWidth, size),
      explode: settings.explode,
      marks,
    };
  }

  /** @returns {Promise<Blob> | Blob} */
  #make() {
    const { player, lang } = this.#app;
    const { settings } = player;
    switch (this.#kind) {
      case "svg":
        return new Blob([this.#app.tiling.toSVG()], { type: "image/svg+xml" });
      case "png":
        return this.#background.call(
          "viewPNG",
          settings,
          this.#view(readSize(this.#form.pngSize, MAX_CANVAS, lang)),
        );
      case "raster":
        checkRaster(settings, lang);
        return this.#background.call("rasterPNG", settings, this.#view(2 ** settings.k));
      default:
        return this.#makeGIF();
    }
  }

  async #makeGIF() {
    const { player, lang } = this.#app;
    const { settings } = player;
    const frames = planGIF(this.#form, settings, lang);
    const view = this.#view(readSize(this.#form.gifSize, MAX_GIF_SIZE, lang));
    for (const [i, { step, delay }] of frames.entries()) {
      const scene = { ...settings, step };
      await this.#background.call(
        "gifFrame",
        scene,
        { ...view, ...cameraOf(scene) },
        delay,
        i === frames.length - 1,
      );
      this.#report((i + 1) / frames.length);
    }
    return this.#background.call("gifFile");
  }

  /** @param {Event} event */
  async #submit(event) {
    event.preventDefault();
    if (this.#progress !== undefined) return;
    const { k, row, col } = this.#app.player.settings;
    const name = `tromino-k${k}-${row}-${col}${this.#kind === "raster" ? "-cells.png" : `.${this.#kind}`}`;
    this.#error = "";
    this.#report(Number.NaN);
    try {
      download(name, await this.#make());
    } catch (error) {
      if (!wasStopped(error)) this.#error = describeFailure(error, this.#app.t);
    }
    // A large picture's memory goes with its worker.
    this.#background.stop();
    this.#report(undefined);
  }

  view() {
    const t = SHARE_WORDS[this.#app.lang];
    const progress = this.#progress;
    const choose = (/** @type {typeof KINDS[number]} */ kind) => {
      this.cancel();
      this.#kind = kind;
      this.#error = "";
      this.#app.update();
    };
    const field = (/** @type {keyof ShareWords["fields"]} */ name) =>
      html`<label><span class="muted">${t.fields[name]}</span><input inputmode="numeric" name=${name} .value=${live(this.#form[name])}
        @input=${(/** @type {Event} */ event) => Object.assign(this.#form, { [name]: textOf(event) })}></label>`;
    return html`<form class="export" @submit=${(/** @type {Event} */ event) => this.#submit(event)}>
      <div class="row">
        <h3>${t.picture}</h3>
        ${KINDS.map((kind) => html`<button type="button" class="pill" aria-pressed=${kind === this.#kind} @click=${() => choose(kind)}>${t.kinds[kind]}</button>`)}
      </div>
      ${this.#swatches.element}
      <p class="muted">${t.about[this.#kind]}</p>
      <div class="boxes">${FIELDS[this.#kind].map(field)}</div>
      ${alertBox(this.#error ? [this.#error] : [])}
      <div class="row">
        <button class="primary" aria-disabled=${progress !== undefined}>${t.download(t.kinds[this.#kind])}</button>
        ${
          progress === undefined
            ? nothing
            : html`<progress aria-label=${t.working} value=${Number.isNaN(progress) ? nothing : progress}></progress>
              <button type="button" class="outlined" @click=${() => this.cancel()}>${t.cancel}</button>`
        }
      </div>
    </form>`;
  }
}
