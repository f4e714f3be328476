import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";

const folder = (lang) => new URL(`../../www/i18n/${lang}/`, import.meta.url);

/** The path and kind of every string and function in a file of words. */
const shape = (words, path = "") =>
  typeof words === "object"
    ? Object.entries(words)
        .flatMap(([key, value]) => shape(value, `${path}.${key}`))
        .sort()
    : [`${path}: ${typeof words}`];

test("every string exists in both languages", async () => {
  const files = readdirSync(folder("en"));
  assert.deepEqual(readdirSync(folder("zh")), files);
  for (const file of files) {
    const [en, zh] = await Promise.all(["en", "zh"].map((lang) => import(new URL(file, folder(lang)))));
    assert.ok(shape(en.default).length > 0);
    assert.deepEqual(shape(zh.default), shape(en.default), file);
  }
});
