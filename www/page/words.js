// The shell's words.

/** @import { Language } from "../model/languages.js" */

import { byLanguage } from "../i18n/index.js";

/** @typedef {typeof import("../i18n/en/page.js").default} PageWords */

/** @type {Record<Language, PageWords>} */
export const PAGE_WORDS = byLanguage(
  import.meta.glob("../i18n/*/page.js", { eager: true, import: "default" }),
);
