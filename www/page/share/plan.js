// Checks an export before any work starts. A refusal names the limit and the nearest thing that works.

/** @import { Settings } from "../../model/settings.js" */
/** @import { Language } from "../../model/languages.js" */

import { checkSize } from "../../board/pictures.js";
import { MAX_CANVAS } from "../../board/surface.js";
import { quote, WORDS } from "../../i18n/index.js";
import { readWhole } from "../../model/rules.js";
import { SHARE_WORDS } from "./words.js";

/** The boxes' texts. @typedef {Record<"pngSize" | "gifSize" | "from" | "to" | "stride" | "rate", string>} Form */

export const MAX_RASTER_K = Math.log2(MAX_CANVAS);
export const MAX_GIF_SIZE = 1024;
export const MAX_GIF_FRAMES = 1000n;
/** Browsers slow down a GIF that asks for more. */
const MAX_GIF_RATE = 50n;
/** The finished picture is held this long, in hundredths of a second, before the GIF starts again. */
const LAST_FRAME_DELAY = 200;

/** The fewest steps a frame that fit a range into `frames`. @param {bigint} steps @param {bigint} frames */
export const strideFor = (steps, frames) => (steps + frames - 2n) / (frames - 1n) || 1n;

/** @param {string} text @param {number} max @param {Language} lang */
export function readSize(text, max, lang) {
  const size = Number(readWhole(text));
  checkSize(WORDS[lang], size, max, quote(text));
  return size;
}

/** @param {Settings} settings @param {Language} lang */
export function checkRaster({ k }, lang) {
  if (k > MAX_RASTER_K) throw new RangeError(SHARE_WORDS[lang].rasterTooLarge(k, MAX_RASTER_K));
}

/**
 * Each frame's step and delay. The last step is always shown.
 * @param {Form} form @param {Settings} settings @param {Language} lang
 */
export function planGIF(form, { total }, lang) {
  const t = SHARE_WORDS[lang];
  /** @param {keyof typeof form} name @param {bigint} min @param {bigint} max */
  const read = (name, min, max) => {
    const isEnd =
      (name === "from" || name === "to") && form[name].normalize("NFKC").trim().toLowerCase() === "end";
    const value = isEnd ? total : readWhole(form[name]);
    if (value !== undefined && value >= min && value <= max) return value;
    throw new RangeError(
      t.outOfRange(
        t.fields[name],
        min,
        max,
        quote(form[name]),
        value !== undefined && value > max ? max : min,
      ),
    );
  };
  const from = read("from", 0n, total);
  const to = read("to", from, total);
  const stride = read("stride", 1n, total);
  const delay = Math.round(100 / Number(read("rate", 1n, MAX_GIF_RATE)));
  const count = (to - from + stride - 1n) / stride + 1n;
  if (count > MAX_GIF_FRAMES) {
    const lastThatFits = from + (MAX_GIF_FRAMES - 1n) * stride;
    throw new RangeError(
      t.tooManyFrames(count, MAX_GIF_FRAMES, strideFor(to - from, MAX_GIF_FRAMES), lastThatFits),
    );
  }
  const frames = Array.from({ length: Number(count) - 1 }, (_, i) => ({
    step: from + BigInt(i) * stride,
    delay,
  }));
  return [...frames, { step: to, delay: LAST_FRAME_DELAY }];
}
