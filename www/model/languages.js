// The languages. To add one, give it a line here and a folder in i18n/.

/** Each one's name for itself. The first is for a reader whose own is not here. */
export const LANGUAGES = { en: "English", zh: "中文" };

/** @typedef {keyof typeof LANGUAGES} Language */

export const LANGUAGE_TAGS = /** @type {Language[]} */ (Object.keys(LANGUAGES));

/** The language of a tag such as `zh-CN`, if it is one of ours. @param {string} tag */
export const languageOf = (tag) => LANGUAGE_TAGS.find((ours) => ours === tag.toLowerCase().split(/[-_]/)[0]);
