// The package as someone outside the checkout gets it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import { root } from "../../scripts/run.js";
import { assertPainted } from "../browser/board.js";
import { serve, session } from "../browser/harness.js";

const { visit } = await session(after);
const scratch = mkdtempSync(join(tmpdir(), "tromino-"));
after(() => rmSync(scratch, { recursive: true }));

// Sharing the checkout's compiled dependencies saves the git install a minute.
const env = { ...process.env, CARGO_TARGET_DIR: resolve(root, process.env.CARGO_TARGET_DIR ?? "target") };
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

const SOURCES = {
  "the tarball": () => {
    run(root, "npm", "pack", "--pack-destination", scratch);
    return join(
      scratch,
      readdirSync(scratch).find((name) => name.endsWith(".tgz")),
    );
  },
  "a git URL": () => `git+${pathToFileURL(resolve(root))}`,
};

const USE = `import { TrominoTiling } from "tromino";
const board = new TrominoTiling();
board.step = "end";
const step: bigint = board.step + (board.tileAt(1, 1)?.tile ?? 0n);
const found: number | undefined = document.querySelector("tromino-tiling")?.k;
board.addEventListener("tromino-change", ({ detail }) => detail.step + 1n);
board.addEventListener("tromino-hover", ({ detail }) => detail?.tile?.depth ?? detail?.row);
board.k = board.order = board.step = board.locked = board.highlight = board.camera = board.lang = null;
const side: number = 2 ** board.k;
document.querySelector("tromino-cue")?.focus();
// @ts-expect-error
board.order = "diagonal";
// @ts-expect-error
board.event?.nothing;
`;

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, it imports in Node, has types, and draws in a plain page and under Vite`, async (t) => {
    const project = join(scratch, name.replaceAll(" ", "-"));
    mkdirSync(project);
    const tag = '<tromino-tiling k="3"></tromino-tiling>';
    const files = {
      "package.json": '{ "type": "module" }',
      "plain.html": `<!doctype html><script src="node_modules/tromino/dist/tromino.js"></script>${tag}`,
      "index.html": `<!doctype html><script type="module">import "tromino";</script>${tag}`,
      "use.ts": USE,
    };
    for (const [file, text] of Object.entries(files)) writeFileSync(join(project, file), text);
    run(project, "npm", "install", "--no-audit", source());

    assert.ok(readdirSync(join(project, "node_modules/tromino/dist")).includes("NOTICES.txt"));
    const printed = run(
      project,
      process.execPath,
      "-e",
      'import("tromino").then((module) => console.log(Object.keys(module)))',
    );
    assert.match(printed, /TrominoTiling/);
    run(
      project,
      process.execPath,
      join(root, "node_modules/typescript/bin/tsc"),
      "--strict",
      "--noEmit",
      "--module",
      "nodenext",
      "use.ts",
    );
    await build({ root: project, base: "./", logLevel: "error", configFile: false });
    const site = await serve(project);
    t.after(site.close);
    for (const file of ["plain.html", "dist/index.html"])
      await assertPainted(await visit(t, site.base + file));
  });
}
