// Compiles the crate to wasm twice: lean for the element, and with the tools that the page loads later.

import { createHash } from "node:crypto";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { deflateRawSync } from "node:zlib";
import { fail, output, root, run } from "./run.js";
import { ensurePackages, ensureWasmTarget, WASM_TARGET } from "./setup.js";

/** @typedef {{ profile: string, features: string, level?: string }} Build `level` is wasm-opt's */

/** By their folders in build/. @type {Record<string, Build>} */
export const BUILDS = {
  element: { profile: "element", features: "", level: "-Oz" },
  tools: { profile: "page", features: "tools", level: "-O2" },
};

const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
const LEAN = ["--no-default-features", "--locked", "--target-dir", target];

/** @param {Build} build */
function compile({ profile, features }) {
  // Panic messages name source files, and must not name this machine's folders.
  const remap = `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`;
  const config = `target.${WASM_TARGET}.rustflags=[${JSON.stringify(remap)}]`;
  const library = ["--lib", "--crate-type", "cdylib", "--target", WASM_TARGET, "--config", config];
  run("cargo", ["rustc", ...LEAN, ...library, "--profile", profile, `--features=${features}`]);
  return join(target, WASM_TARGET, profile, "tromino.wasm");
}

/**
 * Optimizes the wasm in `out`, and shortens the hashed names that it shares with its bindings.
 * @param {string} out @param {string} level
 */
function optimize(out, level) {
  const [wasm, bindings] = [join(out, "tromino_bg.wasm"), join(out, "tromino.js")];
  const passes = [
    level,
    "--gufa",
    level,
    "--strip-debug",
    "--strip-producers",
    "--minify-imports-and-exports-and-modules",
  ];
  const wasmOpt = join(root, "node_modules/binaryen/bin/wasm-opt");
  /** @type {{ imports: string[][], exports: string[][] }} */
  const renamed = JSON.parse(
    output(process.execPath, [wasmOpt, wasm, ...passes, "-o", wasm]) ?? fail("wasm-opt failed."),
  );
  let code = readFileSync(bindings, "utf8").replace('"./tromino_bg.js":', "a:");
  const imports = new Map(renamed.imports.map(([, from, to]) => [from, to]));
  const exports = new Map(renamed.exports.map(([from, to]) => [from, to]));
  code = code.replace(/\b__wb\w+(?=: )/g, (name) => imports.get(name) ?? name);
  code = code.replace(/(?<=\bwasm\.)\w+/g, (name) => exports.get(name) ?? name);
  writeFileSync(bindings, code);
}

/** Writes build/NAME/: the bindings, and the wasm as a module of text. @param {string} name @param {Build} build */
async function write(name, build) {
  const compiled = compile(build);
  const out = join(root, "build", name);
  const stamp = join(out, "built-from");
  const hash = createHash("sha256")
    .update(readFileSync(compiled))
    .update(readFileSync(new URL(import.meta.url)))
    .update(readFileSync(join(root, "scripts/bindgen.rs")))
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;

  const bindgen = ["--profile", "bindgen", "--features=bindgen", "--bin=bindgen"];
  run("cargo", ["run", ...LEAN, ...bindgen, "--", compiled, out]);
  if (build.level) optimize(out, build.level);
  // Base64 hides repeats from a server's gzip, so the bytes are deflated first.
  const bytes = readFileSync(join(out, "tromino_bg.wasm"));
  const { deflateAsync } = await import("@gfx/zopfli");
  const deflated = build.level ? await deflateAsync(bytes, { numiterations: 12 }) : deflateRawSync(bytes);
  const text = Buffer.from(deflated).toString("base64");
  writeFileSync(join(out, "packed.js"), `export default "${text}";\n`);
  writeFileSync(join(out, "packed.d.ts"), "declare const packed: string;\nexport default packed;\n");
  writeFileSync(stamp, hash);
}

/** @param {boolean} [quick] one unoptimized build stands in for both */
export async function buildWasm(quick) {
  ensurePackages();
  ensureWasmTarget();
  if (quick) {
    await write("tools", { profile: "quick", features: "tools" });
    cpSync(join(root, "build/tools"), join(root, "build/element"), { recursive: true });
  } else {
    for (const [name, build] of Object.entries(BUILDS)) await write(name, build);
  }
}
