// A view as a picture of its own, whether or not its board is on screen. Workers use this too.

/** @import { Camera, View } from "#wasm" */
/** @import { Words } from "../i18n/index.js" */

const MIN_SIZE = 16;
/** A picture has the detail and line weights of a board at least this many CSS pixels wide, or of its own size if smaller. */
const NOMINAL_WIDTH = 640;

/** @param {Camera} camera @param {View["palette"]} palette @param {number} shownWidth the board's on screen
 * @returns {View} */
export function viewOf(camera, palette, shownWidth, size = NOMINAL_WIDTH) {
  const ratio = Math.max(1, size / Math.max(shownWidth, NOMINAL_WIDTH));
  return { ...camera, width: size, height: size, ratio, palette };
}

/** Throws unless `size` is a whole number of pixels up to `max`.
 * @param {Words} t @param {number} size @param {number} max */
export function checkSize(t, size, max, asGiven = String(size)) {
  if (Number.isInteger(size) && size >= MIN_SIZE && size <= max) return;
  const nearest = Math.min(max, Math.max(MIN_SIZE, Math.round(size) || 0));
  throw new RangeError(t.badSize(asGiven, MIN_SIZE, max, nearest));
}

/**
 * The context of a canvas that will be read back, not shown. The engine uses only what the two kinds of
 * 2D context share, so it is typed as the usual one.
 * @param {OffscreenCanvas} canvas
 */
export const contextOf = (canvas) =>
  /** @type {CanvasRenderingContext2D} */ (
    /** @type {unknown} */ (canvas.getContext("2d", { willReadFrequently: true }))
  );

/** @param {number} size @param {(context: CanvasRenderingContext2D) => void} draw */
export function pngOf(size, draw) {
  const canvas = new OffscreenCanvas(size, size);
  draw(contextOf(canvas));
  return canvas.convertToBlob();
}
