// The door to the element's wasm. All boards share its instance, which keeps no state.

import { initSync } from "#wasm";
import packed from "#wasm-bytes";
import { unpack } from "./unpack.js";

export * from "#wasm";

/** The smallest wasm module there is. */
const EMPTY_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);

let started = false;

/** @param {string} base64 */
export function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** Starts the engine if need be, or says why it cannot run here. Being synchronous spares every caller a
 * "not loaded yet" state. */
export function whyNoEngine() {
  if (started) return undefined;
  /** @type {"noWasm" | "tooOld"} */
  let why = "noWasm";
  try {
    new WebAssembly.Module(EMPTY_MODULE);
    why = "tooOld";
    initSync({ module: new WebAssembly.Module(unpack(bytesOf(packed))) });
  } catch {
    return why;
  }
  started = true;
}
