// Reading an element's state and picture from a test.

import assert from "node:assert/strict";
import { settle } from "./harness.js";

export const tiling = (page) => page.locator("tromino-tiling").first();

/** Sets properties in one task, and waits for the picture. */
export async function set(page, properties) {
  await tiling(page).evaluate((element, values) => void Object.assign(element, values), properties);
  await settle(page);
}

export const get = (page, ...names) =>
  tiling(page).evaluate(
    (element, wanted) => Object.fromEntries(wanted.map((name) => [name, element[name]])),
    names,
  );

export const stepOf = async (page) => (await get(page, "step")).step;

/** Waits until `test`, run in the page, holds of the first element. */
export const until = (page, test) =>
  page.waitForFunction(`(${test})(document.querySelector("tromino-tiling"))`);

/** Moves a slider as dragging it would. */
export const slide = (slider, value) => slider.fill(String(value));

/** In the page: each cell in view whose centre is not in the colour of the tile that `tileAt` names. */
export function wrongCells(element) {
  const canvas = element.shadowRoot.querySelector("canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const probe = canvas.parentElement.appendChild(document.createElement("i"));
  const ink = (name) => {
    probe.style.color = `var(--ink-${name})`;
    return getComputedStyle(probe).color.match(/\d+/g).join();
  };
  const depths = Array.from({ length: element.k }, (_, depth) => ink(`depth-${depth}`));
  const blanks = [ink("empty"), ink("active")];
  probe.remove();
  const { top, left, span } = element.camera;
  const [wrong, pixels] = [[], canvas.width / span];
  // Marks cover the cells near the defect and along the edges of the calls under way.
  const reach = 16 * devicePixelRatio;
  const marked = (row, col) =>
    pixels < 2 * reach &&
    (Math.hypot(row - element.row, col - element.col) * pixels < reach + pixels ||
      element.step < element.totalSteps);
  let sampled = 0;
  for (let row = Math.ceil(top) + 1; row <= top + span; row++) {
    for (let col = Math.ceil(left) + 1; col <= left + span; col++) {
      const tile = element.tileAt(row, col);
      if (!tile || marked(row, col)) continue;
      const at =
        4 * (Math.floor((row - 0.5 - top) * pixels) * canvas.width + Math.floor((col - 0.5 - left) * pixels));
      const shown = tile.step <= element.step && tile.depth <= element.depth;
      const colour = data.slice(at, at + 3).join();
      sampled++;
      if (!(shown ? [depths[tile.depth]] : blanks).includes(colour)) wrong.push({ row, col, colour });
    }
  }
  return sampled > 0 ? wrong.slice(0, 5) : ["no cell was sampled"];
}

/** Tiles may still be easing into place, so it looks again for as many frames as that could take. */
export async function assertPainted(page) {
  let wrong = await tiling(page).evaluate(wrongCells);
  for (let looks = 0; looks < 100 && wrong.length > 0; looks++) {
    await settle(page);
    wrong = await tiling(page).evaluate(wrongCells);
  }
  assert.deepEqual(wrong, []);
}

export const pictureOf = (locator) =>
  locator.evaluate((element) => element.shadowRoot.querySelector("canvas").toDataURL());

/** For `init`: counts frames asked for, canvas writes and wasm instances, and keeps the last memory. */
export function countWork() {
  window.work = { frames: 0, paints: 0, instances: 0 };
  const frame = requestAnimationFrame.bind(window);
  window.quietFrames = async (count) => {
    for (let i = 0; i < count; i++) await new Promise(frame);
  };
  window.requestAnimationFrame = (callback) => {
    work.frames++;
    return frame(callback);
  };
  const put = CanvasRenderingContext2D.prototype.putImageData;
  CanvasRenderingContext2D.prototype.putImageData = function (...args) {
    work.paints++;
    put.apply(this, args);
  };
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...args) {
      super(...args);
      work.instances++;
      window.wasmMemory = Object.values(this.exports).find((value) => value instanceof WebAssembly.Memory);
    }
  };
}

/** What `countWork` counts over ten frames, once things have come to rest. */
export const workAtRest = (page) =>
  page.evaluate(async () => {
    await quietFrames(5);
    const before = work.frames + work.paints;
    await quietFrames(10);
    return work.frames + work.paints - before;
  });
