// A canvas that stays sharp, asks for a frame only when something changed, and rests while unseen.

/** @import { Camera, Painted, View } from "#wasm" */
/** @import { Pace } from "./motion.js" */

import { render } from "lit-html";
import { fit } from "../model/camera.js";
import { Swatches } from "../ui/inks.js";
import { Flight } from "./motion.js";
import { ruler } from "./rulers.js";

/** The widest canvas, in pixels, that phones allow. */
export const MAX_CANVAS = 4096;

/** A transform counts as finished once the size has held for this many frames. */
const STEADY_FRAMES = 2;
/** Frames closer together than this are one motion. */
const MOTION_GAP_MS = 100;

export class Surface {
  canvas = Object.assign(document.createElement("canvas"), { tabIndex: 0, role: "img" });
  context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
  swatches = new Swatches(() => this.restyle());
  #rulers = Object.assign(document.createElement("div"), { className: "rulers" });
  /** What goes inside a `.board`. */
  parts = [this.canvas, this.swatches.element, this.#rulers];
  /** That of the last picture. @type {View | undefined} */
  view;
  /** The camera of the last picture, which trails the wanted one during a flight. */
  camera = fit(2);
  /** Its size in CSS pixels as it appears, after any transform by a slide deck. */
  width = 0;
  height = 0;
  printing = false;
  /** Reading a style has the browser lay the page out an extra time. So a motion reads the inks once, and
   * again only on a sign that they have changed. Until then, this is unset. @type {Uint8Array | undefined} */
  palette;

  #draw;
  #frame = 0;
  #lastFrameTime = 0;
  #onScreen = false;
  #measured = false;
  #changed = false;
  /** For how many more frames the size is checked. */
  #unsteady = 0;
  /** A picture that nobody is looking at waits for an idle moment. @type {"awaited" | "now" | undefined} */
  #idle;
  /** @type {(() => void) | undefined} */
  #stop;
  #flight = new Flight();
  /** The engine's record of what the canvas holds. @type {Painted["shown"]} */
  #shown;
  /** The rulers' type size as it appears, in CSS pixels. */
  #rulerType = 0;

  /** @param {(now: number) => void} draw called at most once a frame, after `invalidate` */
  constructor(draw) {
    this.#draw = draw;
  }

  get visible() {
    return (this.#onScreen || this.printing || this.#idle === "now") && this.width > 0;
  }

  /** Whether someone can be looking at it. */
  get watched() {
    return this.#onScreen && !this.printing && this.width > 0;
  }

  /** Starts watching. @param {Element} [host] the element whose being on screen counts */
  connect(host = this.canvas) {
    this.disconnect();
    const abort = new AbortController();
    const options = { signal: abort.signal };
    const refresh = () => {
      this.#measure();
      this.#changed = true;
      this.#shown = undefined;
      this.swatches.reset();
      this.#draw(performance.now());
    };
    const resized = new ResizeObserver(() => {
      if (this.#measure()) refresh();
      this.watchSize();
    });
    const seen = new IntersectionObserver((entries) => {
      const { isIntersecting } = entries[entries.length - 1];
      if (isIntersecting === this.#onScreen) return;
      this.#onScreen = isIntersecting;
      if (isIntersecting) refresh();
      this.watchSize();
    });
    const watchRatio = () => {
      const changed = () => {
        watchRatio();
        refresh();
      };
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, {
        ...options,
        once: true,
      });
    };
    const print = (/** @type {Event} */ { type }) => {
      this.printing = type === "beforeprint";
      refresh();
    };
    resized.observe(this.canvas);
    seen.observe(host);
    watchRatio();
    addEventListener("resize", () => this.#remeasure(), options);
    for (const type of ["beforeprint", "afterprint"]) addEventListener(type, print, options);
    // An author's styles for paper apply only after `beforeprint`.
    matchMedia("print").addEventListener("change", refresh, options);
    this.canvas.addEventListener("contextrestored", refresh, options);
    this.#stop = () => {
      abort.abort();
      resized.disconnect();
      seen.disconnect();
    };
    this.#remeasure();
  }

  /** Stops all work and gives back the canvas's memory. */
  disconnect() {
    this.#stop?.();
    cancelAnimationFrame(this.#frame);
    this.#stop = this.#shown = undefined;
    this.#flight = new Flight();
    this.swatches.reset();
    this.#onScreen = this.#measured = false;
    this.#frame = this.width = this.canvas.width = this.canvas.height = 0;
  }

  #remeasure() {
    this.width = 0;
    this.invalidate();
  }

  /** No observer reports a transform, so this follows the size frame by frame until it is steady. */
  watchSize() {
    this.#unsteady = STEADY_FRAMES;
    this.requestFrame();
  }

  /** Tells whether the size has changed. */
  #measure() {
    const { width, height, top, bottom } = this.canvas.getBoundingClientRect();
    const isResized = Math.abs(width - this.width) + Math.abs(height - this.height) > 0.01;
    // The observer's first word comes a frame too late for the first picture.
    if (!this.#measured && width > 0 && bottom > 0 && top < innerHeight) this.#onScreen = true;
    this.#measured = true;
    this.palette = undefined;
    this.width = width;
    this.height = height;
    const { fontSize } = getComputedStyle(this.#rulers);
    this.#rulerType = (Number.parseFloat(fontSize) * width) / this.canvas.offsetWidth || 11;
    return isResized;
  }

  /** Asks for a new picture in the next frame. */
  invalidate() {
    this.#changed = true;
    this.requestFrame();
  }

  /** The same, in inks that have changed. */
  restyle() {
    this.palette = undefined;
    this.invalidate();
  }

  /** Whether a new picture has been asked for since this was last called. One that cannot be seen now is
   * asked for again when the page is idle, so that a screenshot of the whole page has it. */
  takeChange() {
    const changed = this.#changed;
    this.#changed = false;
    if (changed && !this.visible && this.width > 0 && !this.#idle) {
      this.#idle = "awaited";
      // Safari has no idle callbacks.
      (globalThis.requestIdleCallback ?? setTimeout)(() => this.#drawUnseen());
    }
    return changed;
  }

  #drawUnseen() {
    this.#idle = "now";
    this.#changed = true;
    this.palette = undefined;
    if (this.#stop) this.#draw(performance.now());
    this.#idle = undefined;
  }

  /** Asks for a frame, which need not paint. */
  requestFrame() {
    if (!this.#stop) return;
    this.#frame ||= requestAnimationFrame((now) => {
      this.#frame = 0;
      if (now - this.#lastFrameTime > MOTION_GAP_MS) this.palette = undefined;
      this.#lastFrameTime = now;
      if ((this.width === 0 || this.#unsteady > 0) && this.#measure()) {
        this.#changed = true;
        this.watchSize();
      } else if (--this.#unsteady > 0) this.requestFrame();
      this.#draw(now);
    });
  }

  /**
   * Sizes the canvas and gives the view to paint now, or nothing while it cannot be seen.
   * @param {Camera} camera @param {number} now @param {Pace} [pace] how a changed camera is approached
   * @returns {View | undefined}
   */
  begin(camera, now, pace = false, explode = 0) {
    if (!this.visible) return;
    const ratio = Math.min(devicePixelRatio, MAX_CANVAS / Math.max(this.width, this.height));
    const [width, height] = [this.width, this.height].map((css) => Math.ceil(css * ratio - 0.5) || 1);
    const isResized = this.canvas.width !== width || this.canvas.height !== height;
    if (isResized) Object.assign(this.canvas, { width, height });
    const shown = isResized ? undefined : this.#shown;
    this.#shown = undefined;
    this.camera = this.#flight.toward(this.camera, camera, now, pace);
    if (this.#flight.moving) this.invalidate();
    this.palette ??= this.swatches.read();
    this.view = { ...this.camera, width, height, ratio, explode, palette: this.palette };
    return { ...this.view, shown, rulerType: this.#rulerType * ratio };
  }

  /** Takes what painting that view returned, so that rulers and panels agree with it. @param {Painted} painted */
  end(painted) {
    this.#shown = painted.shown;
    this.swatches.share(painted.colours ?? "");
    render(painted.rulers?.map(ruler), this.#rulers);
    return painted;
  }
}
