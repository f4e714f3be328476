// Runs other programs from the project's root.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** @param {string} message @returns {never} */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/** Whether it succeeded. Its output goes to stderr, since `npm pack` owns stdout.
 * @param {string} program @param {string[]} args */
export function attempt(program, args) {
  const shell = process.platform === "win32" && program === "npm";
  return spawnSync(program, args, { cwd: root, shell, stdio: ["ignore", 2, 2] }).status === 0;
}

/** Ends this process if it fails. @param {string} program @param {string[]} args */
export function run(program, args) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: "inherit" });
  if (status !== 0) fail(`Failed: ${program} ${args.join(" ")}${error ? ` (${error.message})` : ""}`);
}

/** What it printed, or undefined if it failed. @param {string} program @param {string[]} args */
export function output(program, args) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, encoding: "utf8", maxBuffer: 64 << 20 });
  return status === 0 ? stdout.trim() : undefined;
}

/** Runs a script of an installed npm package. @param {string} script @param {string[]} args */
export function runPackage(script, args) {
  run(process.execPath, [join(root, "node_modules", script), ...args]);
}
