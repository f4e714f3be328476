// Installs what a machine with only Rust and Node lacks, or says how to.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { attempt, fail, output, root } from "./run.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

export function ensurePackages() {
  const lock = readFileSync(join(root, "package-lock.json"), "utf8");
  const stamp = join(root, "node_modules", ".installed-from");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === lock) return;
  // As the `prepare` script, this runs inside an install that has just done the work.
  const installing =
    process.env.npm_lifecycle_event === "prepare" && existsSync(join(root, "node_modules/webpack"));
  const flags = [
    "--include=dev",
    "--ignore-scripts",
    "--no-dry-run",
    "--no-global",
    "--no-audit",
    "--no-fund",
  ];
  if (!installing && !attempt("npm", ["ci", ...flags])) fail("The npm packages did not install. Run: npm ci");
  writeFileSync(stamp, lock);
}

export function ensureWasmTarget() {
  if (!output("cargo", ["--version"]))
    fail("Rust is not installed. Install it with rustup: https://rustup.rs");
  const libraries = output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  if (libraries && existsSync(libraries)) return;
  if (!attempt("rustup", ["target", "add", WASM_TARGET])) {
    fail(`Rust's wasm target is missing. Run: rustup target add ${WASM_TARGET}`);
  }
}

export function ensureRustLinters() {
  if (output("cargo", ["fmt", "--version"]) && output("cargo", ["clippy", "--version"])) return;
  if (!attempt("rustup", ["component", "add", "rustfmt", "clippy"])) {
    fail("rustfmt or clippy is missing. Run: rustup component add rustfmt clippy");
  }
}

/** Programs that the tests run: the variable that can name one, its usual names, and its Debian packages. */
const PROGRAMS = {
  chromium: {
    variable: "CHROMIUM",
    names: [
      "chromium",
      "chromium-browser",
      "google-chrome",
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    ],
    debian: "chromium",
  },
  firefox: {
    variable: "FIREFOX",
    names: ["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"],
    debian: "firefox-esr",
  },
  webkit: { variable: "WEBKIT_DRIVER", names: ["WebKitWebDriver"], debian: "webkit2gtk-driver dbus-x11" },
  xvfb: { variable: "XVFB_RUN", names: ["xvfb-run"], debian: "xvfb xauth" },
  hugo: { variable: "HUGO", names: ["hugo"], debian: "hugo" },
  cpp: { variable: "CXX", names: ["g++", "clang++"], debian: "g++" },
  python: { variable: "PYTHON", names: ["python3"], debian: "python3" },
  rsvg: { variable: "RSVG_CONVERT", names: ["rsvg-convert"], debian: "librsvg2-bin" },
};

/** @param {keyof typeof PROGRAMS} program */
export function findProgram(program) {
  const { variable, names } = PROGRAMS[program];
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) =>
    name.startsWith("/") ? name : folders.map((dir) => join(dir, name)),
  );
  return process.env[variable] ?? paths.find((path) => existsSync(path));
}

/** @param {(keyof typeof PROGRAMS)[]} programs */
export function ensurePrograms(programs) {
  const missing = () =>
    programs.filter((program) => !findProgram(program)).map((program) => PROGRAMS[program]);
  const packages = missing().flatMap(({ debian }) => debian.split(" "));
  if (packages.length === 0) return;
  /** @param {string[]} args */
  const apt = (...args) =>
    process.getuid?.() === 0 ? attempt("apt-get", args) : attempt("sudo", ["-n", "apt-get", ...args]);
  apt("update", "-qq");
  apt("install", "-y", "-qq", ...packages);
  const lines = missing().map(
    ({ debian, variable }) => `  sudo apt-get install ${debian}    (or set ${variable} to its path)`,
  );
  if (lines.length > 0)
    fail(`Some programs are missing and could not be installed. Run:\n${lines.join("\n")}`);
}
