// The package's types: those generated from the source, and what `querySelector("tromino-tiling")` gives.
// The build copies this beside the generated files.

import type { TrominoTiling } from "./module.js";

export * from "./module.js";

type Changed = Pick<TrominoTiling, "k" | "row" | "col" | "order" | "step" | "playing">;

declare global {
  interface GlobalEventHandlersEventMap {
    "tromino-change": CustomEvent<Changed>;
    "tromino-error": CustomEvent<{ name?: string; value?: string; message: string }>;
  }

  interface HTMLElementTagNameMap {
    "tromino-tiling": TrominoTiling;
  }
}
