// The page's two machines, in Node and without their sandbox.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { root } from "../../scripts/run.js";
import { RUNTIMES } from "../../scripts/runtimes.js";
import { treeOf } from "../../www/page/code/sandbox/clang.js";
import { Native } from "../../www/page/code/sandbox/native.js";
import { Python } from "../../www/page/code/sandbox/python.js";

const STARTERS = {
  async clang() {
    const { runLLVM } = await import("@yowasp/clang");
    const { clang } = JSON.parse(readFileSync(join(RUNTIMES, "index.json"), "utf8"));
    const own = clang.filter(({ name }) => /^include\/|\.pch$/.test(name));
    const files = own.map(({ name, file }) => [name, gunzipSync(readFileSync(join(RUNTIMES, file)))]);
    return new Native(runLLVM, treeOf(Object.fromEntries(files)));
  },
  async python() {
    const { loadPyodide } = await import("pyodide");
    const read = (name) => [name, readFileSync(join(root, "www/page/code/sandbox", name), "utf8")];
    return new Python(await loadPyodide(), Object.fromEntries(["probes.py", "runner.py"].map(read)));
  },
};

const started = {};

/** The machine for a runtime, which starts when first called. */
export const machineOf =
  (runtime) =>
  async (name, ...args) => {
    started[runtime] ??= STARTERS[runtime]();
    return (await started[runtime])[name](...args);
  };
