// The induction, stage by stage: what the live board shows for each, and the numbers that its words use.

/** @import { Frame, Mark, Run } from "#wasm" */
/** @import { Patch } from "../../model/rules.js" */

import { stackAt, stepAfter, tileCount } from "../../engine.js";

export const STAGES = /** @type {const} */ ([
  "claim",
  "base",
  "split",
  "centre",
  "copies",
  "induction",
  "count",
]);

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

/** @param {Stage} stage @param {Facts} facts @returns {{ patch: Patch, marks: Mark[] }} */
export function pictureOf(stage, { k, root, base }) {
  const size = root.size / 2;
  /** @type {Mark[]} */
  const holes = root.cells.map(([row, col]) => ({ shape: "hole", row, col }));
  /** The board's frame and two opposite quadrants' outline all four, without their halos crossing. @type {Mark[]} */
  const copies = [
    { shape: "square", row: 1, col: 1, size },
    { shape: "square", row: size + 1, col: size + 1, size },
    { shape: "square", row: 1, col: 1, size: root.size },
  ];
  const [patch, marks] = /** @type {Record<Stage, [Patch, Mark[]]>} */ ({
    claim: [{ step: 0 }, []],
    base: [{ order: "defect-first", step: base.place, follow: k > 5 }, []],
    split: [{ step: root.enter + 1n }, []],
    centre: [{ step: root.place }, holes],
    copies: [{ depth: 0 }, [...copies, ...holes]],
    induction: [{}, [...copies, ...holes]],
    count: [{}, []],
  })[stage];
  return { patch: { controls: "none", ...patch }, marks };
}
