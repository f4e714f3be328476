// The buttons and keys that move a camera.

/** @import { Camera, Cell } from "#wasm" */
/** @import { Words } from "../i18n/index.js" */

import { html } from "lit-html";
import { iconButton } from "../ui/widgets.js";
import { CLOSEST, fit, pan, zoom } from "./camera.js";

/** How far across and down the view a cell's centre is, or nothing if it is outside.
 * @param {Cell} cell @param {Camera} camera */
function placeInView([row, col], { top, left, span }) {
  const shares = [(col - 0.5 - left) / span, (row - 0.5 - top) / span];
  return shares.every((share) => share > 0 && share < 1) ? shares : [];
}

/** Where a key takes the camera, if it is a camera key.
 * @param {string} key @param {Camera} camera @param {number} side
 * @param {Cell} [toward] a cell that zooming keeps still, if it is in view */
export function cameraAfter(key, camera, side, toward) {
  const [x, y] = { w: [0, -1], a: [-1, 0], s: [0, 1], d: [1, 0] }[key.toLowerCase()] ?? [];
  if (x !== undefined && y !== undefined) return pan(camera, side, x / 4, y / 4);
  const about = toward ? placeInView(toward, camera) : [];
  if (key === "+" || key === "=") return zoom(camera, side, 2, ...about);
  if (key === "-" || key === "_") return zoom(camera, side, 0.5, ...about);
  if (key === "0") return fit(side);
}

/** @param {Words} t @param {Camera} camera @param {number} side @param {(key: string) => void} press */
export const zoomButtons = (t, camera, side, press) => html`
  ${iconButton("zoomIn", t.zoomIn, () => press("+"), { spent: camera.span <= CLOSEST })}
  ${iconButton("zoomOut", t.zoomOut, () => press("-"), { spent: camera.span >= side })}
  ${iconButton("fit", t.fit, () => press("0"), { spent: camera.span >= side })}`;
