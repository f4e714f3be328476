// What the quiz draws over its board: the square in question, then the answer and the mistake.

/** @import { Area, Cell, Grade, Mark, Mistake, Question, Solution } from "#tools" */

import { html } from "lit-html";
import { cellMark } from "../../board/cells.js";
import { icon } from "../../ui/widgets.js";

/** Whether a question is answered by one of its square's quadrants. @param {Question} question */
export const takesQuadrant = ({ kind }) => kind === "hole-quadrant" || kind === "next-call";

/** @param {Area} area @param {Cell} cell */
export const contains = ({ row, col, size }, [r, c]) =>
  r >= row && r < row + size && c >= col && c < col + size;

/** What choosing a cell would choose: its quadrant, or itself. @param {Question} question @param {Cell} cell
 * @returns {Area} */
export function choiceAt(question, [row, col]) {
  const size = takesQuadrant(question) ? question.area.size / 2 : 1;
  return { row: row - ((row - 1) % size), col: col - ((col - 1) % size), size };
}

/** @param {Question} question @returns {Mark[]} */
function framing(question) {
  /** @type {Mark} */
  const frame = { ...question.area, shape: "square" };
  return takesQuadrant(question) ? [{ ...frame, shape: "split" }, frame] : [frame];
}

/** @param {Mistake} mistake @returns {Mark[]} */
function blame({ area, piece, cell }) {
  /** @type {Mark[]} */
  const marks = [];
  if (area) marks.push({ ...area, shape: "square", ink: "fault" });
  if (piece)
    marks.push(
      { ...piece, shape: "cover", ink: "fault", alpha: 0.3 },
      { ...piece, shape: "tile", ink: "fault" },
    );
  return cell ? [...marks, cellMark("cross", cell, "fault")] : marks;
}

/** @param {Question} question @param {Grade} grade @returns {Mark[]} */
function reveal({ call, depth }, { solution, mistake }) {
  const wrong = mistake ? blame(mistake) : [];
  /** @type {Mark} */
  const split = { ...call, shape: "split" };
  switch (solution.kind) {
    case "tile-count":
      return [split, { ...call, shape: "square" }];
    case "next-tile":
      return [
        split,
        { ...call, shape: "square" },
        ...wrong.filter(({ shape }) => shape !== "cross"),
        { ...solution.piece, shape: "cover", ink: `depth-${depth}` },
        { ...solution.piece, shape: "tile" },
        ...wrong.filter(({ shape }) => shape === "cross"),
      ];
    case "call-hole":
      return solution.piece ? [{ ...solution.piece, shape: "tile" }, ...wrong] : wrong;
    default:
      return [split, ...wrong, { ...solution.area, shape: "square" }];
  }
}

/** @param {Question} question @param {Grade | undefined} grade @returns {Mark[]} */
export function marksOf(question, grade) {
  if (!grade) return framing(question);
  return [...(question.kind === "call-hole" ? framing(question) : []), ...reveal(question, grade)];
}

/** The hole to ring, once it gives nothing away. @param {Question} question @param {Grade | undefined} grade */
export const holeOf = (question, grade) =>
  grade && "hole" in grade.solution ? grade.solution.hole : question.hole;

/** @param {Solution} solution @param {Mistake | undefined} mistake @param {Area} call
 * @returns {{ area: Area, text: unknown, tone: string }[]} */
function badgesOf(solution, mistake, call) {
  /** @param {Area} a @param {Area | undefined} b */
  const same = (a, b) => a.row === b?.row && a.col === b.col;
  switch (solution.kind) {
    case "tile-count":
      return [
        ...solution.quadrants.map((area) => ({ area, text: solution.each, tone: "" })),
        { area: call, text: "+1", tone: "right" },
      ];
    case "hole-quadrant":
      return mistake?.area ? [{ area: mistake.area, text: icon("wrong"), tone: "wrong" }] : [];
    case "next-call":
      return solution.sequence.map((area, i) => ({
        area,
        text: i + 1,
        tone: same(area, solution.area) ? "right" : same(area, mistake?.area) ? "wrong" : "",
      }));
    default:
      return [];
  }
}

/** Numbers and signs in the middle of squares. The words beside the board say the same.
 * @param {Question} question @param {Grade} grade */
export const badges = ({ call }, { solution, mistake }) =>
  badgesOf(solution, mistake, call).map(
    ({ area: { row, col, size }, text, tone }) =>
      html`<b class="badge ${tone}" aria-hidden="true" .style=${`--y:${row - 1 + size / 2};--x:${col - 1 + size / 2};--span:${call.size}`}>${text}</b>`,
  );

/** A wash on what a click or Space would choose, which a frame alone would confuse with the question's own.
 * @param {Area} area */
export const highlight = ({ row, col, size }) =>
  html`<i class="pointed" .style=${`--y:${row - 1 + size / 2};--x:${col - 1 + size / 2};--span:${size}`}></i>`;

/** The cells chosen so far for a tile. @param {Cell[]} cells */
export const picks = (cells) =>
  cells.map(([row, col]) => html`<i class="pick" .style=${`--y:${row - 0.5};--x:${col - 0.5}`}></i>`);
