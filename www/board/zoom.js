// The buttons and keys that move a camera.

/** @import { Camera } from "#wasm" */
/** @import { Words } from "../i18n/index.js" */

import { html } from "lit-html";
import { iconButton } from "../ui/widgets.js";
import { CLOSEST, fit, pan, zoom } from "./camera.js";

/** Where a key takes the camera, if it is a camera key.
 * @param {string} key @param {Camera} camera @param {number} side @param {number[]} [about] a point to keep still */
export function cameraAfter(key, camera, side, about = []) {
  const [x, y] = { w: [0, -1], a: [-1, 0], s: [0, 1], d: [1, 0] }[key.toLowerCase()] ?? [];
  if (x !== undefined && y !== undefined) return pan(camera, side, x / 4, y / 4);
  if (key === "+" || key === "=") return zoom(camera, side, 2, ...about);
  if (key === "-" || key === "_") return zoom(camera, side, 0.5, ...about);
  if (key === "0") return fit(side);
}

/** @param {Words} t @param {Camera} camera @param {number} side @param {(key: string) => void} press */
export const zoomButtons = (t, camera, side, press) => html`
  ${iconButton("zoomIn", t.zoomIn, () => press("+"), { spent: camera.span <= CLOSEST })}
  ${iconButton("zoomOut", t.zoomOut, () => press("-"), { spent: camera.span >= side })}
  ${iconButton("fit", t.fit, () => press("0"), { spent: camera.span >= side })}`;
