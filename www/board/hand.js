// A small board that is worked by hand: where the mouse, the finger or the keyboard's cursor is on it.

/** @import { Cell, Painted, View } from "#wasm" */
/** @import { Point } from "./gestures.js" */

import { html } from "lit-html";
import { clamp } from "../model/camera.js";
import { ARROWS } from "../ui/keys.js";
import { sameCell } from "./cells.js";
import { attachGestures } from "./gestures.js";
import { Surface } from "./surface.js";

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

/** @param {Point} point @returns {Cell} */
const cellOf = ({ row, col }) => [row, col];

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
      hover: (point) => {
        const cell = point && cellOf(point);
        if (sameCell(cell, this.#hover)) return;
        this.#hover = cell;
        owner.moved();
      },
      // Ctrl+click is a Mac's right click.
      tap: (point, event) => event.ctrlKey || this.#choose(cellOf(point)),
      drag: (point, start) => this.#extend(cellOf(start), cellOf(point)),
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

  focus() {
    this.surface.canvas.focus({ preventScroll: true });
  }

  /**
   * Moves the cursor or chooses its cell, and tells whether the key was for that.
   * @param {KeyboardEvent} event @param {{ first: Cell, last: Cell, stride?: number }} range the cursor's
   */
  key({ key, repeat }, { first, last, stride = 1 }) {
    const arrow = ARROWS[key];
    if (!arrow && key !== " " && key !== "Enter") return false;
    // A key that only brings the cursor into view must not act on a cell that nobody could see chosen.
    const shown = this.input === "keys" && !!this.pointed;
    this.#use("keys");
    this.surface.canvas.focus();
    if (arrow) {
      const [row, col] = [0, 1].map((i) => clamp(this.cursor[i] + arrow[i] * stride, first[i], last[i]));
      this.cursor = [row, col];
      this.#owner.moved();
    } else if (shown && !repeat) this.#owner.choose(this.cursor);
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
    const { context } = this.surface;
    const view = this.surface.begin({ top: 0, left: 0, span: this.#owner.size().cols }, now);
    if (view) this.surface.end(this.#owner.paint(context, view));
  }
}
