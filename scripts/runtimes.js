// Packs the compiler and the interpreter that the page runs programs on. They are made once, in build/.

import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { fail, root } from "./run.js";

export const RUNTIMES = join(root, "build/runtimes");
/** The most that some static hosts take. */
const MAX_FILE_BYTES = 25 << 20;
const SANDBOX = "www/page/code/sandbox";
const HEADERS = ["__assertion_handler", "bits/stdc++.h"].map((name) => `include/${name}`);

const read = (/** @type {string[]} */ ...path) => readFileSync(join(root, ...path));
const version = (/** @type {string} */ name) =>
  JSON.parse(String(read("node_modules", name, "package.json"))).version;
const digest = (/** @type {(Uint8Array | string)[]} */ parts) =>
  parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex");

/** @param {string} folder @param {string[]} names */
const filesIn = (folder, names) => Object.fromEntries(names.map((name) => [name, read(folder, name)]));

async function clangFiles() {
  const [{ runLLVM }, { Compiler, treeOf }] = await Promise.all([
    import("@yowasp/clang"),
    import("../www/page/code/sandbox/clang.js"),
  ]);
  const cores = ["", "2", "3", "4"].map((number) => `llvm.core${number}.wasm`);
  const files = filesIn("node_modules/@yowasp/clang/gen", ["bundle.js", "llvm-resources.tar", ...cores]);
  const headers = filesIn(SANDBOX, HEADERS);
  return { ...files, ...headers, "standard.pch": await new Compiler(runLLVM, treeOf(headers)).precompile() };
}

const pythonFiles = () =>
  filesIn("node_modules/pyodide", [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
  ]);

/** Not named .gz, which some hosts would tell the browser to unpack. Each name changes with its content.
 * @param {[string, Uint8Array]} file */
async function pack([name, bytes]) {
  const packed = await promisify(gzip)(bytes);
  if (packed.length > MAX_FILE_BYTES) fail(`${name} is over 25 MiB, even compressed.`);
  const file = `${name.replace(/\W+/g, "-")}.${digest([bytes]).slice(0, 12)}.bin`;
  writeFileSync(join(RUNTIMES, file), packed);
  return { name, file, bytes: packed.length };
}

/** @param {boolean} [onlyIfMade] leaves them out if that saves making them */
export async function buildRuntimes(onlyIfMade) {
  const notices = String(read("scripts/runtimes-notices.txt")).replace(/\$\{(.+?)\}/g, (_, name) =>
    version(name),
  );
  const own = ["clang.js", ...HEADERS].map((name) => read(SANDBOX, name));
  const [stamp, inputs] = [`${RUNTIMES}-built-from`, digest([notices, read("scripts/runtimes.js"), ...own])];
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === inputs && existsSync(RUNTIMES)) return true;
  if (onlyIfMade) return false;
  console.error("Packing clang and Python for the page; this is done once.");
  for (const path of [stamp, RUNTIMES]) rmSync(path, { recursive: true, force: true });
  mkdirSync(RUNTIMES, { recursive: true });
  const packAll = (/** @type {Record<string, Uint8Array>} */ files) =>
    Promise.all(Object.entries(files).map(pack));
  const [python, clang] = await Promise.all([packAll(pythonFiles()), clangFiles().then(packAll)]);
  writeFileSync(join(RUNTIMES, "index.json"), JSON.stringify({ clang, python }));
  writeFileSync(join(RUNTIMES, "NOTICES.txt"), `${notices}\n${read("LICENSE-APACHE")}`);
  writeFileSync(stamp, inputs);
  return true;
}

/** Puts them beside the page. @param {boolean} [quick] only if they are made already */
export async function shipRuntimes(quick) {
  if (await buildRuntimes(quick)) cpSync(RUNTIMES, join(root, "dist/runtimes"), { recursive: true });
  else console.error("A quick build leaves out the runtimes for mode=code until a full one has made them.");
}
