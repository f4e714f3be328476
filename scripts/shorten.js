// Optimizes a wasm file, and shortens the hashed names that it shares with its bindings. That saves 1.2 KB
// of the element's gzipped script. It edits generated code, so any name that does not match stops the build.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, output, root } from "./run.js";

const IMPORT_MODULE = '"./tromino_bg.js":';

/** @param {string} code @param {RegExp} pattern @param {string[][]} pairs old names and new */
function rename(code, pattern, pairs) {
  const short = new Map(pairs.map((pair) => [pair.at(-2), pair.at(-1)]));
  const unused = new Set(short.keys());
  const unknown = new Set();
  const renamed = code.replace(pattern, (name) => {
    unused.delete(name);
    if (!short.has(name)) unknown.add(name);
    return short.get(name) ?? name;
  });
  return { renamed, unused: [...unused], unknown: [...unknown] };
}

/** The functions that word a panic, or call one that does. */
const PANICS =
  /panicking::panic_|_fail(ed)?(::|$)|handle_(alloc_)?error|capacity_overflow|PanicPayload|fmt::Debug>::fmt/;

/** The standard library's texts for those panics. One that is reworded only costs its bytes again. */
const MESSAGES = [
  "a Display implementation returned an error unexpectedly",
  "a formatting trait implementation returned an error when the underlying stream did not",
  "argument of integer logarithm must be positive",
  "attempt to calculate the remainder with a divisor of zero",
  "attempt to divide by zero",
  "capacity overflow",
  "chunk size must be non-zero",
  "dest is out of bounds",
  "RefCell already borrowed",
  "RefCell already mutably borrowed",
  "Tried to shrink to a larger capacity",
];

/** Zeroes what only panics read: their messages, source paths, and each record of a path with a line and a column.
 * @param {Buffer} constants @param {number} address where they lie in memory */
function blankPanicTexts(constants, address) {
  const text = constants.toString("latin1");
  for (const message of MESSAGES.filter((message) => text.includes(message)))
    constants.fill(0, text.indexOf(message), text.indexOf(message) + message.length);
  let found = 0;
  for (let at = -address & 3; at + 16 <= text.length; at += 4) {
    const start = constants.readUInt32LE(at) - address;
    const end = start + constants.readUInt32LE(at + 4);
    if (start < 0 || !/^[\w/.\\-]+\.rs\0$/.test(text.slice(start, end + 1))) continue;
    constants.fill(0, start, end).fill(0, at, at + 16);
    found++;
  }
  if (found === 0) fail("The wasm's constants have no source locations.");
}

/**
 * Makes every panic a bare trap, which saves 3 KB gzipped. All checks stay; the tools' wasm and the quick
 * build keep the messages.
 * @param {string} out the folder that wasm-bindgen wrote
 */
export async function dropPanicMessages(out) {
  const { default: binaryen } = await import("binaryen");
  const path = join(out, "tromino_bg.wasm");
  const module = binaryen.readBinary(readFileSync(path));
  const all = Array.from({ length: module.getNumFunctions() }, (_, nth) => module.getFunctionByIndex(nth));
  const panics = all.filter((each) => PANICS.test(binaryen.getFunctionInfo(each).name));
  if (panics.length === 0) fail(`No function in ${path} is named as a panic.`);
  // Binaryen's types leave out these two members.
  const untyped = Reflect.get;
  for (const each of panics) untyped(binaryen, "Function").setBody(each, module.unreachable());
  const bytes = Buffer.from(module.emitBinary());
  const { offset, data } = untyped(module, "getDataSegmentInfo").call(
    module,
    module.getDataSegmentByIndex(0),
  );
  blankPanicTexts(bytes.subarray(bytes.indexOf(Buffer.from(data))).subarray(0, data.byteLength), offset ?? 0);
  writeFileSync(path, bytes);
}

/** @param {string} out the folder that wasm-bindgen wrote @param {string} level wasm-opt's */
export function optimize(out, level) {
  const wasm = join(out, "tromino_bg.wasm");
  const bindings = join(out, "tromino.js");
  const wasmOpt = join(root, "node_modules/binaryen/bin/wasm-opt");
  const reshape = level === "-Oz" ? ["--flatten", "--rereloop", level, level] : [];
  // The lowest memory is the far end of Rust's stack, so nothing but an overflow reaches it.
  const passes = ["--low-memory-unused", level, "--gufa", ...reshape, ...reshape, level];
  const strip = [
    "--strip-debug",
    "--strip-producers",
    "--strip-target-features",
    "--minify-imports-and-exports-and-modules",
  ];
  /** @type {{ imports: string[][], exports: string[][] }} */
  const names = JSON.parse(
    output(process.execPath, [wasmOpt, wasm, ...passes, ...strip, "-o", wasm]) ?? fail("wasm-opt failed."),
  );
  const code = readFileSync(bindings, "utf8");
  const imports = rename(code.replace(IMPORT_MODULE, "a:"), /\b__wb\w+(?=: )/g, names.imports);
  const exports = rename(imports.renamed, /(?<=\bwasm\.)\w+/g, names.exports);
  // The bindings may offer an import that was optimized away, and need not use every export.
  const missed = [
    ...(code.includes(IMPORT_MODULE) ? [] : [IMPORT_MODULE]),
    ...imports.unused,
    ...exports.unknown,
  ];
  if (missed.length > 0) fail(`The wasm and its bindings in ${out} disagree on: ${missed.join(", ")}`);
  writeFileSync(bindings, exports.renamed);
}
