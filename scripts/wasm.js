// Compiles the crate to wasm twice: lean for the element, and with the tools that the page loads later.

import { createHash } from "node:crypto";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { deflateRawSync } from "node:zlib";
import { root, run } from "./run.js";
import { ensurePackages, ensureWasmTarget, WASM_TARGET } from "./setup.js";
import { optimize } from "./shorten.js";

/** @typedef {{ profile: string, features: string, level?: string }} Build `level` is wasm-opt's */

/** By their folders in build/. @type {Record<string, Build>} */
const BUILDS = {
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

/** Writes build/NAME/: the bindings, and the wasm as a module of text. @param {string} name @param {Build} build */
async function write(name, build) {
  const compiled = compile(build);
  const out = join(root, "build", name);
  const stamp = join(out, "built-from");
  const inputs = [
    compiled,
    ...["wasm.js", "shorten.js", "bindgen.rs"].map((name) => join(root, "scripts", name)),
  ];
  const hash = inputs
    .reduce((sum, file) => sum.update(readFileSync(file)), createHash("sha256"))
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
