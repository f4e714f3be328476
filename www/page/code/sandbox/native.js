// Runs a compiled C or C++ program on WASI, with nothing but its three streams.

/** @import { ProgramFunction } from "#tools" */
/** @import { Mishap, Task } from "./recorder.js" */

import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import { Compiler } from "./clang.js";
import { Recorder } from "./recorder.js";

const UNBUFFERED = 2;

/** @typedef {{ memory: WebAssembly.Memory, stdout: WebAssembly.Global, setvbuf: Function, _start: () => void }} Exports */

export class Native extends Compiler {
  /** @type {{ module: WebAssembly.Module, functions: ProgramFunction[] } | undefined} */
  #program;

  /** @param {string} ir @param {ProgramFunction[]} functions */
  async install(ir, functions) {
    const { wasm, errors } = await this.link(ir);
    this.#program = wasm && {
      module: await WebAssembly.compile(/** @type {BufferSource} */ (wasm)),
      functions,
    };
    return { errors };
  }

  /** @param {Task} task */
  run(task) {
    if (!this.#program) throw new Error("No program is installed.");
    return runNative(this.#program.module, this.#program.functions, task);
  }
}

/** @param {WebAssembly.Module} module @param {ProgramFunction[]} functions @param {Task} task */
async function runNative(module, functions, task) {
  const recorder = new Recorder(task);
  recorder.functions = functions;
  const streams = [
    new OpenFile(new File(new TextEncoder().encode(task.input), { readonly: true })),
    new ConsoleStdout((bytes) => recorder.print(bytes)),
    new ConsoleStdout((bytes) => recorder.complain(bytes)),
  ];
  const wasi = new WASI(["program"], [], streams, { debug: false });
  const probes = /** @type {const} */ ([
    "line",
    "enter",
    "argument",
    "leave",
    "test",
    "store",
    "slot",
    "append",
  ]);
  const instance = await WebAssembly.instantiate(module, {
    wasi_snapshot_preview1: wasi.wasiImport,
    probe: Object.fromEntries(probes.map((name) => [name, recorder[name].bind(recorder)])),
    env: library(recorder, () => exports.memory.buffer),
  });
  const exports = /** @type {Exports} */ (instance.exports);
  wasi.inst = { exports };
  try {
    // Each value must come out while the line that prints it is running.
    const stdout = new DataView(exports.memory.buffer).getUint32(exports.stdout.value, true);
    if (task.traced) exports.setvbuf(stdout, 0, UNBUFFERED, 0);
    const status = wasi.start({ exports });
    if (status !== 0) recorder.fail({ kind: "exit", status });
  } catch (error) {
    recorder.fail(mishapOf(error, recorder.stderr));
  }
  return recorder.outcome();
}

/** The functions that clang.js leaves undefined. @param {Recorder} recorder @param {() => ArrayBuffer} memory */
function library(recorder, memory) {
  const word = (/** @type {number} */ address) => new DataView(memory()).getInt32(address, true);
  const text = (/** @type {number} */ address) => {
    const bytes = new Uint8Array(memory(), address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  };
  return {
    // For `system("pause")`.
    system: () => 0,
    // The exception is built at the far end of the stack, and is never caught.
    __cxa_allocate_exception: () => 1024,
    __cxa_free_exception() {},
    /** @param {number} _ @param {number} type a `std::type_info` */
    __cxa_throw(_, type) {
      const name = text(word(type + 4)).replace(/^St\d+/, "std::");
      recorder.halt(name === "std::out_of_range" ? { kind: "index" } : { kind: "exception", text: name });
    },
    /** `data` is a source location of 12 bytes and two types; a type is its kind, its width and its name.
     * An index wider than 32 bits comes by address. @param {number} data @param {number} index */
    __ubsan_handle_out_of_bounds_abort(data, index) {
      const isWide = word(word(data + 16)) >>> 17 > 5;
      const array = text(word(data + 12) + 4).replaceAll("'", "");
      recorder.halt({ kind: "index", index: isWide ? word(index) : index, array });
    },
    /** @param {number} message */
    __tromino_assertion(message) {
      const failed = text(message)
        .replace(/^.* failed: /, "")
        .trim();
      recorder.halt(/out of bounds/.test(failed) ? { kind: "index" } : { kind: "abort", text: failed });
    },
  };
}

/** Each browser words its traps in its own way. @param {unknown} error @param {string} stderr @returns {Mishap} */
function mishapOf(error, stderr) {
  const message = String(error);
  if (/call stack|recursion/i.test(message)) return { kind: "recursion" };
  if (/by zero/i.test(message)) return { kind: "divide" };
  if (/out of bounds|outside the bounds/i.test(message)) return { kind: "address" };
  const lastWords = stderr.trim().split("\n").at(-1) ?? "";
  return /bad_alloc/.test(lastWords) ? { kind: "memory" } : { kind: "abort", text: lastWords };
}
