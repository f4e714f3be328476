// The door to the tools' wasm, which only the page's other modes and its worker need. Importing it starts it.

import { initSync } from "#tools";
import packed from "#tools-bytes";
import { compile } from "./engine.js";

export * from "#tools";

export const compiledTools = compile(packed);
initSync({ module: compiledTools });
