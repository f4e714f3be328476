// The package's entry. Importing it defines <tromino-tiling>, or does nothing where there is no DOM.

import { TrominoTiling } from "./element/tiling.js";

const registry = globalThis.customElements;
if (registry && !registry.get("tromino-tiling")) registry.define("tromino-tiling", TrominoTiling);

export { TrominoTiling };
