// The whole proof on paper.

/** @import { Board } from "../../model/settings.js" */
/** @import { Stage } from "./stages.js" */
/** @typedef {typeof import("../../i18n/en/proof.js").default} Words */

import { html } from "lit-html";
import { QUADRANTS } from "#names";
import { paint } from "../../engine.js";
import { clamp } from "../../model/camera.js";
import { resolve } from "../../model/rules.js";
import { RULES } from "../../model/settings.js";
import { figure } from "../handout.js";
import { BASE_CASES, factsOf, pictureOf, STAGES } from "./stages.js";

/** A smaller board has nothing to split, and a larger one's cells are too fine to print. */
const [LEAST_K, MOST_K] = [2, 4];
const BOARD_MM = 45;

/** The nearest board that prints well, with its defect in the same part. @param {Board} board */
function printable({ k, row, col }) {
  const shown = clamp(k, LEAST_K, MOST_K);
  const scaled = (/** @type {number} */ line) => Math.ceil(line * 2 ** (shown - k));
  return { k: shown, row: scaled(row), col: scaled(col) };
}

/** @param {Record<string, unknown>[]} patches @param {import("#wasm").Mark[]} marks */
function scene(patches, marks = []) {
  const settings = resolve(RULES, undefined, patches).values;
  const side = 2 ** settings.k;
  /** @type {import("../modes.js").ModePicture["paint"]} */
  const draw = (target, view) => paint(target, settings, { ...view, marks, explode: settings.explode });
  return { settings, rows: side, cols: side, paint: draw };
}

/** The case that the words speak of is framed. @param {import("#wasm").Frame} base */
const baseCases = (base) =>
  html`<div class="cases">${BASE_CASES.map(
    ([row, col], nth) =>
      html`<div class=${QUADRANTS[nth] === base.quadrant ? "ours" : ""}>${figure(scene([{ k: 1, row, col }]), 16, { rulers: false })}</div>`,
  )}</div>`;

/** A stage's words, on the screen and on paper. @param {Stage} stage @param {Board} shown @param {Words} t */
export function argument(stage, shown, t) {
  const [{ text, general }, facts] = [t.stages[stage], factsOf(shown)];
  return html`${text(facts).map((paragraph) => html`<p>${paragraph}</p>`)}
    <p class="general"><b>${t.inGeneral}</b> ${general(facts)}</p>`;
}

/** @param {Board} chosen @param {Words} t */
export function handout(chosen, t) {
  const board = printable(chosen);
  return html`<section .style=${`--figure:${BOARD_MM}mm`}>
    <header><h1>${t.heading}</h1></header>
    ${STAGES.map((stage, i) => {
      const { patch, marks } = pictureOf(stage, board);
      const picture = scene([board, patch], marks);
      return html`<article>
        ${stage === "base" ? baseCases(factsOf(board).base) : figure(picture, BOARD_MM)}
        <div class="words"><h2>${i + 1}. ${t.stages[stage].title}</h2>${argument(stage, picture.settings, t)}</div>
      </article>`;
    })}
  </section>`;
}
