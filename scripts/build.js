// `npm run build`: everything in dist/.

import { copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { root, runPackage } from "./run.js";
import { buildWasm } from "./wasm.js";

buildWasm();
rmSync(join(root, "dist"), { recursive: true, force: true });
runPackage("webpack/bin/webpack.js", []);
runPackage("typescript/bin/tsc", ["-p", "tsconfig.types.json"]);
copyFileSync(join(root, "www/index.d.ts"), join(root, "dist/types/index.d.ts"));
