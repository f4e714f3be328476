// Compiles the crate to wasm twice: lean for the element, and with the tools for the page.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { root, run, runPackage } from "./run.js";
import { ensurePackages, ensureWasmTarget, WASM_TARGET } from "./setup.js";

export function buildWasm() {
  ensurePackages();
  ensureWasmTarget();
  const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
  const compiled = join(target, WASM_TARGET, "wasm", "tromino.wasm");
  // Panic messages name source files, and must not name this machine's folders.
  const remap = `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`;
  const config = `target.${WASM_TARGET}.rustflags=[${JSON.stringify(remap)}]`;
  for (const [name, features] of Object.entries({ element: "", page: "tools" })) {
    const lean = ["--no-default-features", "--locked", "--target-dir", target];
    const library = ["--lib", "--crate-type", "cdylib", "--target", WASM_TARGET, "--config", config];
    run("cargo", ["rustc", ...lean, ...library, "--profile", "wasm", `--features=${features}`]);

    const out = join(root, "build", name);
    const [stamp, hash] = [
      join(out, "built-from"),
      createHash("sha256").update(readFileSync(compiled)).digest("hex"),
    ];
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
    const bound = join(out, "tromino_bg.wasm");
    runPackage("binaryen/bin/wasm-opt", [bound, "-Os", "--strip-debug", "--strip-producers", "-o", bound]);
    writeFileSync(stamp, hash);
  }
}
