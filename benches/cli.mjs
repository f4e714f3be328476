// Times the release `tromino` as a whole process, and prints a Markdown table.
//
//     node benches/cli.mjs [FOLDER]
//
// FOLDER may hold programs named p1228, p1911 and b2163, each reading "K ROW COL", to compare with.

import { execFileSync, spawnSync } from "node:child_process";
import { closeSync, existsSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { ensurePrograms, findProgram } from "../scripts/setup.js";

const FORMATS = ["p1228", "p1911", "b2163"];
const GNU_TIME = "/usr/bin/time";
const THREE = "3".charCodeAt(0);

const rivals = process.argv[2];
const built = execFileSync("cargo", ["build", "--release", "--bin", "tromino", "--message-format=json"], {
  cwd: new URL("..", import.meta.url),
  encoding: "utf8",
  stdio: ["ignore", "pipe", "inherit"],
});
const tromino = built
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line).executable)
  .findLast(Boolean);
const scratch = mkdtempSync(join(tmpdir(), "tromino-bench-"));

/** Runs a command once between two files, and returns its milliseconds. */
function once([program, ...args], { input = devNull, output = devNull, exit = 0 } = {}) {
  const files = [openSync(input, "r"), openSync(output, "w")];
  const start = performance.now();
  const { status, error } = spawnSync(program, args, { stdio: [...files, "inherit"] });
  const elapsed = performance.now() - start;
  files.forEach(closeSync);
  if (status !== exit) throw error ?? new Error(`${program} ${args.join(" ")} exited with ${status}`);
  return elapsed;
}

/** The median of at least 3 runs, and of up to 51 if they fit in a second. */
function median(command, options) {
  const times = [];
  for (
    const end = performance.now() + 1000;
    times.length < 3 || (times.length < 51 && performance.now() < end);
  ) {
    times.push(once(command, options));
  }
  return times.sort((a, b) => a - b)[times.length >> 1];
}

function peakMemory(command, options) {
  if (process.platform !== "linux" || !existsSync(GNU_TIME)) return "";
  const log = join(scratch, "memory");
  once([GNU_TIME, "--quiet", "--format=%M", `--output=${log}`, ...command], options);
  return (Number(readFileSync(log, "utf8")) / 1024).toFixed(0);
}

function row(name, args, options, rival) {
  const command = [tromino, ...args];
  const time = median(command, options);
  const other = rival ? median(rival, options) : undefined;
  const compared = other ? `${other.toFixed(1)} (${(other / time).toFixed(1)}×)` : "";
  console.log(`| ${name} | ${time.toFixed(1)} | ${peakMemory(command, options)} | ${compared} |`);
}

/** A defect that is in no corner of any large square. */
const defect = (k) => [Math.ceil(0.29 * 2 ** k), Math.ceil(0.68 * 2 ** k)];
const board = (k) => ["-k", k, "--row", defect(k)[0], "--col", defect(k)[1]].map(String);

/** What a student would write for want of `tromino test`. It stops at the first wrong answer. */
const SHELL_LOOP = `
  for k in 1 2 3; do
    cells=$(seq $((1 << k)))
    for row in $cells; do for col in $cells; do
      echo $k $row $col | "$1" | "$2" check -k $k --row $row --col $col || exit 1
    done; done
  done`;

function testAgainstShellLoop() {
  ensurePrograms(["cpp"]);
  const program = join(scratch, "solution");
  const source = fileURLToPath(new URL("slips/solutions/four_branches.cpp", import.meta.url));
  execFileSync(findProgram("cpp"), ["-O2", "-w", source, "-o", program]);
  const loop = ["sh", "-c", SHELL_LOOP, "sh", program, tromino];
  row("test, 84 boards; the other is a shell loop over check", ["test", "--max-k", "3", program], {}, loop);
}

try {
  console.log("| command | ms | peak MiB | other program, ms |\n| --- | ---: | ---: | ---: |");
  row("`--version`: the cost of a process", ["--version"]);
  for (const format of FORMATS) {
    for (const k of [3, 10, 12, 14]) {
      const input = join(scratch, "input");
      writeFileSync(input, `${k}\n${defect(k).join(" ")}\n`);
      // The judges stop at k = 10, and so do the arrays of programs written for them.
      const hasRival = rivals && k <= 10 && existsSync(join(rivals, format));
      const rival = hasRival ? [join(rivals, format)] : undefined;
      row(`solve ${format}, k = ${k}`, ["solve", "--format", format], { input }, rival);
    }
  }
  for (const limit of ["1", "1000000"]) {
    row(`trace, k = 30, limit ${limit}`, [
      "trace",
      ...board(30),
      "--from",
      `${10n ** 18n}`,
      "--limit",
      limit,
    ]);
  }
  for (const format of ["p1228", "b2163"]) {
    for (const k of [3, 10, 11, 12]) {
      const output = join(scratch, "answer");
      once([tromino, "solve", "--format", format, ...board(k)], { output });
      row(`check ${format}, k = ${k}, right`, ["check", output]);
      const spoiled = readFileSync(output);
      for (let at = spoiled.indexOf(THREE); at >= 0; at = spoiled.indexOf(THREE, at)) spoiled[at]--;
      writeFileSync(output, spoiled);
      row(`check ${format}, k = ${k}, every 3 made a 2`, ["check", ...board(k), output], { exit: 1 });
    }
  }
  testAgainstShellLoop();
} finally {
  rmSync(scratch, { recursive: true });
}
