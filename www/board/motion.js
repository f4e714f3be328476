// Changes to a board, spread over a moment so that they can be followed.

/** @import { Camera, Change, Scene } from "#wasm" */
/** @import { Settings } from "../model/settings.js" */

import { clamp, flight, sameCamera } from "../model/camera.js";

const TILES_MS = 320;
const EXPLODE_MS = 650;

/** There is none on a server. */
const stillness = globalThis.matchMedia?.("(prefers-reduced-motion: reduce)");

export const prefersStillness = () => stillness.matches;

/** How to get somewhere: at once, at the pace that suits the change, or in so many milliseconds.
 * @typedef {boolean | number} Pace */

/** @param {number} share */
const easeOut = (share) => share * (2 - share);
/** @param {number} share */
const easeBoth = (share) => share * share * (3 - 2 * share);

class Timer {
  #start = 0;
  #duration = 0;
  moving = false;

  /** @param {number} now @param {Pace} pace @param {number} suited the milliseconds that suit the change */
  start(now, pace, suited) {
    // It starts a frame ago, so that the first picture already answers.
    this.#start = now - 16;
    this.#duration = pace && !prefersStillness() ? (pace === true ? suited : pace) : 0;
  }

  /** How much of its time has passed, from 0 to 1. @param {number} now */
  share(now) {
    const share = this.#duration ? clamp((now - this.#start) / this.#duration, 0, 1) : 1;
    if (share === 1) this.#duration = 0;
    this.moving = share < 1;
    return share;
  }
}

/** A number that heads for each value it is given. */
class Eased extends Timer {
  #from = 0;
  #to = 0;
  #value = 0;

  /** @param {number} to @param {number} now @param {Pace} pace @param {number} suited */
  toward(to, now, pace, suited) {
    if (to !== this.#to) {
      [this.#from, this.#to] = [this.#value, to];
      this.start(now, pace, suited);
    }
    const share = easeBoth(this.share(now));
    this.#value = this.#from * (1 - share) + to * share;
    return this.#value;
  }
}

/** A camera that flies to each place it is given. */
export class Flight extends Timer {
  /** @type {Camera | undefined} */
  #to;
  /** @type {ReturnType<typeof flight> | undefined} */
  #route;

  /** @param {Camera} from where it is @param {Camera} to @param {number} now @param {Pace} pace */
  toward(from, to, now, pace) {
    if (!this.#to || !pace) this.start(now, false, 0);
    else if (!sameCamera(to, this.#to)) {
      this.#route = flight(from, to);
      this.start(now, pace, Math.min(2600, 180 + 75 * this.#route.doublings));
    }
    this.#to = to;
    const [share, route] = [this.share(now), this.#route];
    return route && this.moving ? route.at((route.doublings > 2 ? easeBoth : easeOut)(share)) : to;
  }
}

/** What the lesson's board shows on its way to each new scene. */
export class SceneMotion {
  /** @type {Settings | undefined} */
  #last;
  /** @type {Omit<Change, "done"> | undefined} */
  #before;
  /** The last that was not empty, which stays while it fades. */
  #highlight = "";
  #tiles = new Timer();
  #explode = new Eased();
  #dimming = new Eased();

  get moving() {
    return this.#tiles.moving || this.#explode.moving || this.#dimming.moving;
  }

  /**
   * @param {Settings} settings @param {number} now @param {Pace} pace @param {Pace} stepPace for a change of step
   * @returns {Scene & { explode: number }}
   */
  toward(settings, now, pace, stepPace) {
    const [last, { k, row, col, step, depth, order, highlight }] = [this.#last, settings];
    const isSameBoard = last?.k === k;
    if (!isSameBoard) {
      this.#tiles.start(now, false, 0);
      this.#highlight = "";
    } else if (last.row !== row || last.col !== col || last.step !== step || last.depth !== depth) {
      const eases = last.row !== row || last.col !== col || last.depth < depth;
      const lays = last.step < step && last.order === order;
      this.#before = { ...last, step: lays && stepPace ? last.step : step };
      this.#tiles.start(now, eases ? pace : lays && stepPace, TILES_MS);
    }
    this.#last = settings;
    this.#highlight = highlight || this.#highlight;
    const done = easeOut(this.#tiles.share(now));
    const dimming = this.#dimming.toward(highlight ? 1 : 0, now, isSameBoard && pace, TILES_MS);
    return {
      ...settings,
      change: this.#before && done < 1 ? { ...this.#before, done } : undefined,
      highlight: dimming > 0 ? this.#highlight : "",
      dimming,
      explode: this.#explode.toward(settings.explode, now, isSameBoard && pace, EXPLODE_MS),
    };
  }
}
