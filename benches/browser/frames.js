// The cost of a frame while dragging, scrubbing, zooming and changing k.

import { instruments, quantile, scoped, table } from "./measure.js";

const FRAMES = 60;
/** Frames at the start of each page that are not counted, while the browser compiles the wasm. */
const WARM_UP = 20;
const INTERACTIONS = ["drag", "scrub", "zoom", "k"];

/** In the page: drives the real controls, and gives each frame's time. */
export async function interact([kind, k, frames]) {
  const element = document.querySelector("tromino-tiling");
  const find = (selector) => element.shadowRoot.querySelector(selector);
  const canvas = find("canvas");
  Object.assign(element, {
    k,
    row: Math.ceil(0.3 * 2 ** k),
    col: Math.ceil(0.6 * 2 ** k),
    step: "end",
    camera: "fit",
  });
  await frameWork(2, () => {});
  const box = canvas.getBoundingClientRect();
  if (innerWidth > 1024 && box.width !== 1024) throw new Error(`the board is ${box.width} px wide`);
  const at = (x, y) => ({
    clientX: box.left + x * box.width,
    clientY: box.top + y * box.height,
    pointerType: "mouse",
    isPrimary: true,
  });
  const slide = (slider, value) => {
    slider.value = value;
    slider.dispatchEvent(new Event("input"));
  };
  const changes = {
    drag: (i) =>
      canvas.dispatchEvent(
        new PointerEvent("pointermove", at(0.5 + 0.45 * Math.cos(i), 0.5 + 0.45 * Math.sin(i / 3))),
      ),
    scrub: (i) =>
      slide(find("[part=timeline]"), Math.round(find("[part=timeline]").max * ((i * 0.618034) % 1))),
    // In and out by turns, through every size of cell.
    zoom: (i) =>
      canvas.dispatchEvent(
        new WheelEvent("wheel", { ...at(0.37, 0.61), ctrlKey: true, deltaY: i % 50 < 25 ? -9 : 9 }),
      ),
    // Through every k.
    k: (i) => slide(find("[type=range][name=k]"), 1 + ((k + i) % 30)),
  };
  let changed = 0;
  const count = () => changed++;
  element.addEventListener("tromino-change", count);
  if (kind === "drag") canvas.dispatchEvent(new PointerEvent("pointerdown", at(0.6, 0.3)));
  const times = await frameWork(frames, changes[kind], canvas);
  canvas.dispatchEvent(new PointerEvent("pointercancel"));
  element.removeEventListener("tromino-change", count);
  if (changed < frames / 2) throw new Error(`${kind} changed the board only ${changed} times`);
  return times;
}

/** In the page: the usual way to draw this, an array filled by recursion and painted cell by cell. */
async function baseline([k, frames]) {
  const [side, cell] = [2 ** k, 1024 / 2 ** k];
  const element = document.querySelector("tromino-tiling");
  const canvas = Object.assign(document.createElement("canvas"), { width: 1024, height: 1024 });
  const context = canvas.getContext("2d");
  const colours = ["#372887", "#72309f", "#b5378d", "#e7566d", "#fd8a54", "#ffbc64", "#fae5ad", "#fff3d0"];
  const board = new Uint8Array(side * side);
  function cover(top, left, size, row, col, depth) {
    const half = size / 2;
    for (let q = 0; q < 4; q++) {
      const [t, l] = [top + half * (q >> 1), left + half * (q & 1)];
      const holds = row >= t && row < t + half && col >= l && col < l + half;
      const [r, c] = holds ? [row, col] : [top + half - 1 + (q >> 1), left + half - 1 + (q & 1)];
      if (!holds) board[r * side + c] = depth;
      if (half > 1) cover(t, l, half, r, c, depth + 1);
    }
  }
  const col = Math.ceil(0.39 * side);
  const paintCells = (i) => {
    cover(0, 0, side, i % side, col - 1, 0);
    for (let at = 0; at < board.length; at++) {
      context.fillStyle = colours[board[at]];
      context.fillRect((at & (side - 1)) * cell, (at >> k) * cell, cell, cell);
    }
  };
  Object.assign(element, { k, col });
  const ours = await frameWork(
    frames,
    (i) => Object.assign(element, { row: (i % side) + 1 }),
    element.shadowRoot.querySelector("canvas"),
  );
  element.replaceWith(canvas);
  return [ours, await frameWork(frames, paintCells, canvas)];
}

