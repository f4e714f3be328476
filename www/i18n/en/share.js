// The Share dialog's words in English.

import { number } from "../numbers.js";

export default {
  link: "Link to this view",
  snippets: { link: "Link", tag: "Tag", frame: "iframe, for sites that forbid scripts" },
  copy: { link: "Copy link", tag: "Copy tag", frame: "Copy iframe" },
  copied: "Copied.",
  copyByHand: "There is no clipboard here. The text is selected: copy it by hand.",
  local: "These addresses work on this computer only. To publish, put the files on your own site.",

  embed: "Put it in a post",
  controls: "Controls",
  controlKinds: { playback: "With Play", full: "With all controls", none: "Board only" },
  loop: "Loop",
  withPanels: "These panels",

  picture: "Save a picture",
  kinds: { svg: "SVG", png: "PNG", raster: "Pixel map", gif: "GIF" },
  about: {
    svg: "This step, sharp at any size.",
    png: "This step as you see it, up to 4096 pixels wide.",
    raster: "The whole board as a PNG of exactly one pixel a cell, up to k = 12.",
    gif: "A range of steps as an animation: up to 1,000 frames and 1024 pixels.",
  },
  fields: {
    pngSize: "Size in pixels",
    gifSize: "Size in pixels",
    from: "From step",
    to: "To step",
    stride: "Steps a frame",
    rate: "Frames a second",
  },
  /** @type {(what: string) => string} */
  download: (what) => `Download ${what}`,
  working: "Making the picture",
  cancel: "Cancel",
  /** @type {(name: string, min: bigint, max: bigint, value: string, nearest: bigint) => string} */
  outOfRange: (name, min, max, value, nearest) =>
    `“${name}” must be a whole number from ${min} to ${max}, not ${value}. Try ${nearest}.`,
  /** @type {(k: number, max: number) => string} */
  rasterTooLarge: (k, max) =>
    `A pixel map goes up to k = ${max}, and this board has k = ${k}. Lower k to ${max}, or save a PNG of the view.`,
  /** @type {(count: bigint, max: bigint, stride: bigint, last: bigint) => string} */
  tooManyFrames: (count, max, stride, last) =>
    `That makes ${number(count)} frames, and the limit is ${number(max)}. Use ${stride} steps a frame, or stop at step ${last}.`,

  files: "Use it with no network",
  aboutFiles:
    "offline.html is this whole page in one file. tromino.js goes beside your own post, for the tag.",
  filesMissing: "downloads.js could not be loaded. It belongs in the same folder as this page.",
};
