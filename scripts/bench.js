// `npm run bench [-- FOLDER]`: every benchmark. docs/performance.md has the method, and says what FOLDER is.

import { run } from "./run.js";
import { ensurePrograms } from "./setup.js";

run(process.execPath, ["scripts/build.js"]);
ensurePrograms(["chromium"]);
const benches = ["engine", "judge", "puzzle"].flatMap((name) => ["--bench", name]);
run("cargo", ["bench", "--locked", ...benches, "--", "--warm-up-time=0.5", "--measurement-time=1.5"]);
run(process.execPath, ["benches/cli.mjs", ...process.argv.slice(2)]);
run(process.execPath, ["benches/browser/main.js"]);
