// Tells TypeScript what `document.querySelector("tromino-tiling")` gives. The build copies this beside
// the generated declarations.

import type { TrominoTiling } from "./element/tiling.js";

declare global {
  interface HTMLElementTagNameMap {
    "tromino-tiling": TrominoTiling;
  }
}
