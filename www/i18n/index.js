// Choosing a language. Each area of the product has a file of words in each language's folder.

/** @import { Language } from "../model/languages.js" */
/** @import { Refusal } from "../model/rules.js" */

import { LANGUAGE_TAGS, languageOf } from "../model/languages.js";

/**
 * An area's words in every language. Each area gathers its own, so that they load with it.
 * @template Words @param {Record<string, Words>} files from `import.meta.glob`
 */
export const byLanguage = (files) =>
  /** @type {Record<Language, Words>} */ (
    Object.fromEntries(Object.entries(files).map(([path, words]) => [path.split("/").at(-2), words]))
  );

/** @typedef {typeof import("./en/element.js").default} Words */

/** The element's words. @type {Record<Language, Words>} */
export const WORDS = byLanguage(import.meta.glob("./*/element.js", { eager: true, import: "default" }));

/** A long bad value is cut to this many characters in its message. */
const LONGEST_QUOTE = 40;

export const browserLanguage = () => navigator.languages.map(languageOf).find(Boolean) ?? LANGUAGE_TAGS[0];

/** The language of the text around an element, else the browser's. @param {Element} element @returns {Language} */
export function chooseLanguage(element) {
  const tag = element.parentElement?.closest("[lang]")?.getAttribute("lang");
  const root = element.getRootNode();
  if (!tag && root instanceof ShadowRoot) return chooseLanguage(root.host);
  return languageOf(tag ?? document.documentElement.lang) ?? browserLanguage();
}

/** @param {string} text */
export const quote = (text) => `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;

/** @param {Words} t @param {Refusal} refusal */
export function describeRefusal(t, { name, value, allowed, inBox }) {
  const { whole, positive, camera, words = [], many } = allowed;
  // A box is known by its label, and takes only numbers.
  const choices = inBox ? [] : [...words];
  if (whole) choices.unshift(t.allowed.whole(whole[0], whole[1]));
  if (positive) choices.unshift(t.allowed.positive);
  if (camera) choices.unshift(t.allowed.camera(camera));
  return t.badValue(
    inBox ? Reflect.get(t, name) : name,
    many ? t.allowed.any(choices) : t.allowed.one(choices),
    quote(value),
  );
}
