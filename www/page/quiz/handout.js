// A round on paper: every question with its board, and then the key on a page of its own.

/** @import { Mark, Prompt, Solution, Square } from "#tools" */
/** @import { ModePicture } from "../modes.js" */
/** @import { Attempt } from "./attempt.js" */
/** @import { Words } from "./panel.js" */

import { html, nothing } from "lit-html";
import { answerKey, paintQuestion } from "../../tools.js";
import { figure } from "../handout.js";
import { because, choicesOf, orderNote } from "./panel.js";

const [LARGE_MM, SMALL_MM] = [74, 47];
/** The key fits one sheet, but for boards with more cells across than this. */
const WIDEST_SMALL = 8;

/** @param {Square} square @param {number} alpha @returns {Mark} */
const wash = ({ top, left, size }, alpha) => ({ shape: "wash", row: top, col: left, size, alpha });

/** The answer, shaded as a student would shade it. @param {Solution} solution */
function shading(solution) {
  if ("square" in solution) return [wash(solution.square, 0.25)];
  if (solution.kind === "tile-count") return [];
  const cells = solution.kind === "next-tile" ? solution.tile.cells : [solution.hole];
  return cells.map(([top, left]) => wash({ top, left, size: 1 }, 0.4));
}

/** @param {Attempt} attempt @param {Words} t */
export function handout({ setup, round }, t) {
  const side = 2 ** round.k;
  const isKeyLarge = side > WIDEST_SMALL;
  /** @param {number} index @param {Solution} [solution] */
  const board = (index, solution) => {
    // In line art, a frame alone is lost among the outlines of tiles.
    const { framed } = round.prompts[index];
    const marks = [
      ...(framed.size < side ? [wash(framed, 0.14)] : []),
      ...(solution ? shading(solution) : []),
    ];
    /** @type {ModePicture["paint"]} */
    const paint = (target, view) => paintQuestion(target, setup, index, { ...view, marks }, !!solution);
    return figure({ rows: side, cols: side, paint }, solution && !isKeyLarge ? SMALL_MM : LARGE_MM);
  };
  /** @param {Prompt} prompt @param {number} index */
  const question = (prompt, index) => {
    const choices = choicesOf(prompt, t);
    return html`<article>
      <div class="words">
        <h2>${index + 1}. ${t.ask[prompt.kind](prompt)}</h2>
        <p>${[orderNote(round, prompt, t), t.paper.how[prompt.kind]].filter(Boolean).join(t.space)}</p>
      </div>
      ${board(index)}
      <ul>${choices?.map(([name]) => html`<li>${name}</li>`) ?? nothing}</ul>
    </article>`;
  };
  /** @param {Prompt} _ @param {number} index */
  const answer = (_, index) => {
    const { solution } = answerKey(setup, index);
    return html`<article>${board(index, solution)}<p><b>${index + 1}.</b> ${because(round, solution, t)}</p></article>`;
  };
  return html`<section>
      <header><h1>${t.paper.title(setup.seed)}</h1><span class="signature">${t.paper.name}</span></header>
      <p>${t.paper.rule}</p>
      <div class="large">${round.prompts.map(question)}</div>
    </section>
    <section>
      <header><h1>${t.paper.key(setup.seed)}</h1></header>
      <div class=${isKeyLarge ? "large" : "small"}>${round.prompts.map(answer)}</div>
    </section>`;
}
