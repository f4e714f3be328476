import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

test("the element's script is within 60 KB gzipped", (t) => {
  const { length } = gzipSync(readFileSync(new URL("../../dist/tromino.js", import.meta.url)));
  t.diagnostic(`${length} bytes`);
  assert.ok(length <= 60_000);
});
