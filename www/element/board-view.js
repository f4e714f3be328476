// The player's board: paints its scene, and turns gestures on it into changes.

/** @import { Mark, Painted } from "#wasm" */
/** @import { Point } from "../board/gestures.js" */
/** @import { Player } from "../model/player.js" */

import { cellMark, tileMark } from "../board/cells.js";
import { attachGestures, pointAt } from "../board/gestures.js";
import { SceneMotion } from "../board/motion.js";
import { Surface } from "../board/surface.js";
import { cellShownAt, paint, stackAt, tileAt } from "../engine.js";
import { speedOf } from "../model/settings.js";
import { cameraOf } from "../model/steering.js";

/** Past this many events a second, tiles are laid and the camera follows without easing. */
const HURRIED_SPEED = 12;

export class BoardView {
  /** @type {Painted} */
  painted = { coarseness: 0, labelled: true };
  /** Where the mouse is over the board. @type {Point | undefined} */
  pointer;

  #player;
  #motion = new SceneMotion();
  /** The size of the board in the last picture. */
  #paintedK = 0;

  /** @param {Player} player @param {(now: number) => void} frame */
  constructor(player, frame) {
    this.#player = player;
    this.surface = new Surface(frame);
    const moveDefect = (/** @type {Point} */ point) => player.moveDefect(point);
    attachGestures(this.surface, {
      size: () => ({ rows: this.side, cols: this.side }),
      tap: moveDefect,
      drag: moveDefect,
      grabs: ({ across, down }, reach) => {
        const { row, col, locked } = player.settings;
        const away = Math.max(Math.abs(across - col + 0.5), Math.abs(down - row + 0.5));
        return !locked && away <= Math.max(0.5, reach);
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

  /** The cell that a point stands for: where cells are drawn enlarged, one of the tile that is drawn there.
   * @param {Point} point */
  #cellUnder({ row, col }) {
    const { settings } = this.#player;
    const { view } = this.surface;
    if (!view || this.#paintedK !== settings.k || Math.max(row, col) > this.side) return null;
    if (this.painted.coarseness === 0) return [row, col];
    return cellShownAt(settings, view, row, col) ?? [settings.row, settings.col];
  }

  /** The tile drawn at a point, laid yet or not. @param {Point} point */
  tileUnder(point) {
    const cell = this.#cellUnder(point);
    return cell && tileAt(this.#player.settings, cell[0], cell[1]);
  }

  /** What the mouse is over, as `tromino-hover` tells it. */
  get hovered() {
    const { pointer } = this;
    const cell = pointer && this.#cellUnder(pointer);
    return cell ? { row: cell[0], col: cell[1], tile: this.tileUnder(pointer) } : null;
  }

  /** The lens's marks, and those on what is pointed at. @returns {Mark[]} */
  #marks() {
    const { settings, marks: lensMarks, pointedRow, sought } = this.#player;
    const marks = [...lensMarks];
    if (sought) marks.push(cellMark("square", [sought.row, sought.col]));
    const call = pointedRow !== undefined && stackAt(settings).at(-1 - pointedRow);
    if (call)
      marks.push(
        { shape: "square", row: call.top, col: call.left, size: call.size },
        cellMark("hole", call.hole),
      );
    const pointed = this.pointer && this.tileUnder(this.pointer);
    if (pointed && pointed.step <= settings.step && pointed.depth <= settings.depth)
      marks.push(tileMark("tile", pointed));
    return marks;
  }

  /** @param {number} now */
  paint(now) {
    const { surface } = this;
    const { settings, smooth, scripted, playing, built = settings.depth } = this.#player;
    if (!surface.visible) return;
    const hurried = playing && speedOf(settings) > HURRIED_SPEED;
    // A reader's drag of the timeline or the camera is already a motion.
    const [pace, travel] = scripted ? [settings.transition, settings.transition] : [true, smooth];
    const scene = this.#motion.toward({ ...settings, depth: built }, now, pace, !hurried && travel);
    const flies = settings.k === this.#paintedK && !(hurried && settings.follow) && travel;
    const view = surface.begin(cameraOf(settings), now, flies, scene.explode);
    if (!view) return;
    this.#paintedK = settings.k;
    // The board may have moved under a mouse that has not.
    this.pointer &&= pointAt(surface, { rows: this.side, cols: this.side }, this.pointer);
    this.painted = surface.end(paint(surface.context, scene, { ...view, marks: this.#marks() }));
    if (this.#motion.moving) surface.invalidate();
  }
}
