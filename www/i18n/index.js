// Choosing a language. Each area of the product has a file of words in en/, and its twin in zh/.

/** @import { Problem } from "../element/settings.js" */

import en from "./en/element.js";
import zh from "./zh/element.js";

/** @typedef {typeof en} Words */
/** @typedef {"en" | "zh"} Language */

export const WORDS = { en, zh };

/** A long bad value is cut to this many characters in its message. */
const LONGEST_QUOTE = 40;

/** The language of a tag such as `zh-CN`, if it is one of ours. @param {string} tag */
export const languageOf = (tag) =>
  /** @type {Language | undefined} */ (/^(en|zh)([-_][\w-]+)?$/.exec(tag.toLowerCase())?.[1]);

/** @returns {Language} */
export const browserLanguage = () => navigator.languages.map(languageOf).find(Boolean) ?? "en";

/** The language of the text around an element, else the browser's. @param {Element} element @returns {Language} */
export function chooseLanguage(element) {
  const tag = element.parentElement?.closest("[lang]")?.getAttribute("lang");
  const root = element.getRootNode();
  if (!tag && root instanceof ShadowRoot) return chooseLanguage(root.host);
  return languageOf(tag ?? document.documentElement.lang) ?? browserLanguage();
}

/** @param {string} text */
export const quote = (text) => `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;

/** @param {Words} t @param {Problem} problem */
export function describeProblem(t, { name, value, allowed: { whole, positive, camera, words = [], many } }) {
  const range = whole
    ? [t.allowed.whole(whole[0], whole[1])]
    : positive
      ? [t.allowed.positive]
      : camera
        ? [t.allowed.camera(camera)]
        : [];
  return t.badValue(name, (many ? t.allowed.any : t.allowed.one)([...range, ...words]), quote(value));
}
