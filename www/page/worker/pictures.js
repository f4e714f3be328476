// Exports that are painted and encoded in the worker, so that the page stays free.

/** @import { Scene, View } from "#wasm" */

import { Gif, paint, paintRaster } from "#wasm";
import { contextOf } from "../../board/offscreen.js";

/** @param {number} size */
const square = (size) => new OffscreenCanvas(size, size);

/** @param {Scene} scene @param {View} view */
export function viewPNG(scene, view) {
  const canvas = square(view.width);
  paint(contextOf(canvas), scene, view);
  return canvas.convertToBlob();
}

/** @param {Scene} scene @param {View} view */
export function rasterPNG(scene, view) {
  const canvas = square(2 ** scene.k);
  paintRaster(contextOf(canvas), scene, view);
  return canvas.convertToBlob();
}

/** @type {{ gif: Gif, context: CanvasRenderingContext2D } | undefined} */
let making;

/** Adds a frame to the GIF, starting one if need be. @param {Scene} scene @param {View} view @param {number} delay @param {boolean} last */
export function gifFrame(scene, view, delay, last) {
  making ??= { gif: new Gif(view), context: contextOf(square(view.width)) };
  paint(making.context, scene, view);
  making.gif.push(making.context, delay, last);
}

export function gifFile() {
  const bytes = /** @type {Uint8Array<ArrayBuffer> | undefined} */ (making?.gif.finish());
  making = undefined;
  return new Blob(bytes && [bytes], { type: "image/gif" });
}
