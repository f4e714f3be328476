// The player's board: paints its scene, and turns gestures on it into changes.

/** @import { Camera, Mark, Painted, Tile, View } from "#wasm" */
/** @import { Point } from "../board/gestures.js" */
/** @import { Player } from "./player.js" */
/** @import { Settings } from "./settings.js" */

import { closeOn, fit } from "../board/camera.js";
import { tileMark } from "../board/cells.js";
import { attachGestures } from "../board/gestures.js";
import { prefersStillness, Surface } from "../board/surface.js";
import { cameraAfter } from "../board/zoom.js";
import { cellShownAt, eventAt, paint, paintMarks, stackAt, tileAt } from "../engine.js";
import { speedOf } from "./settings.js";

const LANDING_MS = 240;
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

export class Stage {
  /** @type {Painted} */
  painted = { coarseness: 0, labelled: true };
  /** Where the mouse is over the board. @type {Point | undefined} */
  pointer;

  #player;
  /** @type {View | undefined} */
  #view;
  /** The board's size and step in the last picture, and when that step's tile began to land. */
  #last = { k: 0, step: -1n, landed: Number.NEGATIVE_INFINITY };

  /** @param {Player} player @param {(now: number) => void} frame */
  constructor(player, frame) {
    this.#player = player;
    this.surface = new Surface(frame);
    const moveDefect = (/** @type {Point} */ { row, col }) => player.set({ row, col });
    attachGestures(this.surface, {
      size: () => ({ rows: this.side, cols: this.side }),
      tap: moveDefect,
      drag: moveDefect,
      grabs: ({ across, down }, reach) => {
        const { row, col } = player.settings;
        return Math.max(Math.abs(across - col + 0.5), Math.abs(down - row + 0.5)) <= Math.max(0.5, reach);
      },
      hold: (point) => {
        const tile = this.tileUnder(point);
        if (tile) player.seek(tile.step);
      },
      hover: (point) => {
        if (!point && !this.pointer) return;
        this.pointer = point;
        player.refresh();
      },
      look: (camera) => player.set({ camera, follow: false }),
    });
  }

  get side() {
    return 2 ** this.#player.settings.k;
  }

  get camera() {
    return cameraOf(this.#player.settings);
  }

  /** Moves the camera as a key says, and tells whether it was such a key. @param {string} key */
  steer(key) {
    const { row, col } = this.#player.settings;
    // Zooming heads for the defect while that is in view: it is where the picture has something new.
    const camera = cameraAfter(key, this.camera, this.side, [row, col]);
    if (camera) this.#player.set({ camera, follow: false }, true);
    return !!camera;
  }

  goToDefect() {
    const { row, col } = this.#player.settings;
    this.#player.set({ camera: closeOn(row, col, this.side), follow: false }, true);
  }

  /** The tile drawn at a point, laid yet or not. @param {Point} point */
  tileUnder({ row, col }) {
    const { settings } = this.#player;
    if (!this.#view || this.#last.k !== settings.k || Math.max(row, col) > this.side) return null;
    const cell = cellShownAt(settings, this.#view, row, col);
    return cell && tileAt(settings, ...cell);
  }

  /** @param {number} now */
  paint(now) {
    const { settings, smooth, playing, marks } = this.#player;
    const { k, step } = settings;
    const hurried = playing && speedOf(settings) > 12;
    const view = this.surface.begin(
      this.camera,
      now,
      smooth && k === this.#last.k && !(hurried && settings.follow),
    );
    if (!view) return;
    const stepped = smooth && step > this.#last.step && !hurried && !prefersStillness();
    const landed = step === this.#last.step ? this.#last.landed : stepped ? now : Number.NEGATIVE_INFINITY;
    this.#last = { k, step, landed };
    this.#view = view;
    this.painted = paint(this.surface.context, settings, view);

    const extra = [...marks];
    const pointed = this.pointer && this.tileUnder(this.pointer);
    if (pointed && pointed.step <= step && pointed.depth <= settings.depth)
      extra.push(tileMark("tile", pointed));
    const veil = 1 - Math.max(0, now - landed) / LANDING_MS;
    const event = veil > 0 && eventAt(settings);
    if (event && event.kind === "place") {
      extra.unshift({ ...tileMark("cover", /** @type {Tile} */ (event)), ink: "active", alpha: veil * veil });
      this.surface.invalidate();
    }
    if (extra.length > 0) paintMarks(this.surface.context, extra, view);
  }
}
