// Check mode's words, and how it spells a board in a link.

/** @import { Language } from "../../model/languages.js" */
/** @import { Board } from "#tools" */

import { byLanguage } from "../../i18n/index.js";
import { linkOf } from "../address.js";

/** @type {Record<Language, typeof import("../../i18n/en/check.js").default>} */
const CHECK_WORDS = byLanguage(import.meta.glob("../../i18n/*/check.js", { eager: true, import: "default" }));

/** @param {import("../app.js").App} app */
export const wordsOf = (app) => CHECK_WORDS[app.lang];

/** @param {Board} board */
export const linkTo = ({ k, row, col }) => linkOf({ k, row, col });
