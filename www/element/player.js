// The element's state, and every way of changing it. Views only read it.

/** @import { Mark } from "#wasm" */
/** @import { Name, Patch, Problem, Settings } from "./settings.js" */

import { stepAfter } from "../engine.js";
import { NAMES, resolve, speedOf, spell } from "./settings.js";

/** The longest that a loop rests on its last step. */
const LOOP_REST_MS = 1200;

export class Player {
  playing = false;
  /** What was wrong with the last change. @type {Problem[]} */
  problems = [];
  /** Whether the last change deserves motion: it came from playback or a button, not a drag or a script. */
  smooth = false;
  /** A box or slider in use: its text, and the settings from before it was touched.
   * @type {{ name: Name, text: string, before: Settings } | undefined} */
  draft;
  /** Extra marks on the board, such as the frame that is pointed at. @type {Mark[]} */
  marks = [];

  #settled = resolve(undefined, []).settings;
  /** Set by script or markup in this task, and not yet announced. @type {Patch[]} */
  #pending = [];
  /** @type {ReturnType<typeof resolve> | undefined} */
  #preview;
  /** The last tick's time, and the share of an event owed since. */
  #clock = { time: Number.NaN, owed: 0 };
  #notify;

  /** @param {(changed: boolean, problems: Problem[]) => void} notify called whenever views should redraw */
  constructor(notify) {
    this.#notify = notify;
  }

  /** @returns {Settings} */
  get settings() {
    if (this.#pending.length === 0) return this.#settled;
    this.#preview ??= resolve(this.#settled, this.#pending);
    return this.#preview.settings;
  }

  /** Readable at once, but judged by `commit` together with whatever else is requested before then.
   * @param {Patch} patch */
  request(patch) {
    this.#pending.push(patch);
    this.#preview = undefined;
  }

  commit() {
    if (this.#pending.length === 0) return;
    const result = this.#preview ?? resolve(this.#settled, this.#pending);
    this.#pending = [];
    this.#preview = this.draft = undefined;
    this.#accept(result, false);
  }

  /** A change by the user, applied at once. @param {Patch} patch */
  set(patch, smooth = false) {
    this.commit();
    this.draft = undefined;
    this.#accept(resolve(this.#settled, [patch]), smooth);
  }

  /** A change that is not the user's doing: messages and half-typed text stay. @param {Patch} patch */
  adjust(patch) {
    this.commit();
    this.#settled = resolve(this.#settled, [patch]).settings;
    this.refresh();
  }

  /**
   * Follows a box or a slider as it changes. Each text is applied to the settings from before the edit,
   * so that passing through k = 1 on the way to 12 does not cost the defect its place.
   * @param {Name} name @param {string} text @param {boolean} done
   */
  edit(name, text, done) {
    this.commit();
    const before = this.draft?.name === name ? this.draft.before : this.#settled;
    const result = resolve(name === "k" ? before : { ...this.#settled, [name]: before[name] }, [
      { [name]: text },
    ]);
    this.draft = done && result.problems.length === 0 ? undefined : { name, text, before };
    if (text || done) this.#accept(result, false);
  }

  /** @param {ReturnType<typeof resolve>} result @param {boolean} smooth */
  #accept({ settings, problems }, smooth) {
    const changed = NAMES.some((name) => spell(settings[name]) !== spell(this.#settled[name]));
    this.#settled = settings;
    this.problems = problems;
    this.smooth = smooth;
    this.#notify(changed, problems);
  }

  /** For a change of what is shown that is not a setting. */
  refresh() {
    this.#notify(false, []);
  }

  /** @param {Mark[]} marks */
  point(marks) {
    this.marks = marks;
    this.refresh();
  }

  /** Pauses at a step, or at the nearest that exists. @param {bigint} step */
  seek(step, smooth = true) {
    const { total } = this.settings;
    this.pause();
    this.set({ step: step < 0n ? 0n : step > total ? total : step }, smooth);
  }

  /** @param {bigint} steps */
  stepBy(steps) {
    this.seek(this.settings.step + steps);
  }

  /** @param {Parameters<typeof stepAfter>[1]} how */
  move(how) {
    this.seek(stepAfter(this.settings, how));
  }

  play() {
    this.commit();
    if (this.playing) return;
    const { step, from, to } = this.#settled;
    this.playing = true;
    // Part of an event is owed at once, so that a slow speed still answers the button promptly.
    this.#clock = { time: Number.NaN, owed: 0.5 };
    this.#advanceTo(step >= to || step < from ? from : step);
  }

  pause() {
    if (!this.playing) return;
    this.playing = false;
    this.#notify(true, []);
  }

  toggle() {
    if (this.playing) this.pause();
    else this.play();
  }

  /** Stops counting time until the next tick, while nobody can see the board. */
  rest() {
    this.#clock.time = Number.NaN;
  }

  /** Applies as many events as the clock has paid for, whatever the frame rate. @param {number} now */
  tick(now) {
    this.commit();
    if (!this.playing) return;
    const { step, from, to, loop } = this.#settled;
    const [clock, speed] = [this.#clock, speedOf(this.#settled) / 1000];
    clock.owed += (Math.max(0, now - clock.time) || 0) * speed;
    clock.time = now;
    if (step >= to) {
      if (!loop) return this.pause();
      if (clock.owed < Math.max(1, Math.min(LOOP_REST_MS * speed, Number(to - from) / 3))) return;
      clock.owed = 0;
      return this.#advanceTo(from);
    }
    const due = Math.floor(clock.owed);
    if (due === 0) return;
    const reached = step + BigInt(due);
    clock.owed = reached < to ? clock.owed - due : 0;
    this.playing = reached < to || loop;
    this.#advanceTo(reached < to ? reached : to);
  }

  /** Playback moves the step and nothing else: messages and half-typed text stay. @param {bigint} step */
  #advanceTo(step) {
    this.#settled = { ...this.#settled, step };
    this.smooth = true;
    this.#notify(true, []);
  }
}
