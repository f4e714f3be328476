// The player's board: paints its scene, and turns gestures on it into changes.

/** @import { Painted, Tile, View } from "#wasm" */
/** @import { Point } from "../board/gestures.js" */
/** @import { Player } from "../model/player.js" */

import { cellMark, tileMark } from "../board/cells.js";
import { attachGestures } from "../board/gestures.js";
import { prefersStillness, Surface } from "../board/surface.js";
import { cellShownAt, eventAt, paint, paintMarks, stackAt, tileAt } from "../engine.js";
import { speedOf } from "../model/settings.js";
import { cameraOf } from "../model/steering.js";

const LANDING_MS = 240;

export class BoardView {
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

  /** The tile drawn at a point, laid yet or not. @param {Point} point */
  tileUnder({ row, col }) {
    const { settings } = this.#player;
    if (!this.#view || this.#last.k !== settings.k || Math.max(row, col) > this.side) return null;
    const cell = cellShownAt(settings, this.#view, row, col);
    return cell && tileAt(settings, ...cell);
  }

  /** @param {number} now */
  paint(now) {
    const { settings, smooth, playing, marks, pointedRow } = this.#player;
    const { k, step } = settings;
    const hurried = playing && speedOf(settings) > 12;
    const view = this.surface.begin(
      cameraOf(settings),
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
    const call = pointedRow !== undefined && stackAt(settings).at(-1 - pointedRow);
    if (call) {
      extra.push(
        { shape: "square", row: call.top, col: call.left, size: call.size },
        cellMark("hole", call.hole),
      );
    }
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
