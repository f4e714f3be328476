// What pointing at the quiz's board would choose.

/** @import { Cell, Mark, Prompt, Square } from "#tools" */

/** Whether a question is answered by one of its square's quadrants. @param {Prompt} prompt */
export const takesQuadrant = ({ kind }) => kind === "hole-quadrant" || kind === "next-call";

/** @param {Square} square @param {Cell} cell */
export const contains = ({ top, left, size }, [row, col]) =>
  row >= top && row < top + size && col >= left && col < left + size;

/** What choosing a cell would choose: its quadrant, or itself. @param {Prompt} prompt @param {Cell} cell
 * @returns {Square} */
export function choiceAt(prompt, [row, col]) {
  const size = takesQuadrant(prompt) ? prompt.framed.size / 2 : 1;
  return { top: row - ((row - 1) % size), left: col - ((col - 1) % size), size };
}

/** The cells picked so far for a tile, and a wash on what a click or Space would choose, which a frame
 * alone would confuse with the question's own.
 * @param {Prompt} prompt @param {Cell[]} picked @param {Cell | undefined} pointed @returns {Mark[]} */
export function marksOf(prompt, picked, pointed) {
  /** @type {Mark[]} */
  const marks = picked.map(([row, col]) => ({ shape: "wash", row, col, size: 1, alpha: 0.45 }));
  if (pointed && contains(prompt.framed, pointed)) {
    const { top: row, left: col, size } = choiceAt(prompt, pointed);
    marks.push({ shape: "wash", row, col, size, alpha: 0.14 }, { shape: "square", row, col, size });
  }
  return marks;
}
