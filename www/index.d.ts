// The package's types: those generated from the source, and what `querySelector("tromino-tiling")` gives.
// The build copies this beside the generated files.

import type { TrominoTiling } from "./module.js";

export * from "./module.js";

declare global {
  interface HTMLElementTagNameMap {
    "tromino-tiling": TrominoTiling;
  }
}
