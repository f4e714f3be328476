// The licences of the other software in the built files, as one text.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fail, output } from "./run.js";
import { WASM_TARGET } from "./setup.js";

/** @typedef {{ name: string, version: string, license: string, folder: string }} Part */

export const NOTICES = "NOTICES.txt";
export const BANNER = `/*! tromino | MIT OR Apache-2.0 | Has lit-html (BSD-3-Clause) and more: see ${NOTICES} */`;

/** @param {string} folder an npm package's @returns {Part} */
export const npmPart = (folder) => ({
  ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")),
  folder,
});

/** The crates that are linked into the larger wasm. @returns {Part[]} */
function crates() {
  const cargo = (/** @type {string[]} */ ...args) =>
    output("cargo", [...args, "--locked", "--no-default-features", "--features=tools"]) ??
    fail(`cargo ${args[0]} failed.`);
  const linked = cargo("tree", `--target=${WASM_TARGET}`, "--edges=normal,no-proc-macro", "--prefix=none")
    .split("\n")
    .slice(1)
    .map((line) => line.split(" ", 2).join(" "));
  /** @type {{ packages: (Part & { manifest_path: string })[] }} */
  const { packages } = JSON.parse(
    cargo("metadata", "--format-version=1", `--filter-platform=${WASM_TARGET}`),
  );
  return packages
    .filter(({ name, version }) => linked.includes(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/** @param {Part} part */
function licenceTexts({ folder, license }) {
  const files = readdirSync(folder, { withFileTypes: true }).filter(
    (file) => file.isFile() && /^(licen[cs]e|copying|copyright|notice)/i.test(file.name),
  );
  const texts = files.map(({ name }) => readFileSync(join(folder, name), "utf8").replaceAll("\r", "").trim());
  return texts.length > 0 ? texts : [`Licensed under ${license}. The package has no licence file.`];
}

/** Each distinct text stands once, under the parts that it covers. @param {Part[]} packages the bundled ones */
export function notices(packages) {
  /** @type {Map<string, string[]>} */
  const covered = new Map();
  for (const part of [...packages, ...crates()].sort((a, b) => a.name.localeCompare(b.name, "en"))) {
    if (!part.license) fail(`${part.name} names no licence.`);
    for (const text of licenceTexts(part))
      covered.set(text, [...(covered.get(text) ?? []), `${part.name} ${part.version} (${part.license})`]);
  }
  const rule = "=".repeat(78);
  return [
    "tromino is licensed under MIT or Apache-2.0. Its built files also contain the Rust standard",
    "library (MIT OR Apache-2.0) and the software below.",
    ...[...covered].map(([text, parts]) => `\n${rule}\n${parts.join("\n")}\n${rule}\n\n${text}`),
    "",
  ].join("\n");
}
