// Compiles the crate to wasm twice: lean for the element, and with the tools for the page.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fail, output, root, run } from "./run.js";
import { ensurePackages, ensureWasmTarget, WASM_TARGET } from "./setup.js";

/** Each name is also a Cargo profile, and a folder in build/. */
const BUILDS = {
  element: { features: "", level: "-Oz" },
  page: { features: "tools", level: "-O2" },
};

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

export function buildWasm() {
  ensurePackages();
  ensureWasmTarget();
  const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
  // Panic messages name source files, and must not name this machine's folders.
  const remap = `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`;
  const config = `target.${WASM_TARGET}.rustflags=[${JSON.stringify(remap)}]`;
  const lean = ["--no-default-features", "--locked", "--target-dir", target];
  const library = ["--lib", "--crate-type", "cdylib", "--target", WASM_TARGET, "--config", config];
  for (const [name, { features, level }] of Object.entries(BUILDS)) {
    run("cargo", ["rustc", ...lean, ...library, "--profile", name, `--features=${features}`]);

    const [compiled, out] = [join(target, WASM_TARGET, name, "tromino.wasm"), join(root, "build", name)];
    const inputs = Buffer.concat([readFileSync(compiled), readFileSync(new URL(import.meta.url))]);
    const [stamp, hash] = [join(out, "built-from"), createHash("sha256").update(inputs).digest("hex")];
    if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) continue;
    run("cargo", [
      "run",
      ...lean,
      "--profile",
      "bindgen",
      "--features=bindgen",
      "--bin=bindgen",
      "--",
      compiled,
      out,
    ]);
    optimize(out, level);
    writeFileSync(stamp, hash);
  }
}
