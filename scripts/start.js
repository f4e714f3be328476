// `npm start`: serves the page, and rebuilds it when www/ changes.

import { runPackage } from "./run.js";
import { shipRuntimes } from "./runtimes.js";
import { buildWasm } from "./wasm.js";

await buildWasm();
await shipRuntimes();
runPackage("webpack/bin/webpack.js", ["serve", ...process.argv.slice(2)]);
