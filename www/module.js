// The package's entry. Importing it defines the two tags, or does nothing where there is no DOM.

import { TrominoCue } from "./element/cue.js";
import { TrominoTiling } from "./element/tiling.js";

const registry = globalThis.customElements;
if (registry && !registry.get("tromino-tiling")) {
  registry.define("tromino-tiling", TrominoTiling);
  registry.define("tromino-cue", TrominoCue);
}

export { TrominoCue, TrominoTiling };
