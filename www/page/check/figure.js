// The checked answer's board: its camera, its gestures and its painting.

/** @import { Camera, Cell, Drawn, Mark } from "#tools" */
/** @import { Spotlight } from "./spotlight.js" */

import { cellMark, sameCell } from "../../board/cells.js";
import { attachGestures } from "../../board/gestures.js";
import { Surface } from "../../board/surface.js";
import { cameraAfter, clamp, confine, fit } from "../../model/camera.js";
import { paintChecked } from "../../tools.js";
import { ARROWS } from "../../ui/keys.js";

/** A board this small is readable whole, so pointing at a fault does not zoom in on it. */
const READABLE_SIDE = 16;
/** Cells across a close view, and left around what it shows. */
const CLOSE_SPAN = 8;
const MARGIN = 4;
/** Drawn cells across the frame that shows where a tiny fault is. */
const BEACON = 4;
const MAX_BEACONS = 16;

export class Figure {
  /** The last answer checked. It stays while the next is checked, so that typing does not flicker. @type {Drawn | undefined} */
  drawn;
  camera = fit(2);
  painted = { coarseness: 0, labelled: true, signed: true };
  /** The cell under the mouse, or the one last tapped or reached by the arrows. @type {Cell | undefined} */
  cursor;
  surface = new Surface((now) => this.#paint(now));
  /** @type {Spotlight | undefined} */
  #spotlight;
  #glide = false;
  #update;

  /** @param {() => void} update */
  constructor(update) {
    this.#update = update;
    attachGestures(this.surface, {
      size: () => ({ rows: this.side, cols: this.side }),
      look: (camera) => this.#look(camera, false),
      // Zoomed in, one finger pans; otherwise it scrolls the page.
      grabs: () => this.camera.span < this.side && matchMedia("(pointer: coarse)").matches,
      drag: (point, start) => {
        const { span } = this.camera;
        this.#look(
          confine({ top: start.down - point.y * span, left: start.across - point.x * span, span }, this.side),
          false,
        );
      },
      tap: ({ row, col }) => this.#inspect([row, col]),
      hover: (point) =>
        matchMedia("(hover: hover)").matches && this.#inspect(point && [point.row, point.col]),
    });
  }

  get side() {
    return 2 ** (this.drawn?.k ?? 1);
  }

  /** @param {Drawn | undefined} drawn */
  show(drawn) {
    const resized = drawn?.k !== this.drawn?.k;
    this.drawn = drawn;
    this.cursor = undefined;
    this.#look(resized ? fit(this.side) : this.camera, false);
  }

  /** @param {Spotlight | undefined} spotlight */
  point(spotlight) {
    this.#spotlight = spotlight;
    this.cursor = undefined;
    this.#look(spotlight?.cells[0] ? this.#around(spotlight.cells) : this.camera, !!spotlight);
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

  /** @param {Camera} camera @param {boolean} glide */
  #look(camera, glide) {
    this.camera = camera;
    this.#glide = glide;
    this.surface.invalidate();
    this.#update();
  }

  /** @param {Cell | undefined} cell */
  #inspect(cell) {
    if (sameCell(cell, this.cursor)) return;
    this.cursor = cell;
    this.#look(this.camera, this.#glide);
  }

  /** Moves the camera as a key says, and tells whether it was such a key. @param {string} key */
  steer(key) {
    // Zooming heads for what is being looked at, or else for the first fault.
    const toward = this.cursor ?? this.#spotlight?.cells[0] ?? this.#faultCells()[0];
    const camera = this.drawn && cameraAfter(key, this.camera, this.side, toward);
    if (camera) this.#look(camera, true);
    return !!camera;
  }

  /** While the board has the focus, the arrows go from cell to cell. @param {KeyboardEvent} event */
  key(event) {
    const arrow = event.target === this.surface.canvas && ARROWS[event.key];
    if (!arrow) return this.steer(event.key);
    const { top, left, span } = this.camera;
    const from = this.cursor ?? this.#spotlight?.cells[0];
    const [row, col] = from
      ? from.map((at, axis) => clamp(at + arrow[axis], 1, this.side))
      : [Math.ceil(top) + 1, Math.ceil(left) + 1];
    this.cursor = [row, col];
    this.#look({ top: clamp(top, row - span, row - 1), left: clamp(left, col - span, col - 1), span }, true);
    return true;
  }

  #faultCells() {
    return this.drawn?.faults.flatMap((fault) => fault.cells.slice(0, 1)) ?? [];
  }

  /** Frames around the listed faults, for when they are few and too small to carry a sign.
   * @param {number} size @returns {Mark[]} */
  #beacons(size) {
    const corners = this.#faultCells().map((cell) => cell.map((at) => at - ((at - 1) % size)));
    if (corners.length > MAX_BEACONS) return [];
    return corners.map(([row, col]) => ({ shape: "square", row, col, size, ink: "fault" }));
  }

  /** @param {number} now */
  #paint(now) {
    const view = this.drawn && this.surface.begin(this.camera, now, this.#glide);
    if (!this.drawn || !view) return;
    const beacons = this.painted.signed ? [] : this.#beacons(BEACON << this.painted.coarseness);
    const cursor = this.cursor ? [cellMark("square", this.cursor)] : [];
    const marks = [...beacons, ...(this.#spotlight?.marks ?? []), ...cursor];
    const {
      coarseness,
      labelled,
      signed = false,
    } = this.surface.end(paintChecked(this.surface.context, this.drawn, { ...view, marks }));
    const painted = { coarseness, labelled, signed };
    // The beacons depend on how fine the picture turned out.
    if (JSON.stringify(painted) !== JSON.stringify(this.painted)) this.#look(this.camera, this.#glide);
    this.painted = painted;
  }
}
