// The replay of one run: its timeline, its board, and the lines that it marks.

/** @import { ReplayStep, WrongMoment } from "#tools" */
/** @import { LineMark } from "./editor.js" */
/** @import { Opened } from "./trial.js" */
/** @import { CodeWords } from "./words.js" */

import { attachGestures } from "../../board/gestures.js";
import { Lookout } from "../../board/lookout.js";
import { confine, fit } from "../../model/camera.js";
import { Timeline } from "../timeline.js";

/** A larger board opens on this many cells around its wrong moment. */
const READABLE_SIDE = 32;

export class Playback extends Lookout {
  /** @type {Opened | undefined} */
  opened;
  /** @type {WrongMoment | undefined} */
  moment;
  /** @type {ReplayStep} */
  now = { stack: [], cells: [], label: undefined };
  timeline = new Timeline(() => this.#stepped());

  /** @param {() => void} changed */
  constructor(changed) {
    super((context, view) => this.opened?.replay.paint(context, this.timeline.step, view), changed);
    attachGestures(this.surface, {
      size: () => ({ rows: this.side, cols: this.side }),
      look: (camera) => this.look(camera),
    });
  }

  get side() {
    return 2 ** (this.opened?.board.k ?? 1);
  }

  get isAtMoment() {
    return this.timeline.step === this.moment?.step;
  }

  /** @param {Opened | undefined} opened */
  show(opened) {
    if (opened === this.opened) return;
    this.opened = opened;
    this.moment = opened?.replay.wrongMoment();
    const last = opened?.replay.lastStep() ?? 0;
    this.timeline.reset(last, this.moment?.step ?? last);
    const cell = this.moment && (this.now.cells[0] ?? this.moment.due?.origin);
    const [top, left] = cell?.map((at) => at - READABLE_SIDE / 2) ?? [];
    const isClose = cell && this.side > READABLE_SIDE;
    this.look(isClose ? confine({ top, left, span: READABLE_SIDE }, this.side) : fit(this.side));
  }

  /** @param {boolean} forward */
  toLaying(forward) {
    if (this.opened) this.timeline.seek(this.opened.replay.nextLaying(this.timeline.step, forward));
  }

  /** @override @param {string} key */
  steer(key) {
    return super.steer(key, this.side, this.now.cells[0]);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (!this.opened) return false;
    if (!/^[np]$/i.test(event.key)) return this.timeline.key(event) || this.steer(event.key);
    this.toLaying(event.key.toLowerCase() === "n");
    return true;
  }

  /** The current line first. @param {CodeWords} t @returns {LineMark[]} */
  marks(t) {
    const { tests = [], sources = [] } = (this.isAtMoment && this.moment) || {};
    const isWrong =
      this.isAtMoment || (!!this.opened?.outcome.mishap && this.timeline.step === this.timeline.last);
    return [
      ...this.now.stack.map(({ line }, depth) => ({
        line,
        role: /** @type {LineMark["role"]} */ (depth > 0 ? "caller" : isWrong ? "wrong" : "current"),
      })),
      ...tests.map(({ line, outcome, inCaller }) => ({
        line,
        role: /** @type {const} */ ("test"),
        note:
          outcome === undefined ? undefined : (inCaller ? t.callersOutcomes : t.outcomes)[Number(outcome)],
      })),
      ...sources.map((line) => ({ line, role: /** @type {const} */ ("source") })),
    ];
  }

  #stepped() {
    this.now = this.opened?.replay.at(this.timeline.step) ?? { stack: [], cells: [], label: undefined };
    this.refresh();
  }
}
