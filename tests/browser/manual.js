// The examples in docs/embedding.md, so that tests run what readers copy.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const manual = readFileSync(new URL("../../docs/embedding.md", import.meta.url), "utf8");

/** The code blocks under a heading, up to the next one. */
export function examples(heading) {
  const section = manual
    .split(/^(?=##+ )/m)
    .find((text) => text.replace(/^#+ /, "").startsWith(`${heading}\n`));
  assert.ok(section, `docs/embedding.md has no heading "${heading}"`);
  return [...section.matchAll(/^```\w*\n(.*?)^```/gms)].map(([, code]) => code);
}
