// Compiles C and C++ to wasm with clang, in two halves, so that src/replay can add its probes in between.

/** @import { Command, Tree } from "@yowasp/clang" */
/** @import { Diagnostic } from "./recorder.js" */

import { MAX_MEMORY_BYTES } from "./recorder.js";

const STACK_BYTES = 128 << 20;
const LIBRARIES = "/usr/lib/wasm32-wasip1";
const INCLUDES = ["/include", "/usr/include/c++/v1", "/usr/include/wasm32-wasip1", "/usr/include"];

/** The driver would cost a second start of clang, only to spell these out. */
const CC1 = ["clang", "-cc1", "-triple", "wasm32-unknown-wasip1", "-disable-free", "-disable-llvm-verifier"];
const FRONT = [
  ...CC1,
  ...INCLUDES.flatMap((folder) => ["-internal-isystem", folder]),
  "-fgnuc-version=4.2.1",
  "-debug-info-kind=line-tables-only",
  "-fsanitize=array-bounds",
  "-ferror-limit",
  "5",
  "-DONLINE_JUDGE",
  "-D_GNU_SOURCE",
  "-D_WASI_EMULATED_PROCESS_CLOCKS",
  "-D_WASI_EMULATED_SIGNAL",
];

/** The warnings turned off here are errors in clang that the judges' gcc lets through. */
const C = ["-x", "c", "-std=gnu17", "-Wno-implicit-function-declaration", "-Wno-implicit-int"].concat(
  "-Wno-return-mismatch",
  "-Wno-int-conversion",
  "-Wno-incompatible-pointer-types",
);
const CPP = [
  "-fcxx-exceptions",
  "-fexceptions",
  "-fignore-exceptions",
  "-fno-strict-return",
  "-mconstructor-aliases",
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
  "-Wno-register",
  "-Wno-c++11-narrowing",
  "-Wno-reserved-user-defined-literal",
];
const MODERN = [...CPP, "-std=gnu++17"];

/** What native.js supplies in place of a library. */
const IMPORTS = ["system", "__cxa_allocate_exception", "__cxa_free_exception", "__cxa_throw"].concat(
  "__ubsan_handle_out_of_bounds_abort",
  "__tromino_assertion",
);

export class Compiler {
  #llvm;
  #files;

  /** @param {Command} llvm @param {Tree} files `include/`, and `standard.pch` once it is made */
  constructor(llvm, files) {
    this.#llvm = llvm;
    this.#files = files;
  }

  /** Parsing the standard library is most of a compilation, so the build does it once. */
  async precompile() {
    const header = ["-x", "c++-header", "/include/bits/stdc++.h", "-fpch-instantiate-templates"];
    const { product, log } = await this.#run([...FRONT, ...MODERN, ...header, "-emit-pch"], this.#files);
    if (!product) throw new Error(log);
    return /** @type {Uint8Array} */ (product);
  }

  /** @param {string} source @param {"c" | "cpp"} language
   * @returns {Promise<{ ir?: string, errors: Diagnostic[], warnings: Diagnostic[] }>} */
  async translate(source, language) {
    const attempt = (/** @type {string[]} */ flags) =>
      this.#run([...FRONT, ...flags, "-emit-llvm", "-disable-llvm-passes", "program"], {
        ...this.#files,
        program: source,
      });
    const precompiled = [...MODERN, "-x", "c++", "-include-pch", "standard.pch", "-fno-validate-pch"];
    let { text: ir, log } = await attempt(language === "c" ? C : precompiled);
    // A name such as `map` or `size` may clash with a header that the program never asked for, or with C++17.
    if (!ir && language === "cpp" && /ambiguous|redefinition|redeclar|conflicting|expanded from/.test(log))
      ({ text: ir, log } = await attempt([...CPP, "-x", "c++", "-std=gnu++14", "-Wno-c++17-extensions"]));
    return { ir, errors: ir ? [] : errorsIn(log), warnings: diagnostics(log, "warning") };
  }

  /** @param {string} ir @returns {Promise<{ wasm?: Uint8Array, errors: Diagnostic[] }>} */
  async link(ir) {
    const object = await this.#run([...CC1, "-x", "ir", "-emit-obj", "program.ll"], { "program.ll": ir });
    if (!object.product) return { errors: errorsIn(object.log) };
    const { product, log } = await this.#run(
      [
        "wasm-ld",
        `${LIBRARIES}/crt1-command.o`,
        "program.o",
        `-L${LIBRARIES}`,
        ...["c++", "c++abi", "c", "wasi-emulated-process-clocks"].map((name) => `-l${name}`),
        "/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a",
        "--allow-undefined-file=imports",
        "--export=setvbuf",
        "--export=stdout",
        "--stack-first",
        `-zstack-size=${STACK_BYTES}`,
        `--max-memory=${MAX_MEMORY_BYTES}`,
        "--strip-all",
      ],
      { "program.o": object.product, imports: IMPORTS.join("\n") },
    );
    return { wasm: product, errors: product ? [] : errorsIn(log) };
  }

  /** The IR is written in thousands of pieces, and the runtime copies a whole file to add one. So that goes
   * to the standard output. @param {string[]} args @param {Tree} files */
  async #run(args, files) {
    const isText = args.includes("-emit-llvm");
    const streams = { text: "", log: "" };
    const into = (/** @type {keyof typeof streams} */ name) => {
      const decoder = new TextDecoder();
      return (/** @type {Uint8Array | null} */ bytes) => {
        if (bytes) streams[name] += decoder.decode(bytes, { stream: true });
      };
    };
    const options = { stdout: into("text"), stderr: into("log"), decodeASCII: false, fetchProgress() {} };
    try {
      const made = await this.#llvm([...args, "-o", isText ? "-" : "product"], files, options);
      return { product: /** @type {Uint8Array | undefined} */ (made?.product), ...streams };
    } catch (error) {
      return { product: undefined, text: "", log: streams.log || String(error) };
    }
  }
}

/** @param {string} log @param {string} level @returns {Diagnostic[]} */
function diagnostics(log, level) {
  const pattern = new RegExp(`^program:(\\d+):(\\d+): ${level}: (.*?)(?: \\[-W.*\\])?$`, "gm");
  return [...log.matchAll(pattern)].map(([, line, column, text]) => ({ line: +line, column: +column, text }));
}

/** An error inside a header is put on the program's line that led to it; the linker's have no line.
 * @param {string} log @returns {Diagnostic[]} */
function errorsIn(log) {
  const own = diagnostics(log, "(?:fatal )?error");
  if (own.length > 0) return own;
  const text = log.match(/error: (?:program\.o: )?(.*)/)?.[1] ?? log;
  return [{ line: diagnostics(log, "note")[0]?.line, text }];
}

/** Files by their paths, as the folders that clang is given. @param {Record<string, Uint8Array>} files */
export function treeOf(files) {
  /** @type {Tree} */
  const tree = {};
  for (const [path, bytes] of Object.entries(files)) {
    const names = path.split("/");
    let folder = tree;
    for (const name of names.slice(0, -1)) folder = /** @type {Tree} */ ((folder[name] ??= {}));
    folder[names[names.length - 1]] = bytes;
  }
  return tree;
}
