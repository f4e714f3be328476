// `npm run build`: everything in dist/. With `-- --quick`, for trying a change, nothing is optimized.

import { copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { root, runPackage } from "./run.js";
import { shipRuntimes } from "./runtimes.js";
import { buildWasm } from "./wasm.js";

const quick = process.argv.includes("--quick");

await buildWasm(quick);
rmSync(join(root, "dist"), { recursive: true, force: true });
runPackage("webpack/bin/webpack.js", quick ? ["--no-optimization-minimize"] : []);
await shipRuntimes(quick);
if (!quick) {
  runPackage("typescript/bin/tsc", ["-p", "tsconfig.types.json"]);
  for (const name of ["index.d.ts", "react.d.ts"])
    copyFileSync(join(root, "www", name), join(root, "dist/types", name));
}
