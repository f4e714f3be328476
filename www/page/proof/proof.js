// Proof mode: the induction as a guided sequence on a live board.

/** @import { App } from "../app.js" */

import { html, nothing } from "lit-html";
import { sliderField } from "../../element/fields.js";
import { direction, moveDefect } from "../../element/keys.js";
import { MAX_K } from "../../element/settings.js";
import { presenterOf } from "../../element/tiling.js";
import en from "../../i18n/en/proof.js";
import { describeProblem, WORDS } from "../../i18n/index.js";
import zh from "../../i18n/zh/proof.js";
import { TrominoTiling } from "../../module.js";
import { alertBox, icon } from "../../ui/widgets.js";
import { linkOf } from "../address.js";
import { factsOf, pictureOf, STAGES, stagesFor } from "./stages.js";

const BASE_CASES = [
  [1, 1],
  [1, 2],
  [2, 1],
  [2, 2],
];

export class Proof {
  names = ["k", "row", "col", "stage"];
  #app;
  #tiling = Object.assign(new TrominoTiling(), { controls: "none" });
  #presenter = presenterOf(this.#tiling);
  #player = this.#presenter.player;
  /** @type {import("./stages.js").Stage} */
  #stage = "claim";
  /** The board and stage that the picture was last set for. */
  #shown = "";

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#presenter.keys = (event) => this.key(event);
    this.#tiling.addEventListener("tromino-error", () => app.update());
    this.#tiling.addEventListener("tromino-change", () => {
      if (app.modeName === "proof") this.#show(this.#stage);
    });
  }

  /** @param {URLSearchParams} [link] */
  enter(link) {
    const app = this.#app;
    const { k, row, col } = link
      ? app.check({ k: link.get("k"), row: link.get("row"), col: link.get("col") })
      : app.player.settings;
    const asked = link ? (link.get("stage") ?? "claim") : this.#stage;
    const stage = STAGES.find((name) => name === asked);
    if (!stage) app.refuse({ name: "stage", value: asked, allowed: { words: [...STAGES] } });
    this.#stage = stage ?? "claim";
    this.#player.set({ k, row, col });
    this.#show(this.#stage);
  }

  /** The lesson goes on with the same board. */
  leave() {
    const { k, row, col } = this.#player.settings;
    this.#app.player.set({ k, row, col });
  }

  link() {
    const { k, row, col } = this.#player.settings;
    return linkOf({ k, row, col, stage: this.#stage });
  }

  /** @param {import("./stages.js").Stage} wanted */
  #show(wanted) {
    const { settings } = this.#player;
    this.#stage = stagesFor(settings.k).includes(wanted) ? wanted : "base";
    this.#app.update();
    const shown = JSON.stringify(this.link());
    if (shown === this.#shown) return;
    this.#shown = shown;
    const { patch, marks } = pictureOf(this.#stage, factsOf(settings));
    this.#player.adjust(patch);
    this.#player.point(marks);
    this.#app.save();
  }

  /** Going on from the last stage leads to the lesson, so that a clicker can give the whole lecture.
   * @param {number} by */
  #turn(by) {
    const { k, row, col } = this.#player.settings;
    const stages = stagesFor(k);
    const index = Math.max(0, stages.indexOf(this.#stage) + by);
    if (index < stages.length) this.#show(stages[index]);
    else this.#app.go(linkOf({ k, row, col, step: 0 }));
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const { key } = event;
    const { stage } = this.#presenter;
    if (moveDefect(event, this.#player, stage)) return true;
    if (direction(key) || key === " ") this.#turn(direction(key) || 1);
    else if (key === "Home" || key === "End") this.#show(key === "Home" ? "claim" : "count");
    else return stage.steer(key);
    return true;
  }

  keyHelp() {
    return { en, zh }[this.#app.lang].keys;
  }

  /** The four 2×2 boards. Choosing one moves the defect to that place in its own 2×2 square.
   * @param {import("#wasm").Frame} base @param {typeof en} t */
  #baseCases({ top, left, hole }, t) {
    return html`<div class="cases">${BASE_CASES.map(([r, c], i) => {
      const [row, col] = [top + r - 1, left + c - 1];
      return html`<button aria-label=${t.baseCase(Object.values(WORDS[this.#app.lang].quadrants)[i])} aria-pressed=${row === hole[0] && col === hole[1]} @click=${() => this.#player.set({ row, col })}>
        <tromino-tiling inert k="1" row=${r} col=${c} controls="none" theme=${this.#app.theme}></tromino-tiling>
      </button>`;
    })}</div>`;
  }

  view() {
    const { lang } = this.#app;
    const [t, words] = [{ en, zh }[lang], WORDS[lang]];
    const player = this.#player;
    const facts = factsOf(player.settings);
    const stages = stagesFor(facts.k);
    const index = stages.indexOf(this.#stage);
    const { title, text } = t.stages[this.#stage];
    this.#app.dress(this.#tiling);
    return html`<div class="split proof">
      <div class="stage">${this.#tiling}</div>
      <div class="aside">
        <div class="turner">
          <ol>${stages.map(
            (
              name,
              i,
            ) => html`<li><button class="tool" title=${t.stages[name].title} aria-label=${`${i + 1}. ${t.stages[name].title}`}
              aria-current=${i === index ? "step" : nothing} @click=${() => this.#show(name)}>${i + 1}</button></li>`,
          )}</ol>
          <div class="row">
            <button class="outlined ${index === 0 ? "spent" : ""}" @click=${() => this.#turn(-1)}>${icon("previous")}${t.back}</button>
            <button class="primary" @click=${() => this.#turn(1)}>${index < stages.length - 1 ? t.next : t.watch}${icon("next")}</button>
          </div>
        </div>
        <div class="argument" role="status">
          <h2>${title}</h2>
          ${text(facts).map((paragraph) => html`<p>${paragraph}</p>`)}
        </div>
        ${this.#stage === "base" ? this.#baseCases(facts.base, t) : nothing}
        <div class="tinker">
          ${alertBox(player.problems.map((problem) => describeProblem(words, problem)))}
          <p class="muted">${t.hint}</p>
          <div class="fields">${sliderField(player, "k", words.k, 1, MAX_K)}</div>
        </div>
      </div>
    </div>`;
  }
}
