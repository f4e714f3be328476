// `npm test`: the linters, the type checker, and every test, on a fresh build.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root, run, runPackage } from "./run.js";
import { ensurePrograms, ensureRustLinters, WASM_TARGET } from "./setup.js";

/** @param {string[]} folders */
function nodeTests(...folders) {
  const files = folders.flatMap((folder) =>
    readdirSync(join(root, "tests", folder))
      .filter((name) => name.endsWith(".test.js"))
      .map((name) => join("tests", folder, name)),
  );
  run(process.execPath, ["--test", "--test-reporter=spec", "--test-concurrency=2", ...files]);
}

run(process.execPath, ["scripts/build.js"]);
ensureRustLinters();
ensurePrograms(["chromium", "firefox", "cpp", "python", "rsvg", "hugo"]);
if (process.platform === "linux") ensurePrograms(["webkit", "xvfb"]);

const strictly = ["--locked", "--", "-D", "warnings"];
run("cargo", ["fmt", "--check"]);
run("cargo", ["clippy", "--all-targets", "--all-features", ...strictly]);
for (const features of ["", "tools"]) {
  run("cargo", [
    "clippy",
    "--lib",
    "--target",
    WASM_TARGET,
    "--no-default-features",
    `--features=${features}`,
    ...strictly,
  ]);
}
runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
runPackage("typescript/bin/tsc", []);

run("cargo", ["test", "--locked"]);
nodeTests("node", "browser");
// Packing builds dist/ again, so nothing else may be reading it.
nodeTests("package");
