// What the checker and the student's program, which share the last tab, both need.

/** @import { Board, Format } from "#tools" */

/** @type {Format[]} */
export const FORMATS = ["p1228", "p1911", "b2163"];

/**
 * Words a finding from the table for its kinds.
 * @template {{ kind: string }} Finding @template Said
 * @param {Record<Finding["kind"], (finding: never) => Said>} table @param {Finding} finding
 */
export const say = (table, finding) =>
  table[/** @type {Finding["kind"]} */ (finding.kind)](/** @type {never} */ (finding));

/** A board as a judge's input spells it. @param {Board} board */
export const inputFor = ({ k, row, col }) => `${k} ${row} ${col}`;
