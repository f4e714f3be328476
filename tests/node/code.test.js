// Real programs on the real runtimes, from their text to the wrong moment, without the browser around them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { addProbes, inks, RunReplay, replayOf } from "#tools";
import { machineOf } from "../../benches/code/machines.js";
import { opening, trial } from "../../benches/code/trial.js";
import { slips, solutions } from "../../benches/slips/index.js";
import { build, runtimeOf } from "../../www/page/code/program.js";

const solution = (name) => solutions().find((found) => found.name === name);
const options = ({ format, template }) => (format ? { format } : { input: template });
const lineOf = (source, text) => source.slice(0, source.indexOf(text)).split("\n").length;

/** Builds it, and gives a function that runs it. */
async function built(language, source) {
  const machine = machineOf(runtimeOf(language));
  assert.deepEqual((await build(machine, { language, source }, addProbes)).errors, []);
  return (input, more) => machine("run", { input, millis: 60_000, bytes: 10_000, ...more });
}

/** The solution's trial with one change, and the changed line. */
async function broken(name, from, to) {
  const right = solution(name);
  assert.ok(right.source.includes(from));
  const result = await trial({ ...right, source: right.source.replace(from, to) }, options(right));
  return { ...result, ...opening(result.recorded), line: lineOf(right.source, from) };
}

test("every right Python solution passes, and replays line by line", async () => {
  for (const right of solutions().filter(({ language }) => language === "python")) {
    const { summary, recorded } = await trial(right, { ...options(right), shown: 83 });
    assert.equal(summary.passed, 84, right.name);
    const { moment, following } = opening(recorded);
    assert.deepEqual(
      [moment, following],
      [undefined, right.layout === "grid" ? "array" : "list"],
      right.name,
    );
  }
});

test("the faulty line of nine Python slips in ten is marked", async () => {
  const marked = [];
  for (const slip of slips({ seed: 7 })
    .filter(({ language }) => language === "python")
    .slice(0, 60)) {
    const { recorded } = await trial(slip, options(slip));
    if (!recorded) continue;
    const { stack, moment } = opening(recorded);
    marked.push(
      [...stack, ...moment.tests].some(({ line }) => line === slip.line) ||
        moment.sources.includes(slip.line),
    );
  }
  assert.ok(marked.length > 50 && marked.filter(Boolean).length >= 0.9 * marked.length, String(marked));
});

test("a list that is collected and printed at the end is followed where it is collected", async () => {
  const { stack, line } = await broken("collected.py", "own + 1))", "own))");
  assert.deepEqual([stack[0].function, stack[0].line], ["split", line]);
});

test("an array too small opens at the crash with every tile in place, whatever the array counts from", async () => {
  for (const [from, side] of [
    [0, 7],
    [1, 8],
  ]) {
    const source = solution("four_tests.py")
      .source.replace("[[0] * n for _ in range(n)]", `[[0] * ${side} for _ in range(${side})]`)
      .replace(
        "cover(0, 0, row - 1, col - 1, n)",
        `cover(${from}, ${from}, row - ${1 - from}, col - ${1 - from}, n)`,
      )
      .replace("in board:\n    print(*line)", `in board[${from}:][:n]:\n    print(*line[${from}:][:n])`);
    const { board, outcome, recorded } = await trial({ language: "python", source }, { format: "b2163" });
    const { moment, following } = opening(recorded);
    assert.deepEqual(
      [board.k, following, moment.misstep.kind, moment.line],
      [3, "array", "cut-short", outcome.mishap.line],
    );
  }
});

test("rows that are all one list are noticed", async () => {
  const { outcome, moment } = await broken("four_tests.py", "[[0] * n for _ in range(n)]", "[[0] * n] * n");
  assert.deepEqual([outcome.trace.sharedRows, moment.misstep.kind], [true, "printed"]);
});

test("a C++ vector of vectors is followed, with the arguments of each call", async () => {
  const { stack, line, following, board } = await broken(
    "quadrant_loop.cpp",
    "half, mr, mc);",
    "half, mr, hc);",
  );
  assert.deepEqual([following, board.k, stack[1].line, stack.at(-1).function], ["array", 2, line, "main"]);
  assert.deepEqual(stack[1].arguments.slice(0, 3), [
    ["r0", 0],
    ["c0", 0],
    ["n", 4],
  ]);
});

test("a C++ array with one index is followed, through a helper method", async () => {
  const { following, stack, moment } = await broken("floor_class.cpp", "if (q != skip)", "if (q == skip)");
  assert.deepEqual([following, stack[0].function, moment.misstep.kind], ["array", "mark", "astray"]);
});

test("a name that clashes only with headers that it does not include still compiles", async () => {
  const run = await built(
    "cpp",
    '#include <cstdio>\nusing namespace std;\nint map[2], size = 7;\nint main() { printf("%d", size + map[1]); }',
  );
  assert.equal(new TextDecoder().decode((await run("")).stdout), "7");
});

test("bits/stdc++.h is taken from the precompiled header, as C++17", async () => {
  await built("cpp", "#include <bits/stdc++.h>\nstatic_assert(__cplusplus == 201703L);\nint main() {}");
});

test("errors in the text have their lines", async () => {
  const errors = async (language, source) => (await trial({ language, source })).errors;
  assert.deepEqual(
    (await errors("python", "x = 1\ndef f(:\n")).map(({ line }) => line),
    [2],
  );
  assert.deepEqual(await errors("c", "int main() {\n  return y;\n}"), [
    { line: 2, column: 10, text: "use of undeclared identifier 'y'" },
  ]);
  assert.deepEqual(await errors("c", "int f() { return 0; }"), [{ text: "undefined symbol: main" }]);
});

