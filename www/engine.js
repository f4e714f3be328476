// The one door to the wasm module. All elements and modes share its instance, which keeps no state.

import { inflateSync } from "fflate";
import packed from "tromino-wasm-bytes";
import { initSync } from "#wasm";

export * from "#wasm";

/** @type {WebAssembly.Module | undefined} */
let module;

/**
 * Starts the engine if need be, and throws where wasm is unavailable. It takes a few milliseconds, and
 * being synchronous spares every caller a "not loaded yet" state.
 */
export function startEngine() {
  if (!module) {
    const text = atob(packed);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
    const compiled = new WebAssembly.Module(inflateSync(bytes));
    initSync({ module: compiled });
    module = compiled;
  }
  return module;
}
