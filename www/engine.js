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
    const compiled = new WebAssembly.Module(
      inflateSync(Uint8Array.from(atob(packed), (c) => c.charCodeAt(0))),
    );
    initSync({ module: compiled });
    module = compiled;
  }
  return module;
}
