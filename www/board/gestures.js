// Mouse, pen and touch on a board. The wheel and one-finger drags are left to the host page.

/** @import { Camera } from "#wasm" */
/** @import { Surface } from "./surface.js" */

import { cellAtPixel } from "../engine.js";
import { clamp, pan, zoom } from "../model/camera.js";

/**
 * A place on the board: its cell; `x` and `y` as shares of the canvas; and `across` and `down` in cells
 * from the board's top-left corner.
 * @typedef {{ row: number, col: number, x: number, y: number, across: number, down: number }} Point
 */

/**
 * @typedef {object} Handlers
 * @property {() => { rows: number, cols: number }} size
 * @property {(point: Point, event: PointerEvent) => void} [tap]
 * @property {(point: Point) => void} [hold] a long press, or Shift+click
 * @property {(point: Point | undefined) => void} [hover]
 * @property {(point: Point, reach: number) => boolean} [grabs] whether a drag from here is the board's,
 *   even by touch; `reach` is a fingertip in cells
 * @property {(point: Point, start: Point) => void} [drag]
 * @property {(point: Point) => void} [drop] the end of a drag
 * @property {(camera: Camera) => void} [look] without it, the board does not zoom
 */

const SLOP = { mouse: 4, touch: 10 };
const REACH = { mouse: 12, touch: 22 };
const HOLD_MS = 500;

/** What the last picture has at a place on the canvas.
 * @param {Surface} surface @param {{ rows: number, cols: number }} size @param {{ x: number, y: number }} place
 * @returns {Point} */
export function pointAt({ camera: { top, left, span }, view, width, height }, { rows, cols }, { x, y }) {
  // Where quadrants are pulled apart, only the engine knows what lies where.
  const [down, across] =
    view?.explode && Math.max(top, left) + span <= cols
      ? cellAtPixel(view, cols, x * view.width, y * view.height).map((line) => line - 0.5)
      : [top + y * span * (width ? height / width : 1), left + x * span];
  return {
    row: clamp(Math.floor(down) + 1, 1, rows),
    col: clamp(Math.floor(across) + 1, 1, cols),
    x,
    y,
    across,
    down,
  };
}

/** @param {Surface} surface @param {Handlers} on */
export function attachGestures(surface, on) {
  const { canvas } = surface;
  /** @type {Map<number, PointerEvent>} */
  const pointers = new Map();
  /** @type {{ first: PointerEvent, start: Point, grabbed: boolean, moved: boolean, spent: boolean } | undefined} */
  let press;
  let holdTimer = 0;
  /** The camera that a pan or a pinch has reached, which may be ahead of the picture. */
  let camera = surface.camera;
  let wheelTime = 0;

  const side = () => on.size().cols;
  const kind = (/** @type {PointerEvent} */ event) => (event.pointerType === "mouse" ? "mouse" : "touch");

  /** @param {{ clientX: number, clientY: number }} event @returns {Point} */
  function locate({ clientX, clientY }) {
    const box = canvas.getBoundingClientRect();
    return pointAt(surface, on.size(), {
      x: (clientX - box.left) / box.width,
      y: (clientY - box.top) / box.height,
    });
  }

  /** @param {Camera} next */
  function look(next) {
    camera = next;
    on.look?.(next);
  }

  /** Pans with a moving pointer, and zooms about the `other` one if it is a pinch.
   * @param {PointerEvent} from @param {PointerEvent} to @param {PointerEvent} [other] */
  function panOrPinch(from, to, other) {
    const [a, b] = [locate(from), locate(to)];
    if (!other) return look(pan(camera, side(), a.x - b.x, a.y - b.y));
    const still = locate(other);
    const gap = (/** @type {Point} */ p) => Math.hypot(p.x - still.x, p.y - still.y) + 0.001;
    const zoomed = zoom(camera, side(), gap(b) / gap(a), (a.x + still.x) / 2, (a.y + still.y) / 2);
    look(pan(zoomed, side(), (a.x - b.x) / 2, (a.y - b.y) / 2));
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, event);
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    clearTimeout(holdTimer);
    camera = surface.camera;
    if (pointers.size > 1) {
      press = undefined;
      return;
    }
    const start = locate(event);
    const grabbed = !!on.grabs?.(start, (REACH[kind(event)] * camera.span) / surface.width);
    const current = { first: event, start, grabbed, moved: false, spent: false };
    press = current;
    if (!on.hold || kind(event) === "mouse" || grabbed) return;
    holdTimer = window.setTimeout(() => {
      current.spent = true;
      on.hold?.(start);
    }, HOLD_MS);
  });

  canvas.addEventListener("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) return on.hover?.(event.pointerType === "touch" ? undefined : locate(event));
    const other = [...pointers.values()].find((pointer) => pointer !== last);
    if (press && !press.moved) {
      const { clientX, clientY } = press.first;
      if (Math.hypot(event.clientX - clientX, event.clientY - clientY) < SLOP[kind(event)]) return;
      press.moved = true;
      clearTimeout(holdTimer);
      on.hover?.(undefined);
    }
    pointers.set(event.pointerId, event);
    if (other) panOrPinch(last, event, other);
    else if (!press || press.spent || (!press.grabbed && kind(event) === "touch")) return;
    else if (!press.grabbed && camera.span < side()) panOrPinch(last, event);
    else on.drag?.(locate(event), press.start);
  });

  /** @param {PointerEvent} event */
  function release(event) {
    if (!pointers.delete(event.pointerId)) return;
    clearTimeout(holdTimer);
    if (press && !press.spent && event.type === "pointerup") {
      if (press.moved) on.drop?.(locate(event));
      else if (event.shiftKey && on.hold) on.hold(press.start);
      else on.tap?.(press.start, event);
    }
    press = undefined;
  }
  canvas.addEventListener("pointerup", release);
  canvas.addEventListener("pointercancel", release);
  canvas.addEventListener("pointerleave", () => on.hover?.(undefined));
  canvas.addEventListener(
    "contextmenu",
    (event) => press && kind(press.first) === "touch" && event.preventDefault(),
  );

  // `touch-action` cannot depend on where a touch lands, so the board claims its own touches here. A slide
  // deck around it must not take them for a swipe.
  const claim = (/** @type {Event} */ event) => {
    if (!(press?.grabbed || (on.look && pointers.size > 1))) return;
    event.stopPropagation();
    if (event.cancelable && event.type.startsWith("touch")) event.preventDefault();
  };
  for (const type of ["pointerdown", "pointermove", "touchstart", "touchmove"])
    canvas.addEventListener(type, claim, { passive: false });

  const wheel = (/** @type {WheelEvent} */ event) => {
    if (!on.look || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.timeStamp - wheelTime > 100) camera = surface.camera;
    wheelTime = event.timeStamp;
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    const { x, y } = locate(event);
    look(zoom(camera, side(), 2 ** (-clamp(pixels, -50, 50) / 70), x, y));
  };
  canvas.addEventListener("wheel", wheel, { passive: false });
}
