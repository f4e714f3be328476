// Beside the quiz's board: the progress, the question and its choices, the explanation, the score.

/** @import { Answer, Grade, Prompt, Quiz, Solution } from "#tools" */
/** @import { Attempt } from "./attempt.js" */
/** @typedef {typeof import("../../i18n/en/quiz.js").default} Words */

import { html, nothing } from "lit-html";
import { QUADRANTS } from "#names";
import { sameCell } from "../../board/cells.js";
import { icon } from "../../ui/widgets.js";
import { takesQuadrant } from "./pointing.js";

/**
 * @typedef {object} Actions
 * @property {(answer: Answer) => void} answer
 * @property {(index: number) => void} turnTo
 * @property {(step: number) => void} lesson
 * @property {() => void} restart
 * @property {() => void} deal a new round
 */

const SCORE_ICON = "M6 21V4h12l-3 4.5 3 4.5H6";

/** @param {Attempt} attempt @param {Actions} on @param {Words} t */
function progress({ round: { prompts }, grades, index }, on, t) {
  /** @param {number} i @param {string} name @param {unknown} face */
  const dot = (i, name, face) =>
    html`<li><button class=${grades[i] ? (grades[i].mistake ? "wrong" : "right") : ""} title=${name} aria-label=${name}
      aria-current=${i === index ? "step" : nothing} ?disabled=${i > grades.length} @click=${() => on.turnTo(i)}>${face}</button></li>`;
  const dots = prompts.map((_, i) => {
    const right = grades[i] && !grades[i].mistake;
    return dot(i, t.questionName(i + 1, right), grades[i] ? icon(right ? "done" : "wrong") : i + 1);
  });
  return html`<ol class="progress" aria-label=${t.questions}>${dots}${dot(prompts.length, t.score, icon(SCORE_ICON))}</ol>`;
}

/** The order, where a student needs it to answer. @param {Quiz} round @param {Prompt} prompt @param {Words} t */
export function orderNote({ order }, { kind, rest }, t) {
  if (kind === "next-call") return t.orders[order](rest);
  return kind === "next-tile" && order === "defect-first" ? t.tileComesSecond : "";
}

/** The names and answers of a question that has a list of them.
 * @param {Prompt} prompt @param {Words} t @returns {[unknown, Answer][] | undefined} */
export function choicesOf(prompt, t) {
  if (takesQuadrant(prompt)) return QUADRANTS.map((quadrant) => [t.quadrants[quadrant], { quadrant }]);
  if (prompt.kind === "tile-count") return prompt.choices.map((number) => [number, { number }]);
}

/** @param {Quiz} round @param {Solution} solution @param {Words} t */
export const because = ({ row, col }, solution, t) =>
  t.because(solution, "hole" in solution && sameCell(solution.hole, [row, col]));

/** @param {Prompt} question @param {Actions} on @param {Words} t */
function choices(question, on, t) {
  const offered = choicesOf(question, t);
  if (!offered) return nothing;
  return html`<div class="choices just-appeared" role="group" aria-labelledby="question">${offered.map(
    ([name, answer]) => html`<button class="outlined" @click=${() => on.answer(answer)}>${name}</button>`,
  )}</div>`;
}

/** @param {Quiz} round @param {Grade} grade @param {Words} t */
function explanation(round, { solution, mistake }, t) {
  const sentences = [
    mistake && t.mistakes[(mistake.kind === "miscounted" && mistake.slip) || mistake.kind],
    because(round, solution, t),
  ];
  return html`<b class=${mistake ? "fault" : ""}>${mistake ? t.wrong : t.right}</b>${t.space}${sentences.filter(Boolean).join(t.space)}`;
}

/** @param {string} label @param {() => void} action */
const onward = (label, action) =>
  html`<button class="onward" @click=${action}>${label}${icon("next")}</button>`;

/** @param {Attempt} attempt @param {Actions} on @param {Words} t */
function actions({ question, grade, index, round }, on, t) {
  if (question && !grade) return choices(question, on, t);
  if (!grade)
    return html`<div class="row actions just-appeared">
      <button class="primary" @click=${on.deal}>${t.newRound}</button>
      <button class="outlined" @click=${on.restart}>${t.again}</button>
      ${onward(t.watch, () => on.lesson(0))}
    </div>`;
  return html`<div class="row actions just-appeared">
    <button class="primary" @click=${() => on.turnTo(index + 1)}>${index + 1 < round.prompts.length ? t.next : t.toScore}</button>
    ${onward(t.seeStep, () => on.lesson(grade.step))}
  </div>`;
}

/** @param {Attempt} attempt @param {Actions} on @param {Words} t @param {unknown} note on how to answer */
export function panel(attempt, on, t, note) {
  const { round, question, grade, score } = attempt;
  const { length } = round.prompts;
  const body = !question
    ? html`<p>${score === length ? t.perfect : t.review}</p>`
    : grade
      ? html`<p>${explanation(round, grade, t)}</p>`
      : html`<p class="muted">${[orderNote(round, question, t), t.how[question.kind]].filter(Boolean).join(t.space)}</p>`;
  return html`${progress(attempt, on, t)}
    <div class="asked ${question ? "" : "score"}" role="status">
      <h2 id="question">${question ? t.ask[question.kind](question) : t.scoreOf(score, length)}</h2>
      ${body}
    </div>
    ${actions(attempt, on, t)}${note}
    <p class="seed muted">${t.seed(attempt.setup.seed)}</p>`;
}
