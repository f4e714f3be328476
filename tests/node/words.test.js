import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { LANGUAGE_TAGS } from "../../www/model/languages.js";

const folder = (lang) => new URL(`../../www/i18n/${lang}/`, import.meta.url);

/** The path and kind of every string and function in a file of words. */
const shape = (words, path = "") =>
  typeof words === "object"
    ? Object.entries(words)
        .flatMap(([key, value]) => shape(value, `${path}.${key}`))
        .sort()
    : [`${path}: ${typeof words}`];

test("every string exists in every language", async () => {
  const files = readdirSync(folder("en"));
  for (const lang of LANGUAGE_TAGS) assert.deepEqual(readdirSync(folder(lang)), files);
  for (const file of files) {
    const [first, ...others] = await Promise.all(
      LANGUAGE_TAGS.map((lang) => import(new URL(file, folder(lang)))),
    );
    assert.ok(shape(first.default).length > 0 && others.length > 0);
    for (const other of others) assert.deepEqual(shape(other.default), shape(first.default), file);
  }
});
