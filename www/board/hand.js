// A small board that is worked by hand: where the mouse, the finger or the keyboard's cursor is on it.

/** @import { Camera, Cell, Painted, View } from "#wasm" */
/** @import { Words } from "../i18n/index.js" */
/** @import { Point } from "./gestures.js" */

import { html, nothing } from "lit-html";
import { cameraAfter, clamp, confine, fit, sameCamera } from "../model/camera.js";
import { ARROWS } from "../ui/keys.js";
import { sameCell } from "./cells.js";
import { attachGestures } from "./gestures.js";
import { Surface } from "./surface.js";
import { zoomButtons } from "./zoom.js";

/** `trail` is the last three cells or fewer that it has crossed.
 * @typedef {{ from: Cell, to: Cell, trail: Cell[] }} Drag */

/**
 * @typedef {object} Owner
 * @property {() => { rows: number, cols: number }} size
 * @property {(context: CanvasRenderingContext2D, view: View) => Painted} paint
 * @property {(cell: Cell) => void} choose a click, a tap, Space or Enter
 * @property {(drag: Drag) => void} drop
 * @property {() => boolean} drags whether a finger that moves on the board draws, rather than scrolls
 * @property {() => void} moved the pointer, the cursor or the kind of input has changed
 */

/** With more cells than this each way, they are smaller than a fingertip on a phone. */
const LONGEST_UNZOOMED = 8;

