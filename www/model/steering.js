// Where a player's camera is, and the ways to send it elsewhere.

/** @import { Camera } from "#wasm" */
/** @import { Player } from "./player.js" */
/** @import { Settings } from "./settings.js" */

import { stackAt } from "../engine.js";
import { cameraAfter, closeOn, fit } from "./camera.js";

/** A following camera shows the active call's parent, or the ancestor that is at least this wide. */
const CLOSEST_FOLLOW = 8;

/** The camera to show, which may be following the active call. @param {Settings} settings @returns {Camera} */
export function cameraOf(settings) {
  if (!settings.follow) return settings.camera;
  const call = stackAt(settings)
    .slice(0, -1)
    .findLast(({ size }) => size >= CLOSEST_FOLLOW);
  return call ? { top: call.top - 1, left: call.left - 1, span: call.size } : fit(2 ** settings.k);
}

/** Moves the camera as a key says, and tells whether it was such a key. @param {Player} player @param {string} key */
export function steer(player, key) {
  const { k, row, col } = player.settings;
  // Zooming heads for the defect while that is in view: it is where the picture has something new.
  const camera = cameraAfter(key, cameraOf(player.settings), 2 ** k, [row, col]);
  if (camera) player.set({ camera, follow: false }, true);
  return !!camera;
}

/** Goes to a close view of a cell, by default the defect. @param {Player} player @param {{ row: number, col: number }} cell */
export function goTo(player, { row, col } = player.settings) {
  player.set({ camera: closeOn(row, col, 2 ** player.settings.k), follow: false }, true);
}