const MISHAPS = {
  python: [
    "import sys\ndef down(n): return down(n + 1)\nn = int(input())",
    (n, code) => `if n == ${n}: ${code}`,
    "",
    [
      ["[1][5]", { kind: "exception", text: "IndexError: list index out of range" }],
      ["sys.exit(3)", { kind: "exit", status: 3 }],
      ["[0 for _ in iter(int, 1) if _]", { kind: "time" }],
      ["[print('x' * 99) for _ in iter(int, 1)]", { kind: "output" }],
      ["sys.setrecursionlimit(10**7); down(0)", { kind: "recursion", line: 2 }],
    ],
  ],
  cpp: [
    "#include <bits/stdc++.h>\nint down(int n) { return down(n + 1) + 1; }\nint a[4][4], n; std::vector<int> v; int main() { std::cin >> n;",
    (n, code) => `if (n == ${n}) { ${code} }`,
    "}",
    [
      ["a[n + 4][0] = 1;", { kind: "index", index: 4, array: "int[4][4]" }],
      ["v[n] = 1;", { kind: "index" }],
      ["v.at(n);", { kind: "index" }],
      ['throw std::runtime_error("");', { kind: "exception", text: "std::runtime_error" }],
      ["return n / a[0][0];", { kind: "divide" }],
      ["v.resize(200000000);", { kind: "memory" }],
      ["while (n) a[0][0]++;", { kind: "time" }],
      ['for (;;) puts("x");', { kind: "output" }],
      ["down(0);", { kind: "recursion", line: 2 }],
      ["exit(3);", { kind: "exit", status: 3 }],
    ],
  ],
};

for (const [language, [head, branch, tail, cases]] of Object.entries(MISHAPS)) {
  test(`each way for ${language} to go wrong ends with its kind and its line, and the next run is sound`, async () => {
    const run = await built(language, [head, ...cases.map(([code], n) => branch(n, code)), tail].join("\n"));
    for (const [n, [, expected]] of cases.entries()) {
      for (const traced of [false, true]) {
        const { mishap } = await run(`${n}\n`, { traced, ...(expected.kind === "time" && { millis: 300 }) });
        assert.deepEqual(mishap, { line: n + 4, ...expected });
      }
    }
    assert.equal((await run("99\n")).mishap, undefined);
  });
}

test("a prompt that the judge refuses is blamed on its own line", async () => {
  for (const [name, from, to] of [
    ["four_tests.py", "input()", 'input("k? ")'],
    ["quadrant_loop.cpp", "cin >>", 'cout << "k? "; cin >>'],
  ]) {
    const { moment, line } = await broken(name, from, to);
    assert.deepEqual([moment.misstep.kind, moment.line], ["printed", line], name);
  }
});

test("a board that is renumbered for printing is replayed the right way round", async () => {
  const source = `k, x, y = map(int, input().split())
g = [[0] * 2 ** k for _ in range(2 ** k)]
count = 0
def cover(top, left, x, y, size):
    global count
    if size == 1: return
    count += 1
    half = size // 2
    for i, j in ((0, 0), (0, 1), (1, 0), (1, 1)):
        r, c = top + i * half, left + j * half
        hole = (x, y) if r <= x < r + half and c <= y < c + half else (top + half - 1 + i, left + half - 1 + j)
        if hole != (x, y): g[hole[0]][hole[1]] = count
        cover(r, c, *hole, half)
cover(0, 0, x - 1, y - 1, 2 ** k)
numbers = {0: 0}
for row in g: print(*[numbers.setdefault(label, len(numbers)) for label in row])
`;
  const { board, recorded } = await trial({ language: "python", source }, { format: "p1911" });
  assert.deepEqual(board, { k: 2, row: 1, col: 1 });
  // The top-left call counts 2, which then goes on (2, 3); the top-right one counts 3, which goes on (3, 2).
  assert.deepEqual(opening(recorded).moment.misstep, {
    kind: "two-labels",
    cell: [3, 2],
    label: 3,
    other: 2,
  });
});

test("an endless recursion is blamed on a call, and not on the line where the stack ran out", async () => {
  const source =
    '#include <cstdio>\nvoid f(int n) {\n  printf("%.1f", n / 3.0);\n  f(n + 1);\n}\nint main() { f(0); }';
  const { mishap } = await (await built("cpp", source))("", { bytes: 1e7 });
  assert.deepEqual(mishap, { kind: "recursion", line: 4 });
});

test("numbers that are written over a finished board show on it, and its tiles stay as they were laid", async () => {
  const source = `k, x, y = map(int, input().split())
g = [[0, 0], [0, 0]]
def cover(x, y, size):
    for r, c in ((0, 0), (0, 1), (1, 0), (1, 1)):
        if (r, c) != (x, y): g[r][c] = 1
cover(x - 1, y - 1, 2)
for count, (r, c) in enumerate(((0, 1), (1, 0), (1, 1))): g[r][c] = count + 1
for row in g: print(*row)
`;
  const { recorded } = await trial({ language: "python", source }, { format: "p1911", maxK: 1 });
  const replay = new RunReplay(replayOf(...recorded));
  const palette = new Uint8Array(4 * inks().length + 1);
  const view = { top: 0, left: 0, span: 2, width: 200, height: 200, ratio: 1, palette };
  const labelsAt = (step) =>
    replay
      .paint("svg", step, view)
      .svg.match(/\d+(?=<\/text>)/g)
      .join("");
  const laid = [0, 1, 2].reduce((step) => replay.nextLaying(step, true), 0);
  assert.deepEqual([laid, replay.lastStep()].map(labelsAt), ["111", "123"]);
  const { line, misstep } = replay.wrongMoment();
  assert.deepEqual([line, misstep.kind], [7, "two-labels"]);
});
