// A presenter's view as a picture of its own, whether or not the element is on screen.

/** @import { View } from "#wasm" */
/** @import { Presenter } from "./presenter.js" */

import { contextOf } from "../board/offscreen.js";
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
 * @param {"en" | "zh"} lang @param {number} size @param {number} max */
export function checkSize(lang, size, max, asGiven = String(size)) {
  if (Number.isInteger(size) && size >= MIN_SIZE && size <= max) return;
  const nearest = Math.min(max, Math.max(MIN_SIZE, Math.round(size) || 0));
  throw new RangeError(WORDS[lang].badSize(asGiven, MIN_SIZE, max, nearest));
}

/** @param {Presenter} presenter */
export const toSVG = (presenter) => svg(presenter.player.settings, viewAt(presenter, NOMINAL_WIDTH));

/** @param {Presenter} presenter @param {number} size */
export function toPNG(presenter, size) {
  checkSize(presenter.lang, size, MAX_CANVAS);
  const canvas = new OffscreenCanvas(size, size);
  paint(contextOf(canvas), presenter.player.settings, viewAt(presenter, size));
  return canvas.convertToBlob();
}
