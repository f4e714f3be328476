// The Share dialog's form for saving a picture.

/** @import { App } from "../app.js" */
/** @import { Form } from "./plan.js" */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { Swatches } from "../../ui/inks.js";
import { alertBox, textOf } from "../../ui/widgets.js";
import { download } from "../download.js";
import { Background, describeFailure, wasStopped } from "../worker/background.js";
import { checkbox } from "./checkbox.js";
import { OF_MODE, OF_SCENE } from "./pictures.js";
import { strideFor } from "./plan.js";
import { SHARE_WORDS } from "./words.js";

/** @typedef {keyof typeof OF_SCENE} Kind */

/** @type {Record<Kind, (keyof Form)[]>} */
const FIELDS = { svg: [], png: ["pngSize"], raster: [], gif: ["from", "to", "stride", "rate", "gifSize"] };
/** A GIF is offered with at most this many frames. */
const USUAL_FRAMES = 400n;

export class Exporter {
  #app;
  #background = new Background();
  /** @type {Kind} */
  #kind = "svg";
  /** @type {Form} */
  #form = { pngSize: "1024", gifSize: "480", from: "", to: "", stride: "", rate: "" };
  #look = { rulers: false, print: false };
  /** The range that the form's steps were last suggested for. */
  #suggestedFor = "";
  /** The share done, or NaN where that is unknown; nothing while idle. @type {number | undefined} */
  #progress;
  #error = "";
  #warning = "";
  #swatches = new Swatches(() => undefined);

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** What the mode on show can be saved as. The pixel map is a sort of PNG, and comes out with that.
   * @returns {Kind[]} */
  get kinds() {
    const { mode, modeName, tiling } = this.#app;
    if (modeName !== "watch") return mode?.picture || tiling.isConnected ? ["svg", "png"] : [];
    return this.#kind === "png" || this.#kind === "raster"
      ? ["svg", "png", "gif", "raster"]
      : ["svg", "png", "gif"];
  }

  open() {
    const { from, to } = this.#app.player.settings;
    this.#choose(this.kinds.includes(this.#kind) ? this.#kind : "svg");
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

  /** @param {Kind} kind */
  #choose(kind) {
    this.cancel();
    this.#kind = kind;
    this.#error = this.#warning = "";
    this.#app.update();
  }

  /** @param {number | undefined} progress */
  #report(progress) {
    this.#progress = progress;
    this.#app.update();
  }

  async #save() {
    const app = this.#app;
    const kind = this.#kind;
    /** @type {import("./pictures.js").Job} */
    const job = {
      app,
      form: this.#form,
      look: { palette: this.#swatches.read(), rulers: this.#look.rulers },
      background: this.#background,
      report: (share) => this.#report(share),
      warn: (note) => {
        this.#warning = note;
        app.update();
      },
    };
    const picture = app.mode?.picture?.();
    if (picture && (kind === "svg" || kind === "png"))
      return download(`${picture.name}.${kind}`, await OF_MODE[kind](job, picture));
    const { settings } = app.player;
    const { stage } = app.link();
    const name = ["tromino", `k${settings.k}`, settings.row, settings.col, stage].filter(Boolean).join("-");
    download(
      kind === "raster" ? `${name}-cells.png` : `${name}.${kind}`,
      await OF_SCENE[kind](job, settings),
    );
  }

  /** @param {Event} event */
  async #submit(event) {
    event.preventDefault();
    if (this.#progress !== undefined) return;
    this.#error = this.#warning = "";
    this.#report(Number.NaN);
    try {
      await this.#save();
    } catch (error) {
      if (!wasStopped(error)) this.#error = describeFailure(error, this.#app.t);
    }
    // A large picture's memory goes with its worker.
    this.#background.stop();
    this.#report(undefined);
  }

  view() {
    const app = this.#app;
    const t = SHARE_WORDS[app.lang];
    const progress = this.#progress;
    const pill = (/** @type {Kind} */ kind) =>
      html`<button type="button" class="pill" aria-pressed=${kind === this.#kind} @click=${() => this.#choose(kind)}>${t.kinds[kind]}</button>`;
    const field = (/** @type {keyof Form} */ name) =>
      html`<label><span class="muted">${t.fields[name]}</span><input inputmode=${name === "to" ? "text" : "numeric"} name=${name} .value=${live(this.#form[name])}
        @input=${(/** @type {Event} */ event) => Object.assign(this.#form, { [name]: textOf(event) })}></label>`;
    const choice = (/** @type {"rulers" | "print"} */ name) => checkbox(app, t[name], this.#look, name);
    return html`<form class="export" @submit=${(/** @type {Event} */ event) => this.#submit(event)}>
      <div class="row"><h3>${t.picture}</h3>${this.kinds.map(pill)}</div>
      <span class="themed" data-theme=${this.#look.print && this.#kind !== "raster" ? "print" : app.theme}>${this.#swatches.element}</span>
      <p class="muted">${t.about[this.#kind]}</p>
      <div class="boxes">${FIELDS[this.#kind].map(field)}</div>
      ${alertBox(this.#error ? [this.#error] : [])}
      <p class="warning" role="status">${this.#warning}</p>
      <div class="row actions">
        <button class="primary" aria-disabled=${progress !== undefined}>${t.download(t.kinds[this.#kind])}</button>
        ${
          progress !== undefined
            ? html`<progress aria-label=${t.working} value=${Number.isNaN(progress) ? nothing : progress}></progress>
              <button type="button" class="outlined" @click=${() => this.cancel()}>${t.cancel}</button>`
            : this.#kind === "raster"
              ? nothing
              : [choice("rulers"), choice("print")]
        }
      </div>
    </form>`;
  }
}
