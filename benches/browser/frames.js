// The cost of a frame while dragging, scrubbing, zooming and changing k.

import { instruments, quantile, scoped, table } from "./measure.js";

const FRAMES = 100;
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
  if (box.width !== 1024) throw new Error(`the board is ${box.width} px wide`);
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
    k: (i) => slide(find("[type=range][name=k]"), k - (i % 2)),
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
async function baseline(frames) {
  const element = document.querySelector("tromino-tiling");
  const canvas = Object.assign(document.createElement("canvas"), { width: 1024, height: 1024 });
  const context = canvas.getContext("2d");
  const colours = ["#ef7a5c", "#569be6", "#f9cd62", "#74cfbb", "#a385d0", "#cfe6f7"];
  const board = new Uint8Array(256 * 256);
  function cover(top, left, size, row, col, depth) {
    const half = size / 2;
    for (let q = 0; q < 4; q++) {
      const [t, l] = [top + half * (q >> 1), left + half * (q & 1)];
      const holds = row >= t && row < t + half && col >= l && col < l + half;
      const [r, c] = holds ? [row, col] : [top + half - 1 + (q >> 1), left + half - 1 + (q & 1)];
      if (!holds) board[r * 256 + c] = depth;
      if (half > 1) cover(t, l, half, r, c, depth + 1);
    }
  }
  const paintCells = (i) => {
    cover(0, 0, 256, i, 99, 0);
    for (let cell = 0; cell < board.length; cell++) {
      context.fillStyle = colours[board[cell] % 6];
      context.fillRect((cell & 255) * 4, (cell >> 8) * 4, 4, 4);
    }
  };
  Object.assign(element, { k: 8, col: 100 });
  const ours = await frameWork(
    frames,
    (i) => Object.assign(element, { row: i + 1 }),
    element.shadowRoot.querySelector("canvas"),
  );
  element.replaceWith(canvas);
  return [ours, await frameWork(frames, paintCells, canvas)];
}

export async function frames({ host, open }) {
  const options = { viewport: { width: 2100, height: 1250 }, init: instruments };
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
  const slowed = async (t) => {
    const opened = await element("")(t);
    await (await opened.context().newCDPSession(opened)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    return opened;
  };
  const setups = [
    ["element", element(""), [4, 7, 8, 10, 20, 30]],
    ["page", page(""), [4, 7, 8, 10, 20, 30]],
    ["page, every panel", page("#panels=all"), [8, 30]],
    ["element, every panel", element('panels="all"'), [30]],
    ["element, P1911 labels", element('labels="p1911"'), [5, 6, 13]],
    ["element, pixel ratio 2", element("", { deviceScaleFactor: 2 }), [5, 8, 30]],
    ["element, CPU slowed 4×", slowed, [5, 8, 30]],
  ];
  const row = table("Work in a frame: ms at the 95th percentile, on a 1024 px board", [
    "interface",
    "k",
    ...INTERACTIONS,
  ]);
  for (const [name, setUp, sizes] of setups) {
    await scoped(async (t) => {
      const opened = await setUp(t);
      for (const k of sizes) {
        const cells = [];
        for (const kind of INTERACTIONS)
          cells.push(quantile(await opened.evaluate(interact, [kind, k, FRAMES]), 0.95));
        row(name, String(k), ...cells);
      }
    });
  }
  await scoped(async (t) => {
    const opened = await element('controls="none"')(t);
    const [ours, theirs] = (await opened.evaluate(baseline, 60)).map((times) => quantile(times, 0.5));
    table("A full k = 8 board: median ms", ["", "element", "array and fillRect", "ratio"])(
      "1024 px",
      ours,
      theirs,
      `${(theirs / ours).toFixed(1)}×`,
    );
  });
}
