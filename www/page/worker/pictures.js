// Exports that are painted and encoded in the worker, so that the page stays free.

/** @import { Scene, View } from "#tools" */

import { Gif, paint, paintRaster } from "#tools";
import { contextOf, pngOf } from "../../board/pictures.js";

/** @param {Scene} scene @param {View} view */
export const viewPNG = (scene, view) => pngOf(view.width, (context) => paint(context, scene, view));

/** @param {Scene} scene @param {View} view */
export const rasterPNG = (scene, view) => pngOf(2 ** scene.k, (context) => paintRaster(context, scene, view));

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
