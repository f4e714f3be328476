// The page's entry.

import { whyNoEngine } from "../engine.js";
import { TrominoTiling } from "../module.js";
import { App } from "./app.js";

function start() {
  // Without the engine, the element's own message is all that there is to show.
  if (whyNoEngine()) document.body.append(new TrominoTiling());
  else new App();
}

// The offline page reads itself back while it is parsed, so the document is left alone until then.
if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
else start();
