// The Share dialog.

/** @import { App } from "../app.js" */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { copyText } from "../../ui/clipboard.js";
import { alertBox, icon, select } from "../../ui/widgets.js";
import { Exporter } from "./exporter.js";
import { downloadFile } from "./files.js";
import shareStyles from "./share.css";
import { frameFor, isLocal, linkTo, tagFor } from "./snippets.js";
import { SHARE_WORDS } from "./words.js";

export const styles = [shareStyles];

export class Share {
  #app;
  #exporter;
  #embed = { controls: "playback", loop: false, withPanels: false };
  /** The text last copied, and whether the clipboard took it. */
  #copy = { text: "", worked: true };
  #filesMissing = false;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#exporter = new Exporter(app);
  }

  get #t() {
    return SHARE_WORDS[this.#app.lang];
  }

  open() {
    this.#app.player.pause();
    this.#copy = { text: "", worked: true };
    this.#embed.withPanels = this.#app.player.settings.panels !== null;
    this.#exporter.open();
  }

  close() {
    this.#exporter.cancel();
  }

  /** @param {"link" | "tag" | "frame"} name @param {string} text */
  #snippet(name, text) {
    const t = this.#t;
    const done = this.#copy.text === text && this.#copy.worked;
    const copy = async (/** @type {Event} */ event) => {
      const box = /** @type {Element} */ (event.currentTarget).parentElement?.querySelector("textarea");
      this.#copy = { text, worked: await copyText(text) };
      if (!this.#copy.worked) box?.select();
      this.#app.update();
    };
    return html`<div class="snippet ${name}">
      <textarea readonly rows=${name === "tag" ? 3 : 1} wrap=${name === "tag" ? "soft" : "off"} aria-label=${t.snippets[name]} .value=${text}></textarea>
      <button class="outlined" @click=${copy}>${icon(done ? "done" : "copy")}${t.copy[name]}</button>
    </div>`;
  }

  /** @param {Record<string, string>} link */
  #embedding(link) {
    const t = this.#t;
    const { controls, loop, withPanels } = this.#embed;
    const change = (/** @type {object} */ choice) => {
      Object.assign(this.#embed, choice);
      this.#app.update();
    };
    const { panels = "narration,legend", ...rest } = link;
    const view = {
      ...rest,
      controls,
      ...(withPanels && { panels }),
      ...(loop && { autoplay: "true", loop: "true" }),
    };
    // A tag follows its post's language.
    const { lang: _, ...attributes } = /** @type {Record<string, string>} */ (view);
    if (withPanels) attributes.panels = panels.replaceAll(",", " ");
    return html`<section>
      <div class="row">
        <h3>${t.embed}</h3>
        ${select(t.controls, controls, t.controlKinds, (controls) => change({ controls }))}
        <label><input type="checkbox" .checked=${live(loop)} @change=${() => change({ loop: !loop })}> ${t.loop}</label>
        <label><input type="checkbox" .checked=${live(withPanels)} @change=${() => change({ withPanels: !withPanels })}> ${t.withPanels}</label>
      </div>
      ${this.#snippet("tag", tagFor(attributes))}
      ${this.#snippet("frame", frameFor(view, this.#app.t.title))}
    </section>
    <section>${this.#exporter.view()}</section>`;
  }

  /** @param {"offline" | "script"} which */
  async #save(which) {
    this.#filesMissing = await downloadFile(which).then(
      () => false,
      () => true,
    );
    this.#app.update();
  }

  view() {
    const [app, t] = [this.#app, this.#t];
    const link = app.link();
    const { text, worked } = this.#copy;
    return html`<section>
      <div class="row"><h3>${t.link}</h3><span class="muted" role="status">${text ? (worked ? t.copied : t.copyByHand) : ""}</span></div>
      ${this.#snippet("link", linkTo(link))}
      ${app.modeName === "watch" ? nothing : this.#snippet("frame", frameFor(link, app.t.title))}
      ${isLocal() ? html`<p class="muted">${t.local}</p>` : nothing}
    </section>
    ${app.modeName === "watch" ? this.#embedding(link) : nothing}
    <section>
      <div class="row">
        <h3>${t.files}</h3>
        <button class="outlined" @click=${() => this.#save("offline")}>${t.download("offline.html")}</button>
        <button class="outlined" @click=${() => this.#save("script")}>${t.download("tromino.js")}</button>
      </div>
      <p class="muted">${t.aboutFiles}</p>
      ${alertBox(this.#filesMissing ? [t.filesMissing] : [])}
    </section>`;
  }
}
