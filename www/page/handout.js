// What a mode prints in place of its screen: pages of line art, made only while they are being printed.

/** @import { Camera } from "#wasm" */
/** @import { App } from "./app.js" */
/** @import { Mode, ModePicture } from "./modes.js" */

import { render } from "lit-html";
import { fit } from "../model/camera.js";
import { Swatches } from "../ui/inks.js";

/** A little finer than a screen, as paper is read from closer. */
const PIXELS_IN_MM = 4.5;

/** Has `mode.handout()` printed whenever that mode is on show. @param {App} app @param {Mode} mode */
export function offerHandout(app, mode) {
  const pages = Object.assign(document.createElement("div"), { className: "handout" });
  /** @param {boolean} printing */
  const show = (printing) => {
    // A figure in someone's post prints as it looks.
    if (!printing || app.mode !== mode || document.querySelector(".page.plain")) return pages.remove();
    render(mode.handout?.(), pages);
    document.body.prepend(pages);
  };
  addEventListener("beforeprint", () => show(true));
  addEventListener("afterprint", () => show(false));
  // A preview in the browser's developer tools changes the medium, and sends neither event.
  matchMedia("print").addEventListener(
    "change",
    ({ matches }) => matches !== pages.isConnected && show(matches),
  );
}

/**
 * A board as an element of a handout, `size` millimetres along its longer side.
 * @param {Omit<ModePicture, "name">} picture @param {number} size @param {{ camera?: Camera, rulers?: boolean }} [options]
 */
export function figure({ rows, cols, paint }, size, { camera = fit(cols), rulers = true } = {}) {
  const [across, down] = [cols, rows].map((cells) => (size * cells) / Math.max(rows, cols));
  const [width, height] = [across, down].map((mm) => Math.ceil(mm * PIXELS_IN_MM));
  const palette = new Swatches(() => undefined).read("print");
  const view = {
    ...camera,
    width,
    height,
    svgWidth: width,
    ratio: 1,
    palette,
    rulers,
  };
  const element = document.createElement("figure");
  element.style.width = `${across}mm`;
  element.innerHTML = /** @type {string} */ (paint("svg", view).svg);
  return element;
}
