import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

const built = (name) => new URL(`../../dist/${name}`, import.meta.url);
const read = (name) => readFileSync(built(name), "utf8");

test("the element's script is within 70 KB gzipped", (t) => {
  const { length } = gzipSync(read("tromino.js"));
  t.diagnostic(`${length} bytes`);
  assert.ok(length <= 70_000);
});

test("the element's script is ASCII, and so reads the same in any page", () => {
  assert.deepEqual(read("tromino.js").match(/.{0,20}\P{ASCII}/gu), null);
});

test("each script has a banner, and the notices have the licences of what is bundled", () => {
  const parts = readdirSync(built("parts")).map((name) => `parts/${name}`);
  for (const name of ["tromino.js", "tromino.mjs", "page.js", ...parts])
    assert.match(read(name).slice(0, 200), /^\/\*! tromino .* NOTICES\.txt \*\/\n/, name);
  for (const file of ["NOTICES.txt", "offline.html"]) {
    for (const name of ["lit-html", "wasm-bindgen", "talc", "gif"])
      assert.ok(new RegExp(`^${name} \\d`, "m").test(read(file)), `${name} in ${file}`);
    assert.ok(read(file).includes("Redistribution and use in source and binary forms"));
  }
});
