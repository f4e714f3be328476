// Compiles the crate to wasm twice: lean for the element, and with the tools that the page loads later.

import { createHash } from "node:crypto";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { deflateSync } from "node:zlib";
import { unpack } from "../www/unpack.js";
import { fail, root, run } from "./run.js";
import { ensurePackages, ensureWasmTarget, WASM_TARGET } from "./setup.js";
import { dropPanicMessages, optimize } from "./shorten.js";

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

/**
 * A CommonJS module, which webpack sets before the code and not in the middle of it: gzip then does 1.5 KB better.
 * @param {string} path with no extension @param {Uint8Array} bytes
 */
function writeAsModule(path, bytes) {
  writeFileSync(`${path}.cjs`, `module.exports = "${Buffer.from(bytes).toString("base64")}";\n`);
  writeFileSync(`${path}.d.cts`, "declare const base64: string;\nexport = base64;\n");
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
  if (name === "element") await dropPanicMessages(out);
  if (build.level) optimize(out, build.level);
  // Base64 hides repeats from a server's gzip, so the bytes are compressed first.
  const bytes = readFileSync(join(out, "tromino_bg.wasm"));
  if (name === "tools") writeAsModule(join(out, "deflated"), deflateSync(bytes, { level: 9 }));
  if (name === "element" || !build.level) {
    const packed = (await import("lzma1")).compress(bytes, build.level ? 9 : 1);
    if (!bytes.equals(unpack(packed))) fail("www/unpack.js does not give back the wasm that was packed.");
    writeAsModule(join(out, "packed"), packed);
  }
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
