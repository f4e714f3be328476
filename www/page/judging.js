// What the checker and the student's program, which share the last tab, both need.

/** @import { Base, Board, CheckResult, Format } from "#tools" */
/** @import { Language } from "../model/languages.js" */
/** @import { App } from "./app.js" */

import { byLanguage } from "../i18n/index.js";
import { checkLimits } from "../tools.js";
import { linkOf } from "./address.js";

export const LIMITS = checkLimits();
export const FORMATS = LIMITS.formats;

/** @type {Record<Language, typeof import("../i18n/en/findings.js").default>} */
export const FINDINGS = byLanguage(
  import.meta.glob("../i18n/*/findings.js", { eager: true, import: "default" }),
);

/** All that a check found, as sentences. @param {CheckResult} result @param {Language} lang */
export const wordingOf = (result, lang) => FINDINGS[lang].wording(result, LIMITS);

/**
 * Words a finding from the table for its kinds.
 * @template {{ kind: string }} Finding @template Said
 * @param {Record<Finding["kind"], (finding: never) => Said>} table @param {Finding} finding
 */
export const say = (table, finding) =>
  table[/** @type {Finding["kind"]} */ (finding.kind)](/** @type {never} */ (finding));

/** What a row or a column is short of its number from 1. @param {Base} base */
export const shiftOf = (base) => (base === "zero" ? 1 : 0);

/** A board as a judge's input spells it. @param {Board} board @param {Base} base */
export const inputFor = ({ k, row, col }, base = "one") =>
  `${k} ${row - shiftOf(base)} ${col - shiftOf(base)}`;

/** An output for the checker, or a program for code mode, which each takes when it next comes on show.
 * @type {{ output?: string | Blob, program?: { text: string, format?: Format } }} */
export const handedOver = {};

/** Opens the checker on a program's output.
 * @param {App} app @param {string | Blob} output @param {Board & { format?: Format, base?: Base }} given */
export function handOver(app, output, { k, row, col, format, base }) {
  handedOver.output = output;
  app.go({
    mode: "check",
    ...linkOf({ k, row, col, format, base: base === "zero" ? 0 : undefined }),
  });
}
