// The entry of the sandbox's worker. It is handed a port, then a runtime's files, then calls to answer.

import { treeOf } from "./clang.js";
import { Native } from "./native.js";
import probes from "./probes.py";
import { Python } from "./python.js";
import { MAX_MEMORY_BYTES } from "./recorder.js";
import runner from "./runner.py";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/** Where the runtimes believe their files to be. */
const FOLDER = "sandbox://runtime/";
const PAGE_BYTES = 1 << 16;

/** @param {Bytes} packed @param {string} [type] */
const unpack = (packed, type = "application/wasm") =>
  new Response(new Response(packed).body?.pipeThrough(new DecompressionStream("gzip")), {
    headers: { "content-type": type },
  });

/** With no origin, only a data address can be imported in every browser. That is no folder, so the module
 * is told another. @param {Bytes} packed */
async function importModule(packed) {
  const text = (await unpack(packed).text()).replaceAll("import.meta.url", JSON.stringify(FOLDER));
  // Unnamed, it would have its whole address on each line of every stack trace.
  const named = `${text}\n//# sourceURL=runtime.js`;
  return import(/* webpackIgnore: true */ `data:text/javascript,${encodeURIComponent(named)}`);
}

/** @param {Record<string, Bytes>} files */
async function startClang(files) {
  const { runLLVM } = await importModule(files["bundle.js"]);
  const own = Object.keys(files).filter((name) => /^include\/|\.pch$/.test(name));
  const read = async (/** @type {string} */ name) => [
    name,
    new Uint8Array(await unpack(files[name]).arrayBuffer()),
  ];
  const [entries] = await Promise.all([
    Promise.all(own.map(read)),
    runLLVM(null, {}, { fetchProgress() {} }),
  ]);
  return new Native(runLLVM, treeOf(Object.fromEntries(entries)));
}

/** @param {Record<string, Bytes>} files */
async function startPython(files) {
  // Pyodide has no setting for this. It takes a refusal as a MemoryError.
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MAX_MEMORY_BYTES) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
  const [{ loadPyodide }, glue] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => importModule(files[name])),
  );
  const pyodide = await loadPyodide({ indexURL: FOLDER, createPyodideModule: glue.default });
  return new Python(pyodide, { "probes.py": probes, "runner.py": runner });
}

self.onmessage = ({ ports: [port] }) => {
  /** @type {Record<string, Bytes>} */
  const files = {};
  /** @type {object} */
  let machine = {
    /** @param {string} name @param {number} size @param {number} at @param {ArrayBuffer} slice */
    receive(name, size, at, slice) {
      files[name] ??= new Uint8Array(size);
      files[name].set(new Uint8Array(slice), at);
    },
    /** @param {"clang" | "python"} runtime */
    async start(runtime) {
      // Both runtimes insist on fetching their parts. The frame's policy would refuse, so they get them from here.
      const { fetch } = self;
      self.fetch = async (address) => unpack(files[String(address).slice(FOLDER.length)]);
      machine = await (runtime === "clang" ? startClang : startPython)(files);
      self.fetch = fetch;
      for (const name of Object.keys(files)) delete files[name];
    },
  };
  port.onmessage = async ({ data: { name, args } }) => {
    try {
      port.postMessage({ result: await Reflect.get(machine, name).apply(machine, args) });
    } catch (error) {
      port.postMessage({ error: String(error) });
    }
  };
};
