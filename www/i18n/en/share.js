// The Share dialog's words in English.

import { number } from "../numbers.js";

export default {
  link: "Link to this view",
  snippets: { link: "Link", tag: "Tag", frame: "iframe, for sites that forbid scripts" },
  copy: { link: "Copy link", tag: "Copy tag", frame: "Copy iframe" },
  copied: "Copied.",
  copyByHand: "There is no clipboard here. The text is selected: copy it by hand.",
  local: "This link works only on this computer or its network. Put the page on a web host to share it.",
  /** @type {Record<string, string | undefined>} */
  leftBehind: {
    check: "The link has the board and the problem. A pasted output stays behind: send it separately.",
    code: "The link has the language and the problem. Your program stays behind: send it separately.",
    quiz: "The link gives the same questions from the start. Your answers and your score stay behind.",
  },

  embed: "Put it in a post",
  controls: "Controls",
  controlKinds: { playback: "With Play", full: "With all controls", none: "Board only" },
  frameKinds: { playback: "Without the header", full: "The whole page", none: "Board only" },
  frameTheme: "The iframe’s colours",
  frameThemes: { light: "Light", dark: "Dark", auto: "As the system", print: "Line art" },
  tagNeeds: "The tag needs tromino.js in the same folder as your post.",
  frameNeeds: "As this page is not public, the iframe needs offline.html beside your post.",
  loop: "Loop",
  withPanels: "These panels",

  picture: "Save a picture",
  kinds: { svg: "SVG", png: "PNG", raster: "Pixel map", gif: "GIF" },
  about: {
    svg: "The board as it stands, sharp at any size.",
    png: "The board as it stands, up to 4096 pixels wide.",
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
  rulers: "Row and column numbers",
  print: "Line art, for print",
  /** @type {(size: number) => string} */
  labelsNeed: (size) =>
    `The labels are too small at this size, and are left out. They fit at ${size} pixels.`,
  labelsNeedZoom: "The labels are too small, and are left out. Zoom in on the board to keep them.",
  noRoomForLabels: "The cells are too small to carry labels at this size, so the picture has none.",
  handout: "Print a handout",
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
  filesMissing: "downloads.js could not be loaded. It belongs in the same folder as this page.",
};
