// The layers of docs/architecture.md. Biome forbids import circles.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

const www = new URL("../../www/", import.meta.url);
const sources = readdirSync(www, { recursive: true })
  .map((name) => name.replaceAll("\\", "/"))
  .filter((name) => name.endsWith(".js"))
  .map((name) => ({ name, text: readFileSync(new URL(name, www), "utf8") }));
const imports = sources.flatMap(({ name, text }) =>
  [...text.matchAll(/^(?:import|export|\}) (?:.*from )?"(\.[^"]+)";$/gm)].map(([, path]) => [
    name,
    posix.join(posix.dirname(name), path),
  ]),
);
const filesWith = (pattern) => sources.filter(({ text }) => pattern.test(text)).map(({ name }) => name);

/** From the bottom up. */
const LAYERS =
  "unpack.js engine.js tools.js model i18n ui board lesson element module.js script.js page".split(" ");
const layerOf = (name) => LAYERS.indexOf(name.split("/")[0]);

test("a folder imports only from those below it", () => {
  assert.ok(imports.length > 200);
  assert.deepEqual(
    imports.filter(([from, to]) => layerOf(to) < 0 || layerOf(from) < layerOf(to)),
    [],
  );
});

test("no mode imports from another's folder, and the shell from none", () => {
  const modeOf = (name) => /^page\/(?!worker)(\w+)\//.exec(name)?.[1];
  assert.deepEqual(
    imports.filter(([from, to]) => modeOf(to) && modeOf(to) !== modeOf(from)),
    [],
  );
});

test("the model has no DOM", () => {
  assert.deepEqual(
    filesWith(/\b(document|window|navigator|location)\.|lit-html|matchMedia/).filter((name) =>
      name.startsWith("model/"),
    ),
    [],
  );
});

test("only the address touches history, and only the registry names a language other than the first", () => {
  assert.deepEqual(filesWith(/\bhistory[.[]\w/), ["page/address.js"]);
  assert.deepEqual(
    filesWith(/["/]zh["/]|[{,] zh\b/).filter((name) => !name.startsWith("i18n/zh/")),
    ["model/languages.js"],
  );
});
