// The browser benchmarks, as Markdown tables: `node benches/browser/main.js [NAME…]`, after a build.

import { session } from "../../tests/browser/harness.js";
import { code } from "./code.js";
import { frames } from "./frames.js";
import { scoped } from "./measure.js";
import { starts } from "./starts.js";
import { tools } from "./tools.js";

const BENCHMARKS = { frames, starts, tools, code };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);

await scoped(async (t) => {
  const browser = await session(t.after);
  for (const name of chosen) await BENCHMARKS[name](browser);
});
