// Exports, the checker, the answers and the solver, through the page's own controls.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../../scripts/run.js";
import { instruments, quantile, scoped, table } from "./measure.js";

const RUNS = 3;
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** In the page: from the next click, change or link until `selector` matches, or a download starts. */
function stopwatch(selector) {
  window.timing = new Promise((done) => {
    let start;
    const begin = () => {
      if (start) return;
      start = performance.now();
      longestBlock();
    };
    const end = () => {
      const elapsed = performance.now() - start;
      requestAnimationFrame(() => setTimeout(() => done([elapsed, longestBlock()])));
    };
    for (const type of ["click", "change", "hashchange"])
      addEventListener(type, begin, { capture: true, once: true });
    const { click } = HTMLAnchorElement.prototype;
    HTMLAnchorElement.prototype.click = function () {
      click.call(this);
      end();
    };
    if (!selector) return;
    const watcher = new MutationObserver(() => {
      if (!start || !document.querySelector(selector)) return;
      watcher.disconnect();
      end();
    });
    watcher.observe(document.body, { subtree: true, attributes: true, childList: true });
  });
}

export async function tools({ open, host, site }) {
  /** The median time and the worst block of a job, each run on a fresh page. */
  async function timed(hash, { prepare, act, until }) {
    const runs = [];
    for (let i = 0; i < RUNS; i++) {
      await scoped(async (t) => {
        const page = await open(t, hash, { init: instruments });
        await prepare?.(page);
        await page.evaluate(stopwatch, until);
        const download = until ? undefined : page.waitForEvent("download");
        await act(page);
        const [elapsed, block] = await page.evaluate(() => timing);
        runs.push({ elapsed, block, bytes: download && statSync(await (await download).path()).size });
      });
    }
    const size = runs[0].bytes ? Math.round(runs[0].bytes / 1000).toLocaleString("en") : "";
    return [
      quantile(
        runs.map(({ elapsed }) => elapsed),
        0.5,
      ),
      Math.max(...runs.map(({ block }) => block)),
      size,
    ];
  }
  const row = table("The page's tools, starting their worker each time", [
    "job",
    "median ms",
    "longest block, ms",
    "KB",
  ]);
  const board = (k) => `k=${k}&row=${Math.ceil(0.29 * 2 ** k)}&col=${Math.ceil(0.68 * 2 ** k)}`;

  for (const [kind, k, size] of [
    ["SVG", 3],
    ["SVG", 10],
    ["PNG", 6, 1024],
    ["PNG", 30, 4096],
    ["Pixel map", 10],
    ["Pixel map", 12],
    ["GIF", 3, 480],
    ["GIF", 10, 1024],
  ]) {
    const prepare = async (page) => {
      await press(page, "Share");
      if (kind === "Pixel map") await press(page, "PNG");
      await press(page, kind);
      if (size) await page.getByLabel("Size in pixels").fill(String(size));
    };
    const name = `${kind}, k = ${k}${size ? `, ${size} px` : ""}${kind === "GIF" ? `, ${k === 3 ? 85 : 400} frames` : ""}`;
    row(name, ...(await timed(`#${board(k)}`, { prepare, act: (page) => press(page, `Download ${kind}`) })));
  }

  const folder = mkdtempSync(join(tmpdir(), "tromino-bench-"));
  const file = join(folder, "output.txt");
  for (const [format, k] of [
    ["p1228", 3],
    ["p1228", 10],
    ["b2163", 10],
    ["b2163", 12],
  ]) {
    if (format === "b2163") {
      const act = (page) => page.getByRole("button", { name: "Download" }).click();
      row(
        `answer ${format}, k = ${k}`,
        ...(await timed(`#mode=check&part=answers&format=${format}&${board(k)}`, { act })),
      );
    }
    const input = [...new URLSearchParams(board(k)).values()].join(" ");
    const solve = ["run", "--quiet", "--release", "--bin=tromino", "--", "solve", "--format", format];
    writeFileSync(file, execFileSync("cargo", solve, { cwd: root, input, maxBuffer: 2 ** 30 }));
    for (const verdict of ["right", "wrong"]) {
      if (verdict === "wrong")
        writeFileSync(
          file,
          readFileSync(file).map((byte) => (byte === 0x33 ? 0x32 : byte)),
        );
      const job = {
        act: (page) => page.setInputFiles(".check [type=file]", file),
        until: `[data-verdict=${verdict}]`,
      };
      row(
        `check ${format}, k = ${k}, ${verdict === "right" ? verdict : "every 3 made a 2"}`,
        ...(await timed(`#mode=check&${board(k)}`, job)),
      );
    }
  }
  rmSync(folder, { recursive: true });

  for (const k of [10, 11]) {
    const hash = `#mode=check&part=answers&format=b2163&${board(k)}`;
    const copy = async (page) => {
      await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
      await press(page, "Copy");
      await page.getByText("Copied").waitFor();
    };
    const prepare = (page) => copy(page).then(() => press(page, "Checker"));
    row(`copy b2163, k = ${k}`, ...(await timed(hash, { act: copy, until: "[data-outcome=copied]" })));
    const paste = { prepare, act: (page) => press(page, "Paste"), until: "[data-verdict=right]" };
    row(`paste and check b2163, k = ${k}`, ...(await timed(hash, paste)));
  }

  for (const [rows, cols] of [
    [8, 8],
    [13, 16],
    [16, 16],
  ]) {
    const link = `#mode=puzzle&rows=${rows}&cols=${cols}&row=5&col=3`;
    const job = {
      act: (page) => page.evaluate((hash) => location.assign(hash), link),
      until: ".verdict[aria-busy=false][data-verdict=open]",
    };
    row(`puzzle verdict, empty ${rows}×${cols}`, ...(await timed("#mode=puzzle&rows=3&cols=3", job)));
  }
  for (const k of [3, 4]) {
    const job = {
      prepare: (page) => page.locator(".verdict[aria-busy=false]").waitFor(),
      act: (page) => press(page, "Where can the defect be?"),
      until: '.puzzle:not(:has(.tray)) .verdict[aria-busy="false"]',
    };
    row(`puzzle defect map, ${2 ** k}×${2 ** k}`, ...(await timed(`#mode=puzzle&${board(k)}`, job)));
  }
  for (const name of ["Hint", "Finish"]) {
    const prepare = (page) => page.locator(".verdict[aria-busy=false]").waitFor();
    const job = {
      prepare,
      act: (page) => press(page, name),
      until: `canvas[aria-label*=" ${name === "Hint" ? "1 tile" : "85 tiles"}"]`,
    };
    row(`puzzle ${name.toLowerCase()}, 16×16`, ...(await timed(`#mode=puzzle&${board(4)}`, job)));
  }

  await scoped(async (t) => {
    for (const name of ["tromino.js", "tromino_bg.wasm"])
      site.put(`engine/${name}`, readFileSync(join(root, "build/tools", name)));
    const page = await host(t, '<tromino-tiling k="10"></tromino-tiling>');
    const direct = table("Single calls", ["call", "first, ms", "median of 9, ms", "wasm memory after, MB"]);
    for (const [name, times, memory] of await page.evaluate(singleCalls))
      direct(name, times[0], quantile(times, 0.5), memory ?? "");
  });
}

