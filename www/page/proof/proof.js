// Proof mode: the induction as a guided sequence on a live board.

/** @import { Language } from "../../model/languages.js" */
/** @import { Board } from "../../model/settings.js" */
/** @import { Stage } from "./stages.js" */
/** @import { App } from "../app.js" */

import { html, nothing } from "lit-html";
import { MAX_K } from "#names";
import { byLanguage, describeRefusal, WORDS } from "../../i18n/index.js";
import { moveDefect } from "../../lesson/keys.js";
import { sameCamera } from "../../model/camera.js";
import { oneOf, spell } from "../../model/rules.js";
import { BOARD_RULES } from "../../model/settings.js";
import { steer } from "../../model/steering.js";
import { sliderField } from "../../ui/fields.js";
import { direction } from "../../ui/keys.js";
import { alertBox, icon } from "../../ui/widgets.js";
import { linkOf } from "../address.js";
import handoutStyles from "../handout.css";
import { offerHandout } from "../handout.js";
import { argument, handout } from "./handout.js";
import proofStyles from "./proof.css";
import { BASE_CASES, cameraFor, factsOf, pictureOf, STAGES, stagesFor } from "./stages.js";

export const styles = [handoutStyles, proofStyles];

/** @type {Record<Language, typeof import("../../i18n/en/proof.js").default>} */
const PROOF_WORDS = byLanguage(import.meta.glob("../../i18n/*/proof.js", { eager: true, import: "default" }));

export default class Proof {
  rules = { ...BOARD_RULES, stage: () => oneOf(STAGES) };
  #app;
  #player;
  /** The stage asked for, which a 2×2 board may lack. @type {Stage} */
  #wanted = "claim";
  /** The camera that the stage and the board last called for. The reader's own zoom stands until that changes.
   * @type {import("#wasm").Camera | undefined} */
  #aimed;
  /** The board before the latest change. @type {Board | undefined} */
  #last;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#player = app.player;
    this.#player.listen(({ changed }) => changed && app.mode === this && this.#follow());
    offerHandout(app, this);
  }

  get #stage() {
    return stagesFor(this.#player.chosen.k).includes(this.#wanted) ? this.#wanted : "base";
  }

  /** @param {Board & { stage: Stage }} values @param {Set<string>} named */
  open({ stage, ...board }, named) {
    this.#wanted = stage;
    this.#player.set(board);
    if (named.has("camera")) this.#aimed = cameraFor(this.#stage, board);
  }

  enter() {
    this.#last = undefined;
    this.#follow();
  }

  leave() {
    this.#aimed = undefined;
  }

  #follow() {
    const [last, { chosen, settings }] = [this.#last, this.#player];
    const isApart = (/** @type {Board} */ board) => board.row !== chosen.row || board.col !== chosen.col;
    this.#last = chosen;
    // The weak claim draws the defect beside the centre. A move made there must end where it is seen to.
    if (last?.k === chosen.k && isApart(last) && isApart(settings))
      this.#player.set({ row: settings.row, col: settings.col });
    else this.#aim();
  }

  #aim() {
    const { chosen } = this.#player;
    const camera = cameraFor(this.#stage, chosen);
    if (this.#aimed && sameCamera(camera, this.#aimed)) return;
    this.#aimed = camera;
    if (!sameCamera(camera, chosen.camera)) this.#player.set({ camera }, true);
  }

  link() {
    const { k, row, col, camera } = this.#player.chosen;
    const isReadersOwn = !sameCamera(camera, cameraFor(this.#stage, { k, row, col }));
    return linkOf({ k, row, col, stage: this.#stage, camera: isReadersOwn ? spell(camera) : "" });
  }

  /** @param {Board} board */
  lens(board) {
    return pictureOf(stagesFor(board.k).includes(this.#wanted) ? this.#wanted : "base", board);
  }

  handout() {
    return handout(this.#player.chosen, PROOF_WORDS[this.#app.lang]);
  }

  /** A zoom made for one stage would hide what the next is about. @param {Stage} stage */
  #show(stage) {
    this.#wanted = stage;
    this.#aimed = undefined;
    this.#player.refresh({ changed: true });
  }

  /** Going on from the last stage leads to the lesson, so that a clicker can give the whole lecture.
   * @param {number} by */
  #turn(by) {
    const stages = stagesFor(this.#player.chosen.k);
    const index = Math.max(0, stages.indexOf(this.#stage) + by);
    if (index < stages.length) this.#show(stages[index]);
    else this.#app.watch({ step: 0 });
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const { key } = event;
    if (moveDefect(event, this.#player)) return true;
    // A clicker that ran on from the puzzle can step back into it.
    if (key === "PageUp" && this.#stage === "claim" && this.#app.previousMode === "puzzle")
      this.#app.switchTo("puzzle");
    else if (direction(key) || key === " ") this.#turn(direction(key) || 1);
    else if (key === "Home" || key === "End") this.#show(key === "Home" ? "claim" : "count");
    else return steer(this.#player, key);
    return true;
  }

  keyHelp() {
    return PROOF_WORDS[this.#app.lang].keys;
  }

  /** The four 2×2 boards. Choosing one moves the defect to that place in its own 2×2 square.
   * @param {import("#wasm").Frame} base @param {typeof PROOF_WORDS.en} t */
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
    const [t, words] = [PROOF_WORDS[lang], WORDS[lang]];
    const player = this.#player;
    const facts = factsOf(player.settings);
    const stages = stagesFor(facts.k);
    const index = stages.indexOf(this.#stage);
    return html`<div class="split proof">
      <div class="exhibit">${this.#app.tiling}</div>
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
          <h2>${t.stages[this.#stage].title}</h2>
          ${argument(this.#stage, player.settings, t)}
        </div>
        ${this.#stage === "base" ? this.#baseCases(facts.base, t) : nothing}
        <div class="tinker">
          ${alertBox(player.refusals.map((refusal) => describeRefusal(words, refusal)))}
          <p class="muted">${this.#stage === "attempt" ? t.centredHint : t.hint}</p>
          <div class="fields">${sliderField(player, "k", words.k, 1, MAX_K)}</div>
        </div>
      </div>
    </div>`;
  }
}
