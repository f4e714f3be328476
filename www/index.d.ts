// The package's types: those generated from the source, and what `querySelector("tromino-tiling")` gives.
// The build copies this beside the generated files.

import type { TrominoCue, TrominoTiling } from "./module.js";

export * from "./module.js";

type Changed = Pick<TrominoTiling, "k" | "row" | "col" | "order" | "step" | "playing">;
type Hovered = { row: number; col: number; tile: ReturnType<TrominoTiling["tileAt"]> };

// A property that HTMLElement also has would keep that narrower type.
declare module "./element/tiling.js" {
  interface TrominoTiling {
    get lang(): string;
    set lang(value: string | null);
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    "tromino-change": CustomEvent<Changed>;
    "tromino-hover": CustomEvent<Hovered | null>;
    "tromino-error": CustomEvent<{ name?: string; value?: string; message: string }>;
  }

  interface HTMLElementTagNameMap {
    "tromino-tiling": TrominoTiling;
    "tromino-cue": TrominoCue;
  }
}
