// `npm run build`: everything in dist/.

import { copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { root, runPackage } from "./run.js";
import { buildWasm } from "./wasm.js";

buildWasm();
rmSync(join(root, "dist"), { recursive: true, force: true });
runPackage("webpack/bin/webpack.js", []);
runPackage("typescript/bin/tsc", ["-p", "tsconfig.types.json"]);
for (const name of ["index.d.ts", "react.d.ts"])
  copyFileSync(join(root, "www", name), join(root, "dist/types", name));
