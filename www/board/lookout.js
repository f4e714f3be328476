// A surface with a camera of its own, for a board that is not the player's.

/** @import { Camera, Cell, Painted, View } from "#wasm" */

import { cameraAfter, fit } from "../model/camera.js";
import { Surface } from "./surface.js";

export class Lookout {
  /** Where it is, or is flying to. */
  camera = fit(2);
  surface = new Surface((now) => this.#draw(now));
  #glide = false;
  #paint;
  #changed;

  /** @param {(context: CanvasRenderingContext2D, view: View) => Painted | undefined} paint gives nothing
   *   while there is no board @param {() => void} changed */
  constructor(paint, changed) {
    this.#paint = paint;
    this.#changed = changed;
  }

  /** @param {Camera} camera */
  look(camera, glide = false) {
    this.camera = camera;
    this.#glide = glide;
    this.refresh();
  }

  /** Has the board and all that goes with it drawn again. */
  refresh() {
    this.surface.invalidate();
    this.#changed();
  }

  /** Moves the camera as a key says, and tells whether it was such a key.
   * @param {string} key @param {number} side @param {Cell} [toward] a cell that zooming keeps still */
  steer(key, side, toward) {
    const camera = cameraAfter(key, this.camera, side, toward);
    if (camera) this.look(camera, true);
    return !!camera;
  }

  /** @param {number} now */
  #draw(now) {
    const view = this.surface.begin(this.camera, now, this.#glide);
    const painted = view && this.#paint(this.surface.context, view);
    if (painted) this.surface.end(painted);
  }
}
