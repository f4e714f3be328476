// The door to the tools' wasm, which only the page's other modes and its worker need. Importing it starts it.

import { initSync } from "#tools";
import deflated from "#tools-bytes";
import { bytesOf } from "./engine.js";

export * from "#tools";

const inflated = new Blob([bytesOf(deflated)]).stream().pipeThrough(new DecompressionStream("deflate"));
export const compiledTools = await WebAssembly.compile(await new Response(inflated).arrayBuffer());
initSync({ module: compiledTools });
