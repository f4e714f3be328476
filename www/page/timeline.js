// Play, step and scrub through numbered steps that are not the recursion's own, such as a student's tiles.

/** @import { Words } from "../i18n/index.js" */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { brief } from "../i18n/numbers.js";
import { clamp } from "../model/camera.js";
import { direction } from "../ui/keys.js";
import { icon, iconButton, textOf } from "../ui/widgets.js";

/** A short run is played at this many steps a second, and a long one as fast as it takes to last so long. */
const [SLOWEST_RATE, LONGEST_SECONDS] = [4, 25];

export class Timeline {
  /** From 0 to `last`. */
  step = 0;
  last = 0;
  #frame = 0;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  get playing() {
    return this.#frame !== 0;
  }

  /** @param {number} last @param {number} step */
  reset(last, step) {
    this.last = last;
    this.seek(step);
  }

  /** Pauses at a step, or at the nearest that exists. @param {number} step */
  seek(step) {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.step = clamp(step, 0, this.last);
    this.#changed();
  }

  pause() {
    if (this.playing) this.seek(this.step);
  }

  toggle() {
    if (this.playing) return this.pause();
    const [from, start] = [this.step < this.last ? this.step : 0, performance.now()];
    const rate = Math.max(SLOWEST_RATE, this.last / LONGEST_SECONDS) / 1000;
    const tick = () => {
      const step = from + Math.round((performance.now() - start) * rate);
      if (step >= this.last) return this.seek(this.last);
      const isNews = !this.playing || step !== this.step;
      this.#frame = requestAnimationFrame(tick);
      this.step = step;
      if (isNews) this.#changed();
    };
    tick();
  }

  /** Acts on a key, and tells whether it meant anything. @param {KeyboardEvent} event */
  key({ key }) {
    if (key === " ") this.toggle();
    else if (key === "Home" || key === "End") this.seek(key === "Home" ? 0 : this.last);
    // The up and down arrows are left to scroll what is beside the board.
    else if (direction(key) && key !== "ArrowUp" && key !== "ArrowDown")
      this.seek(this.step + direction(key));
    else return false;
    return true;
  }
}

/** @param {Timeline} timeline @param {Words} t @param {{ wrongAt?: number, more?: unknown }} [extras] a step
 *   to flag on the slider, and more buttons */
export function timelineView(timeline, t, { wrongAt, more } = {}) {
  const { step, last, playing } = timeline;
  return html`<div class="steps">
    <button class="primary" @click=${() => timeline.toggle()}>${icon(playing ? "pause" : "play")}${playing ? t.pause : t.play}</button>
    <div class="group">
      ${iconButton("previous", t.previous, () => timeline.seek(step - 1), { spent: step === 0 })}
      ${iconButton("next", t.next, () => timeline.seek(step + 1), { spent: step === last })}
      ${more}
    </div>
    <div class="slider">
      ${wrongAt === undefined ? nothing : html`<i .style=${`--share:${wrongAt / last || 0}`}></i>`}
      <input type="range" aria-label=${t.timeline} aria-valuetext=${t.stepOf(BigInt(step), BigInt(last))} min="0" max=${last}
        .value=${live(String(step))} @input=${(/** @type {Event} */ event) => timeline.seek(+textOf(event))}>
    </div>
    <span class="muted" aria-hidden="true" .style=${`min-width:${2 * brief(last).length + 2}ch`}>${brief(step)} / ${brief(last)}</span>
  </div>`;
}
