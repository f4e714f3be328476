// Finding the words for the checker's findings.

/** @import { Language } from "../../model/languages.js" */
/** @import { Board, Format } from "#tools" */

import { byLanguage } from "../../i18n/index.js";
import { linkOf } from "../address.js";

/** @type {Record<Language, typeof import("../../i18n/en/check.js").default>} */
const CHECK_WORDS = byLanguage(import.meta.glob("../../i18n/*/check.js", { eager: true, import: "default" }));

/** @typedef {typeof CHECK_WORDS.en} CheckWords */

/** @type {Format[]} */
export const FORMATS = ["p1228", "p1911", "b2163"];

/** @param {import("../app.js").App} app */
export const wordsOf = (app) => CHECK_WORDS[app.lang];

/**
 * Words a finding from the table for its kinds.
 * @template {{ kind: string }} Finding @template Said
 * @param {Record<Finding["kind"], (finding: never) => Said>} table @param {Finding} finding
 */
export const say = (table, finding) =>
  table[/** @type {Finding["kind"]} */ (finding.kind)](/** @type {never} */ (finding));

/** A board as a link spells it. @param {Board} board */
export const linkTo = ({ k, row, col }) => linkOf({ k, row, col });

/** A board as a judge's input spells it. @param {Board} board */
export const inputFor = ({ k, row, col }) => `${k} ${row} ${col}`;