/** In the page: the element's exports, and the page's engine with no worker or interface around it. */
async function singleCalls() {
  const engine = await import("./engine/tromino.js");
  const exports = engine.initSync({ module: await (await fetch("engine/tromino_bg.wasm")).arrayBuffer() });
  const memory = Object.values(exports).find((value) => value instanceof WebAssembly.Memory);
  const element = document.querySelector("tromino-tiling");
  const context = Object.assign(document.createElement("canvas"), { width: 1024, height: 1024 }).getContext(
    "2d",
  );
  const view = {
    top: 0,
    left: 0,
    span: 1024,
    width: 1024,
    height: 1024,
    ratio: 1,
    palette: new Uint8Array(4 * engine.inks().length + 1),
  };
  const calls = {
    "element toSVG, k = 10": () => element.toSVG(),
    "element toPNG, 1024 px": () => element.toPNG(),
    "exact raster on a canvas, k = 10": (i) => {
      engine.paintRaster(
        context,
        { k: 10, row: 300 + i, col: 700, order: "rows", step: element.step, depth: 9, labels: "none" },
        view,
      );
      context.getImageData(0, 0, 1, 1);
    },
    "solver, empty 8×8": (i) =>
      engine.puzzleVerdict({ rows: 8, cols: 8, row: 3, col: 1 + (i % 8), tiles: "" }),
    "solver, empty 16×16": (i) => engine.puzzleVerdict({ rows: 16, cols: 16, row: 3, col: 3 + i, tiles: "" }),
  };
  const results = [];
  for (const [name, call] of Object.entries(calls)) {
    const times = [];
    for (let i = 0; i < 9; i++) {
      const start = performance.now();
      await call(i);
      times.push(performance.now() - start);
    }
    results.push([name, times, name.startsWith("element") ? undefined : memory.buffer.byteLength / 1e6]);
  }
  return results;
}
