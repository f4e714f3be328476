// How often the page points at the faulty line, over one-token slips of right programs.
// `node benches/code/slips.js [COUNT [SEED]]`, after a build. Compiling the C++ takes a few minutes.

import { slips, solutions } from "../slips/index.js";
import { opening, trial } from "./trial.js";

const [wanted = 300, seed = 1] = process.argv.slice(2).map(Number);

/** The student knows the problem, or else how their program reads its input. */
const options = ({ format, template }) => (format ? { format } : { input: template });

for (const solution of solutions()) {
  const { errors, summary } = await trial(solution, options(solution));
  if (errors || summary.verdict !== "right") throw new Error(`${solution.name} is right, and did not pass.`);
}

const results = [];
for (const slip of slips({ seed })) {
  if (results.length === wanted) break;
  const { recorded } = await trial(slip, options(slip));
  if (!recorded) continue;
  if (results.length % 25 === 0) console.error(`${results.length} of ${wanted}`);
  const { stack, moment } = opening(recorded);
  const stackOrTests = new Set([...stack, ...moment.tests].map(({ line }) => line));
  const anyMark = new Set([...stackOrTests, ...moment.sources]);
  const lines = slip.source.split("\n").filter((line) => /\w/.test(line)).length;
  results.push({
    groups: ["all", slip.language, slip.layout, slip.name],
    "on the stack": stack.some(({ line }) => line === slip.line),
    "stack or tests": stackOrTests.has(slip.line),
    "any mark": anyMark.has(slip.line),
    "lines: stack or tests": stackOrTests.size / lines,
    "lines: any mark": anyMark.size / lines,
  });
}

function row(group) {
  const own = results.filter(({ groups }) => groups.includes(group));
  const share = (name) =>
    `${Math.round((100 * own.reduce((sum, result) => sum + result[name], 0)) / own.length)}%`;
  const names = Object.keys(own[0]).slice(1);
  return [group, { slips: own.length, ...Object.fromEntries(names.map((name) => [name, share(name)])) }];
}

console.log("Every right solution passes. The faulty line is marked, and the share of all lines that are:");
const groups = [0, 1, 2, 3].flatMap((level) => [...new Set(results.map(({ groups }) => groups[level]))]);
console.table(Object.fromEntries(groups.map(row)));
