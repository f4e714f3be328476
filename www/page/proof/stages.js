// The induction, stage by stage: what the live board shows for each, and the numbers that its words use.

/** @import { Frame, Mark, Run } from "#wasm" */
/** @import { Patch } from "../../model/rules.js" */

import { cellMark } from "../../board/cells.js";
import { stackAt, stepAfter, tileCount } from "../../engine.js";
import { fit } from "../../model/camera.js";

export const STAGES = /** @type {const} */ ([
  "claim",
  "attempt",
  "strengthen",
  "base",
  "split",
  "centre",
  "copies",
  "induction",
  "count",
]);

/** The defects of the four 2×2 boards. */
export const BASE_CASES = [
  [1, 1],
  [1, 2],
  [2, 1],
  [2, 2],
];

/** Past this side, a 2×2 square is too small to see in the whole board, so this much around it is shown. */
const [WIDEST_WHOLE, AROUND_BASE] = [32, 8];

/** @typedef {typeof STAGES[number]} Stage */
/** @typedef {{ k: number, root: Frame, base: Frame, tiles: bigint, quarter: bigint }} Facts */

/** The 2×2 board is its own base case, with nothing to split. @param {number} k @returns {readonly Stage[]} */
export const stagesFor = (k) => (k === 1 ? ["claim", "base", "count"] : STAGES);

/** @param {Omit<Run, "order">} board @returns {Facts} */
export function factsOf({ k, row, col }) {
  const [root] = stackAt({ k, row, col, order: "rows", step: 1n });
  // In this order, the first tile laid is the one beside the defect.
  const outward = /** @type {const} */ ({ k, row, col, order: "defect-first", step: 0n });
  const base = stackAt({ ...outward, step: stepAfter(outward, "next-tile") })[k - 1];
  return { k, root, base, tiles: tileCount(k), quarter: tileCount(k - 1) };
}

/** The view that has a stage's subject in it. @param {Stage} stage @param {Omit<Run, "order">} board */
export function cameraFor(stage, { k, row, col }) {
  if (stage !== "base" || 2 ** k <= WIDEST_WHOLE) return fit(2 ** k);
  const [top, left] = [row, col].map((line) => line - 1 - ((line - 1) % AROUND_BASE));
  return { top, left, span: AROUND_BASE };
}

/** A frame of this side in the middle of each quadrant. @param {number} half @param {number} size @returns {Mark[]} */
const inEachQuadrant = (half, size) =>
  BASE_CASES.map((quadrant) => {
    const [row, col] = quadrant.map((nth) => (nth - 1) * half + (half - size) / 2 + 1);
    return { shape: "square", row, col, size };
  });

/** @param {Stage} stage @param {Omit<Run, "order">} board @returns {{ patch: Patch, marks: Mark[] }} */
export function pictureOf(stage, board) {
  const { root, base } = factsOf(board);
  const half = root.size / 2;
  const holes = root.cells.map((cell) => cellMark("hole", cell));
  const quadrants = inEachQuadrant(half, half);
  const [row, col] = root.hole.map((line) => (line > half ? half + 1 : half));
  const [patch, marks] = /** @type {Record<Stage, [Patch, Mark[]]>} */ ({
    claim: [{ step: 0 }, []],
    attempt: [{ step: 0, explode: 1, row, col }, inEachQuadrant(half, 2)],
    strengthen: [{ step: 0, explode: 1 }, [...quadrants, ...holes]],
    base: [{ order: "defect-first", step: base.place }, []],
    split: [{ step: root.enter + 1n }, []],
    centre: [{ step: root.place }, holes],
    copies: [{ depth: 0, explode: 1 }, [...quadrants, ...holes]],
    induction: [{ explode: 1 }, holes],
    count: [{}, []],
  })[stage];
  return { patch: { controls: "none", ...patch }, marks };
}
