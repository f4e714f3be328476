// The page's entry.

import { TrominoTiling } from "../module.js";
import { App } from "./app.js";

function start() {
  const tiling = new TrominoTiling();
  // Without wasm, the element's own message is all that there is to show.
  tiling.ready.then(
    () => new App(tiling),
    () => document.body.append(tiling),
  );
}

// The offline page reads itself back while it is parsed, so the document is left alone until then.
if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
else start();