export class Hand {
  /** @type {"mouse" | "touch" | "keys"} */
  input = matchMedia("(hover: hover)").matches ? "mouse" : "touch";
  /** @type {Cell} */
  cursor = [1, 1];
  /** @type {Drag | undefined} */
  drag;
  surface = new Surface((now) => this.#paint(now));

  /** @type {Cell | undefined} */
  #hover;
  #owner;
  /** The camera, for one size of board. It takes the board to be square, as cameras do, so `top` is in
   * column widths. @type {{ size: string, camera: Camera, smooth: boolean } | undefined} */
  #zoom;

  /** @param {Owner} owner */
  constructor(owner) {
    this.#owner = owner;
    const { canvas } = this.surface;
    /** @param {PointerEvent} event */
    const notice = ({ pointerType }) => this.#use(pointerType === "touch" ? "touch" : "mouse");
    canvas.addEventListener("pointerdown", notice);
    canvas.addEventListener("pointermove", notice);
    attachGestures(this.surface, {
      size: owner.size,
      grabs: owner.drags,
      look: (camera) => this.#look(camera, false),
      hover: (point) => {
        const cell = point && this.#cellOf(point);
        if (sameCell(cell, this.#hover)) return;
        this.#hover = cell;
        owner.moved();
      },
      // Ctrl+click is a Mac's right click.
      tap: (point, event) => event.ctrlKey || this.#choose(this.#cellOf(point)),
      drag: (point, start) => this.#extend(this.#cellOf(start), this.#cellOf(point)),
      drop: () => {
        const { drag } = this;
        this.drag = undefined;
        // A press that wobbles within one cell is a tap.
        if (drag?.trail.length === 1 && sameCell(drag.from, drag.to)) this.#choose(drag.to);
        else if (drag) owner.drop(drag);
      },
    });
    // A drag that the system or a second finger cuts short has no drop.
    canvas.addEventListener("lostpointercapture", () => {
      this.drag = undefined;
      owner.moved();
    });
    canvas.addEventListener("focus", () => canvas.matches(":focus-visible") && this.#use("keys"));
    for (const type of ["focus", "blur"]) canvas.addEventListener(type, owner.moved);
  }

  /** The cell that a click or Space would act on. */
  get pointed() {
    if (this.input !== "keys") return this.#hover;
    return document.activeElement === this.surface.canvas ? this.cursor : undefined;
  }

  get #size() {
    const { rows, cols } = this.#owner.size();
    return `${rows}×${cols}`;
  }

  get #camera() {
    return this.#zoom?.size === this.#size ? this.#zoom.camera : fit(this.#owner.size().cols);
  }

  get zoomed() {
    return this.#camera.span < this.#owner.size().cols;
  }

  fit() {
    this.#zoom = undefined;
  }

  /** The zoom's buttons, for a board that has a use for them. @param {Words} t */
  zoomControls(t) {
    const { rows, cols } = this.#owner.size();
    if (Math.max(rows, cols) <= LONGEST_UNZOOMED && !this.zoomed) return nothing;
    return html`<div class="group zoom">${zoomButtons(t, this.#camera, cols, (key) => this.#steer(key))}</div>`;
  }

  focus() {
    this.surface.canvas.focus({ preventScroll: true });
  }

  /**
   * Moves the cursor or the camera, or chooses the cursor's cell, and tells whether the key was for that.
   * @param {KeyboardEvent} event @param {{ first: Cell, last: Cell, stride?: number }} range the cursor's
   */
  key({ key, repeat }, { first, last, stride = 1 }) {
    const arrow = ARROWS[key];
    if (!arrow && key !== " " && key !== "Enter") return this.#steer(key);
    // A key that only brings the cursor into view must not act on a cell that nobody could see chosen.
    const shown =
      this.input === "keys" && !!this.pointed && sameCamera(this.#camera, this.#showing(this.cursor));
    this.#use("keys");
    this.surface.canvas.focus();
    if (arrow) {
      const [row, col] = [0, 1].map((i) => clamp(this.cursor[i] + arrow[i] * stride, first[i], last[i]));
      this.cursor = [row, col];
    } else if (shown && !repeat) this.#owner.choose(this.cursor);
    this.#look(this.#showing(this.cursor), true);
    return true;
  }

  /** @param {string} label the board in words @param {string} spoken what is at the cursor */
  view(label, spoken) {
    const { rows, cols } = this.#owner.size();
    const { canvas, parts } = this.surface;
    canvas.setAttribute("aria-label", label);
    this.surface.invalidate();
    return html`<div class="board by-hand" .style=${`--rows:${rows};--cols:${cols}`}>
      ${parts}
      <span class="unseen" aria-live="polite">${this.input === "keys" ? spoken : ""}</span>
    </div>`;
  }

  /** @param {Point} point @returns {Cell} */
  #cellOf({ y, col }) {
    const [{ rows, cols }, { top, span }] = [this.#owner.size(), this.surface.camera];
    return [clamp(Math.floor(((top + y * span) * rows) / cols) + 1, 1, rows), col];
  }

  /** The nearest camera that has all of a cell in view. @param {Cell} cell */
  #showing([row, col]) {
    const [{ rows, cols }, { top, left, span }] = [this.#owner.size(), this.#camera];
    const tall = cols / rows;
    return confine(
      { top: clamp(top, row * tall - span, (row - 1) * tall), left: clamp(left, col - span, col - 1), span },
      cols,
    );
  }

  /** Zooms towards the cursor, which is also the cell last chosen. @param {string} key */
  #steer(key) {
    const { rows, cols } = this.#owner.size();
    const [row, col] = this.cursor;
    const camera = cameraAfter(key, this.#camera, cols, [((row - 0.5) * cols) / rows + 0.5, col]);
    if (camera) this.#look(camera, true);
    return !!camera;
  }

  /** @param {Camera} camera @param {boolean} smooth */
  #look(camera, smooth) {
    this.#zoom = { size: this.#size, camera, smooth };
    this.drag = undefined;
    this.#owner.moved();
  }

  /** @param {Hand["input"]} input */
  #use(input) {
    if (input === this.input) return;
    this.input = input;
    this.#hover = undefined;
    this.#owner.moved();
  }

  /** @param {Cell} cell */
  #choose(cell) {
    this.cursor = cell;
    this.#owner.choose(cell);
  }

  /** @param {Cell} from @param {Cell} to */
  #extend(from, to) {
    if (sameCell(to, this.drag?.to)) return;
    const trail = this.drag?.trail ?? [from];
    const retraced = trail.findIndex((cell) => sameCell(cell, to));
    this.drag = { from, to, trail: retraced < 0 ? [...trail, to].slice(-3) : trail.slice(0, retraced + 1) };
    this.#owner.moved();
  }

  /** @param {number} now */
  #paint(now) {
    const { surface } = this;
    const { rows, cols } = this.#owner.size();
    const view = surface.begin(this.#camera, now, this.#camera === this.#zoom?.camera && this.#zoom.smooth);
    if (view) surface.end(this.#owner.paint(surface.context, { ...view, top: (view.top * rows) / cols }));
  }
}