/** In the page: the least that scrubbing could cost. It fills a canvas like the board's with one colour, moves a
 * slider and rewrites a sentence. */
async function bareScrub(frames) {
  const board = document.querySelector("tromino-tiling").shadowRoot.querySelector("canvas");
  const [{ width, height }, css] = [board, board.offsetWidth];
  document.body.innerHTML = `<canvas width=${width} height=${height} style="width:${css}px"></canvas><input type=range><p>.`;
  const [canvas, slider, { firstChild: sentence }] = document.body.children;
  const band = new ImageData(width, 64);
  const change = (i) => {
    new Uint32Array(band.data.buffer).fill(0xff000000 + i);
    for (let y = 0; y < height; y += band.height) canvas.getContext("2d").putImageData(band, 0, y);
    slider.value = i;
    sentence.data = `Enter the square at (${i}, ${2 * i}): its one hole is covered by an earlier tile.`;
  };
  return frameWork(frames, change, canvas);
}

export async function frames({ host, open }) {
  const options = { viewport: { width: 2400, height: 1400 }, init: instruments };
  const tag = (attributes) =>
    `<tromino-tiling ${attributes} style="--tromino-board-size:1024px"></tromino-tiling>`;
  const element = (attributes, more) => (t) => host(t, tag(attributes), { ...options, ...more });
  const page = (hash) => async (t) => {
    const opened = await open(t, hash, options);
    await opened
      .locator("tromino-tiling")
      .evaluate((tiling) => tiling.style.setProperty("--tromino-board-size", "1024px"));
    return opened;
  };
  const phone = (attributes) => async (t) => {
    const opened = await host(t, `<body style="margin:0"><tromino-tiling ${attributes}></tromino-tiling>`, {
      init: instruments,
      viewport: { width: 390, height: 844 },
      deviceScaleFactor: 3,
    });
    await (await opened.context().newCDPSession(opened)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    return opened;
  };
  const busy = 'labels="p1911" explode="2"';
  const setups = [
    ["element", 4, element(""), [3, 4, 6, 8, 30]],
    ["element, labels and explode", 4, element(busy), [4, 5, 30]],
    ["page, every panel", 4, page("#panels=all"), [30]],
    ["pixel ratio 2, labels and explode", 8, element(busy, { deviceScaleFactor: 2 }), [5, 6, 8]],
    ["slow phone, labels and explode", 12, phone(busy), [4, 6, 30]],
  ];
  const row = table("Work in a frame: ms at the 95th percentile", [
    "interface",
    "k",
    "drag",
    "scrub",
    "zoom",
    "changing k",
    "bare page",
    "goal",
  ]);
  for (const [name, goal, setUp, sizes] of setups) {
    await scoped(async (t) => {
      const opened = await setUp(t);
      await opened.evaluate(interact, ["drag", 4, WARM_UP]);
      const rows = [];
      for (const k of sizes) {
        const cells = [];
        // Sliding k passes through every size, so once is enough.
        for (const kind of INTERACTIONS.filter((kind) => kind !== "k" || k === sizes[0]))
          cells.push(quantile(await opened.evaluate(interact, [kind, k, FRAMES]), 0.95));
        rows.push([String(k), ...INTERACTIONS.map((_, nth) => cells[nth] ?? "")]);
      }
      const bare = quantile((await opened.evaluate(bareScrub, WARM_UP + FRAMES)).slice(WARM_UP), 0.95);
      for (const cells of rows) row(name, ...cells, cells === rows[0] ? bare : "", String(goal));
    });
  }
  const heads = ["k", "element", "array and fillRect", "ratio", "goal"];
  const compare = table("Moving the defect a row at a time, on a 1024 px board: median ms", heads);
  for (const [k, goal] of [
    [4, ""],
    [6, "2×"],
    [8, "20×"],
  ]) {
    await scoped(async (t) => {
      const opened = await element('controls="none"')(t);
      const [ours, theirs] = (await opened.evaluate(baseline, [k, FRAMES])).map((times) =>
        quantile(times, 0.5),
      );
      compare(String(k), ours, theirs, `${(theirs / ours).toFixed(1)}×`, goal);
    });
  }
}
