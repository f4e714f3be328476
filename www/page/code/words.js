/** @import { Language } from "../../model/languages.js" */

import { byLanguage } from "../../i18n/index.js";

/** @typedef {typeof import("../../i18n/en/code.js").default} CodeWords */

/** @type {Record<Language, CodeWords>} */
const CODE_WORDS = byLanguage(import.meta.glob("../../i18n/*/code.js", { eager: true, import: "default" }));

/** @param {import("../app.js").App} app */
export const wordsOf = (app) => CODE_WORDS[app.lang];
