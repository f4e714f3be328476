// The buttons that move a camera.

/** @import { Camera } from "#wasm" */
/** @import { Words } from "../i18n/index.js" */

import { html } from "lit-html";
import { CLOSEST } from "../model/camera.js";
import { iconButton } from "../ui/widgets.js";

/** @param {Words} t @param {Camera} camera @param {number} side @param {(key: string) => void} press */
export const zoomButtons = (t, camera, side, press) => html`
  ${iconButton("zoomIn", t.zoomIn, () => press("+"), { spent: camera.span <= CLOSEST })}
  ${iconButton("zoomOut", t.zoomOut, () => press("-"), { spent: camera.span >= side })}
  ${iconButton("fit", t.fit, () => press("0"), { spent: camera.span >= side })}`;
