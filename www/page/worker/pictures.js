// Exports that are painted and encoded in the worker, so that the page stays free.

/** @import { Scene, View } from "#tools" */

import { Gif, paint, paintRaster } from "#tools";
import { contextOf, pngOf } from "../../board/pictures.js";

/** A suggested width is a multiple of this. */
const WIDTH_STEP = 20;

/** @param {Scene} scene @param {View} view */
export const viewPNG = (scene, view) => pngOf(view.width, (context) => paint(context, scene, view));

/** @param {Scene} scene @param {View} view */
export const rasterPNG = (scene, view) => pngOf(2 ** scene.k, (context) => paintRaster(context, scene, view));

/**
 * About the least width, in pixels at a ratio of 1, that has room for a scene's labels; nothing past `largest`.
 * @param {Scene} scene @param {View} view @param {number} largest
 */
export function widthForLabels(scene, view, largest) {
  // What is painted falls outside this canvas, and costs it nothing.
  const context = contextOf(new OffscreenCanvas(1, 1));
  const fits = (/** @type {number} */ width) =>
    paint(context, scene, { ...view, width, height: width, ratio: 1 }).labelled;
  let tooSmall = Math.floor(view.width / view.ratio);
  if (fits(tooSmall)) return tooSmall;
  if (!fits(largest)) return undefined;
  let enough = largest;
  while (enough > 1.1 * tooSmall + WIDTH_STEP) {
    const between = WIDTH_STEP * Math.round(Math.sqrt(tooSmall * enough) / WIDTH_STEP);
    if (fits(between)) enough = between;
    else tooSmall = between;
  }
  return enough;
}

/** @type {{ gif: Gif, context: CanvasRenderingContext2D } | undefined} */
let making;

/** Adds a frame to the GIF, starting one if need be. @param {Scene} scene @param {View} view @param {number} delay @param {boolean} last */
export function gifFrame(scene, view, delay, last) {
  making ??= { gif: new Gif(view), context: contextOf(new OffscreenCanvas(view.width, view.width)) };
  paint(making.context, scene, view);
  making.gif.push(making.context, delay, last);
}

export function gifFile() {
  const bytes = /** @type {Uint8Array<ArrayBuffer> | undefined} */ (making?.gif.finish());
  making = undefined;
  return new Blob(bytes && [bytes], { type: "image/gif" });
}
