// The checked answer's board: its timeline, its camera, its gestures and its painting.

/** @import { Camera, Cell, CheckResult, Drawn, View } from "#tools" */
/** @import { Spotlight } from "./spotlight.js" */

import { cellMark, sameCell } from "../../board/cells.js";
import { attachGestures } from "../../board/gestures.js";
import { Lookout } from "../../board/lookout.js";
import { clamp, confine, fit } from "../../model/camera.js";
import { paintChecked } from "../../tools.js";
import { ARROWS } from "../../ui/keys.js";
import { Timeline } from "../timeline.js";

/** A board this small is readable whole, so pointing at a fault does not zoom in on it. */
const READABLE_SIDE = 16;
/** Cells across a close view, and left around what it shows. */
const CLOSE_SPAN = 8;
const MARGIN = 4;

export class CheckedBoard extends Lookout {
  /** The last answer checked. It stays while the next is checked, so that typing does not flicker. @type {CheckResult | undefined} */
  result;
  painted = { coarseness: 0, labelled: true };
  /** The cell under the mouse, or the one last tapped or reached by the arrows. @type {Cell | undefined} */
  cursor;
  /** @type {Spotlight | undefined} */
  #spotlight;
  #update;

  /** @param {() => void} update @param {() => void} stepped */
  constructor(update, stepped) {
    super((context, view) => this.#paintLive(context, view), update);
    this.timeline = new Timeline(() => {
      this.refresh();
      stepped();
    });
    this.#update = update;
    attachGestures(this.surface, {
      size: () => ({ rows: this.side, cols: this.side }),
      look: (camera) => this.look(camera),
      // Zoomed in, one finger pans; otherwise it scrolls the page.
      grabs: () => this.camera.span < this.side && matchMedia("(pointer: coarse)").matches,
      drag: (point, start) => {
        const { span } = this.camera;
        this.look(
          confine({ top: start.down - point.y * span, left: start.across - point.x * span, span }, this.side),
        );
      },
      tap: ({ row, col }) => this.#inspect([row, col]),
      hover: (point) =>
        matchMedia("(hover: hover)").matches && this.#inspect(point && [point.row, point.col]),
    });
  }

  get side() {
    return 2 ** (this.result?.outline?.k ?? 1);
  }

  /** @returns {Drawn | undefined} */
  get drawn() {
    const { outline, words } = this.result ?? {};
    return outline && words ? { outline, words, step: this.timeline.step } : undefined;
  }

  get isWhole() {
    return this.timeline.step === this.timeline.last;
  }

  /** It opens stopped at the first wrong tile. @param {CheckResult | undefined} result */
  show(result) {
    const resized = result?.outline?.k !== this.result?.outline?.k;
    this.result = result;
    this.cursor = undefined;
    this.look(resized ? fit(this.side) : this.camera);
    const { steps = 0, stop } = result?.outline ?? {};
    this.timeline.reset(steps, stop ?? steps);
  }

  /** @param {Spotlight | undefined} spotlight */
  point(spotlight) {
    this.#spotlight = spotlight;
    this.closeIn(spotlight?.cells ?? []);
  }

  /** @param {Cell[]} cells */
  closeIn(cells) {
    this.cursor = undefined;
    this.look(cells[0] ? this.#around(cells) : this.camera, !!cells[0]);
  }

  /** @param {Cell[]} cells @returns {Camera} */
  #around(cells) {
    if (this.side <= READABLE_SIDE) return fit(this.side);
    const [[top, bottom], [left, right]] = [0, 1].map((axis) => {
      const along = cells.map((cell) => cell[axis]);
      return [Math.min(...along) - 1, Math.max(...along)];
    });
    const span = Math.max(CLOSE_SPAN, bottom - top + MARGIN, right - left + MARGIN);
    return confine({ top: (top + bottom - span) >> 1, left: (left + right - span) >> 1, span }, this.side);
  }

  /** @param {Cell | undefined} cell */
  #inspect(cell) {
    if (sameCell(cell, this.cursor)) return;
    this.cursor = cell;
    this.refresh();
  }

  /** @override @param {string} key */
  steer(key) {
    // Zooming heads for what is being looked at, or else for the first fault.
    const toward =
      this.cursor ?? this.#spotlight?.cells[0] ?? this.drawn?.outline.due ?? this.drawn?.outline.beacons[0];
    return !!this.drawn && super.steer(key, this.side, toward);
  }

  /** While the board has the focus, the arrows go from cell to cell. @param {KeyboardEvent} event */
  key(event) {
    const arrow = event.target === this.surface.canvas && ARROWS[event.key];
    if (!arrow) return this.steer(event.key) || (!!this.drawn && this.timeline.key(event));
    const { top, left, span } = this.camera;
    const from = this.cursor ?? this.#spotlight?.cells[0];
    const [row, col] = from
      ? from.map((at, axis) => clamp(at + arrow[axis], 1, this.side))
      : [Math.ceil(top) + 1, Math.ceil(left) + 1];
    this.cursor = [row, col];
    this.look({ top: clamp(top, row - span, row - 1), left: clamp(left, col - span, col - 1), span }, true);
    return true;
  }

  /** The board as it stands, but for the pointer. @param {CanvasRenderingContext2D | "svg"} target @param {View} view */
  paint(target, view) {
    const marks = [...(this.#spotlight?.marks ?? []), ...(view.marks ?? [])];
    return paintChecked(target, /** @type {Drawn} */ (this.drawn), {
      ...view,
      marks,
      fromZero: this.result?.base === "zero",
    });
  }

  /** @param {CanvasRenderingContext2D} context @param {View} view */
  #paintLive(context, view) {
    if (!this.drawn) return undefined;
    const painted = this.paint(context, {
      ...view,
      marks: this.cursor ? [cellMark("square", this.cursor)] : [],
    });
    const { coarseness, labelled } = painted;
    // The caption depends on how fine the picture turned out.
    if (coarseness !== this.painted.coarseness || labelled !== this.painted.labelled) this.#update();
    this.painted = { coarseness, labelled };
    return painted;
  }
}
