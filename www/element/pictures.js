// A presenter's view as a picture of its own, whether or not the element is on screen.

/** @import { View } from "#wasm" */
/** @import { Presenter } from "./presenter.js" */

import { MAX_CANVAS } from "../board/surface.js";
import { paint, svg } from "../engine.js";
import { WORDS } from "../i18n/index.js";

const MIN_SIZE = 16;
/** A picture has the detail and line weights of a board this many CSS pixels wide, or of its own size if smaller. */
const NOMINAL_WIDTH = 640;

/** @param {Presenter} presenter @param {number} size @returns {View} */
export function viewAt(presenter, size) {
  const ratio = Math.max(1, size / Math.max(presenter.stage.surface.width, NOMINAL_WIDTH));
  return { ...presenter.stage.camera, width: size, height: size, ratio, palette: presenter.palette() };
}

/** Throws unless `size` is a whole number of pixels up to `max`.
 * @param {Presenter} presenter @param {number} size @param {number} max */
export function checkSize(presenter, size, max) {
  if (Number.isInteger(size) && size >= MIN_SIZE && size <= max) return;
  const nearest = Math.min(max, Math.max(MIN_SIZE, Math.round(size) || 0));
  throw new RangeError(WORDS[presenter.lang].badSize(String(size), MIN_SIZE, max, nearest));
}

/** A canvas for a picture that will be read back, not shown. @param {number} size */
export function scratch(size) {
  const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
}

/** @param {HTMLCanvasElement} canvas @returns {Promise<Blob>} */
export const encodePNG = (canvas) =>
  new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("PNG encoding failed")))),
  );

/** @param {Presenter} presenter */
export const toSVG = (presenter) => svg(presenter.player.settings, viewAt(presenter, NOMINAL_WIDTH));

/** @param {Presenter} presenter @param {number} size */
export function toPNG(presenter, size) {
  checkSize(presenter, size, MAX_CANVAS);
  const context = scratch(size);
  paint(context, presenter.player.settings, viewAt(presenter, size));
  return encodePNG(context.canvas);
}
