// The Share dialog.

/** @import { App } from "../app.js" */

import { html, nothing } from "lit-html";
import { copyText } from "../../ui/clipboard.js";
import { alertBox, icon, select } from "../../ui/widgets.js";
import { checkbox } from "./checkbox.js";
import { Exporter } from "./exporter.js";
import { downloadFile } from "./files.js";
import shareStyles from "./share.css";
import { frameFor, isLocal, linkTo, tagFor } from "./snippets.js";
import { SHARE_WORDS } from "./words.js";

export const styles = [shareStyles];

export class Share {
  #app;
  #exporter;
  #embed = { controls: "playback", loop: false, withPanels: false, theme: "light" };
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

  /** The ways to embed the mode on show, by their `controls`. @returns {Record<string, string>} */
  get #controlKinds() {
    const { controlKinds, frameKinds } = this.#t;
    const { modeName } = this.#app;
    const { none: _, ...withWords } = frameKinds;
    return modeName === "watch" ? controlKinds : modeName === "puzzle" ? frameKinds : withWords;
  }

  open() {
    this.#app.player.pause();
    this.#copy = { text: "", worked: true };
    this.#embed.withPanels = this.#app.player.settings.panels !== null;
    if (!(this.#embed.controls in this.#controlKinds)) this.#embed.controls = "playback";
    // A frame cannot see the post around it, and most posts are light.
    if (this.#app.theme !== "auto") this.#embed.theme = this.#app.theme;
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

  /** @param {"offline" | "script"} which @param {string} name */
  #fileButton(which, name) {
    const save = async () => {
      this.#filesMissing = await downloadFile(which).then(
        () => false,
        () => true,
      );
      this.#app.update();
    };
    return html`<button class="outlined" @click=${save}>${this.#t.download(name)}</button>`;
  }

  /** The lesson's link, with the author's choices for a figure. @param {Record<string, string>} link */
  #figure({ panels, ...rest }) {
    const { loop, withPanels } = this.#embed;
    return /** @type {Record<string, string>} */ ({
      ...rest,
      ...(withPanels && { panels: panels ?? "narration,legend" }),
      ...(loop && { autoplay: "true", loop: "true" }),
    });
  }

  /** A tag follows its post's language. @param {Record<string, string>} view */
  #tag({ lang: _, ...attributes }) {
    if (attributes.panels) attributes.panels = attributes.panels.replaceAll(",", " ");
    return html`${this.#snippet("tag", tagFor(attributes))}
      <div class="row needs"><p class="muted">${this.#t.tagNeeds}</p>${this.#fileButton("script", "tromino.js")}</div>`;
  }

  /** @param {Record<string, string>} link */
  #embedding(link) {
    const [app, t, embed] = [this.#app, this.#t, this.#embed];
    const isLesson = app.modeName === "watch";
    const view = { ...(isLesson ? this.#figure(link) : link), controls: embed.controls };
    const chooser = (/** @type {"controls" | "theme"} */ name) => (/** @type {string} */ value) => {
      embed[name] = value;
      app.update();
    };
    return html`<section>
      <div class="row">
        <h3>${t.embed}</h3>
        ${select(t.controls, embed.controls, this.#controlKinds, chooser("controls"))}
        ${isLesson ? [checkbox(app, t.loop, embed, "loop"), checkbox(app, t.withPanels, embed, "withPanels")] : nothing}
      </div>
      ${isLesson ? this.#tag(view) : nothing}
      ${this.#snippet("frame", frameFor({ ...view, theme: embed.theme }, app.t.title))}
      <div class="row needs">
        <p class="muted">${isLocal() ? t.frameNeeds : t.snippets.frame}</p>
        ${select(t.frameTheme, embed.theme, t.frameThemes, chooser("theme"))}
      </div>
    </section>`;
  }

  #print() {
    this.#app.dialogs.close();
    print();
  }

  view() {
    const [app, t] = [this.#app, this.#t];
    const link = app.link();
    const { text, worked } = this.#copy;
    const notes = [t.leftBehind[app.modeName], isLocal() && t.local].filter(Boolean);
    return html`<section>
      <div class="row"><h3>${t.link}</h3><span class="muted" role="status">${text ? (worked ? t.copied : t.copyByHand) : ""}</span></div>
      ${this.#snippet("link", linkTo(link))}
      ${notes.map((note) => html`<p class="muted">${note}</p>`)}
    </section>
    ${this.#embedding(link)}
    ${this.#exporter.kinds.length > 0 ? html`<section>${this.#exporter.view()}</section>` : nothing}
    <section>
      <div class="row">
        <h3>${t.files}</h3>
        ${app.mode && "handout" in app.mode ? html`<button class="outlined" @click=${() => this.#print()}>${t.handout}</button>` : nothing}
        ${this.#fileButton("offline", "offline.html")}
      </div>
      ${alertBox(this.#filesMissing ? [t.filesMissing] : [])}
    </section>`;
  }
}
