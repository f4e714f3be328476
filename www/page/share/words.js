// The share's words.

/** @import { Language } from "../../model/languages.js" */

import { byLanguage } from "../../i18n/index.js";

/** @typedef {typeof import("../../i18n/en/share.js").default} ShareWords */

/** @type {Record<Language, ShareWords>} */
export const SHARE_WORDS = byLanguage(
  import.meta.glob("../../i18n/*/share.js", { eager: true, import: "default" }),
);
