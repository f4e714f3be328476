// A board's state, and every way of changing it. Views only read it.

/** @import { Mark } from "#wasm" */
/** @import { Patch, Refusal } from "./rules.js" */
/** @import { Name, Settings } from "./settings.js" */

import { stepAfter } from "../engine.js";
import { resolve, spell } from "./rules.js";
import { BOARD_RULES, LOOK_RULES, NAMES, RULES, speedOf } from "./settings.js";

/**
 * Another way to show the same board, such as a stage of the proof. It keeps the board, the camera, the
 * language and the theme; every other setting is the `patch`'s or the default, and is not the reader's to change.
 * @typedef {(chosen: Settings) => { patch: Patch, marks?: Mark[] } | undefined} Lens
 */

/** `changed` is whether a setting or `playing` did; `played`, whether playback alone did that.
 * @typedef {{ changed?: boolean, played?: boolean, refusals?: Refusal[] }} News */

/** The longest that a loop rests on its last step. */
const LOOP_REST_MS = 1200;
/** From the first depth to the last, when the board builds itself. */
const BUILD_MS = 1800;

/** @param {Patch} patch */
const throughLens = (patch) =>
  Object.fromEntries(Object.entries(patch).filter(([name]) => name in BOARD_RULES || name in LOOK_RULES));

export class Player {
  playing = false;
  /** Whether `autoplay` has had its turn. */
  autoplayed = false;
  /** What was wrong with the last change. @type {Refusal[]} */
  refusals = [];
  /** Whether the last change deserves motion: it came from playback or a button, not a drag or a script. */
  smooth = false;
  /** Whether the last change came from markup or a script. */
  scripted = false;
  /** A box or slider in use: its text, and the settings from before it was touched.
   * @type {{ name: Name, text: string, before: Settings } | undefined} */
  draft;
  /** The row of the call stack that is pointed at, counted from the innermost call. @type {number | undefined} */
  pointedRow;
  /** The cell that was gone to by its numbers. It is marked until more than the camera changes.
   * @type {{ row: number, col: number } | undefined} */
  sought;
  /** While the picture builds itself, the deepest depth in it. No setting changes. @type {number | undefined} */
  built;

  #buildStart = Number.NaN;
  #settled = resolve(RULES, undefined, []).values;
  /** Where the defect was last put. A smaller board brings it in, and a larger one lets it go back. */
  #put = { row: this.#settled.row, col: this.#settled.col };
  /** Set by script or markup in this task, and not yet announced. @type {Patch[]} */
  #pending = [];
  /** What is shown, until the next change. @type {{ chosen: Settings, settings: Settings, marks: Mark[] } | undefined} */
  #view;
  /** The last tick's time, and the share of an event owed since. */
  #clock = { time: Number.NaN, owed: 0 };
  /** @type {((news: News) => void)[]} */
  #listeners = [];
  #lens;

  /** @param {Lens} [lens] */
  constructor(lens) {
    this.#lens = lens;
  }

  /** @param {(news: News) => void} listener called whenever views should redraw */
  listen(listener) {
    this.#listeners.push(listener);
  }

  get #shown() {
    if (this.#view) return this.#view;
    const chosen = this.#pending.length > 0 ? this.#resolve(this.#pending).values : this.#settled;
    const { patch, marks = [] } = this.#lens?.(chosen) ?? {};
    const settings = patch ? resolve(RULES, undefined, [throughLens(chosen), patch]).values : chosen;
    this.#view = { chosen, settings, marks };
    return this.#view;
  }

  /** The settings to show. @returns {Settings} */
  get settings() {
    return this.#shown.settings;
  }

  /** The settings as they were set, before any lens. @returns {Settings} */
  get chosen() {
    return this.#shown.chosen;
  }

  /** What the lens draws over the board. @returns {Mark[]} */
  get marks() {
    return this.#shown.marks;
  }

  /** Readable at once, but judged by `commit` together with whatever else is requested before then.
   * @param {Patch} patch */
  request(patch) {
    this.#pending.push(patch);
    this.#view = undefined;
  }

  commit() {
    if (this.#pending.length === 0) return;
    this.draft = undefined;
    this.#apply(this.#pending.splice(0), false, undefined, true);
  }

  /** A change by the user, applied at once. @param {Patch} patch */
  set(patch, smooth = false) {
    this.commit();
    this.draft = undefined;
    this.#apply([this.settings === this.chosen ? patch : throughLens(patch)], smooth);
  }

  /** The reader's move of the defect, unless it is locked. @param {{ row: number, col: number }} cell */
  moveDefect({ row, col }) {
    if (!this.settings.locked) this.set({ row, col });
  }

  /**
   * Follows a box or a slider as it changes. Each text is applied to the settings from before the edit,
   * so that passing through k = 1 on the way to 12 costs nothing.
   * @param {Name} name @param {string} text @param {boolean} done
   */
  edit(name, text, done) {
    this.commit();
    const before = this.draft?.name === name ? this.draft.before : this.#settled;
    this.draft = { name, text, before };
    if (!text && !done) return;
    const from = name === "k" ? before : { ...this.#settled, [name]: before[name] };
    this.#apply([{ [name]: text }], false, from);
    if (done && this.refusals.length === 0) this.draft = undefined;
  }

  /** @param {Patch[]} patches */
  #resolve(patches, before = this.#settled) {
    const resized = patches.some((patch) => "k" in patch);
    return resolve(RULES, resized ? { ...before, ...this.#put } : before, patches);
  }

  /** @param {Patch[]} patches @param {boolean} smooth @param {Settings} [before] */
  #apply(patches, smooth, before, scripted = false) {
    const { values, refusals } = this.#resolve(patches, before);
    const changed = NAMES.some((name) => spell(values[name]) !== spell(this.#settled[name]));
    if (patches.some((patch) => "row" in patch || "col" in patch))
      this.#put = { row: values.row, col: values.col };
    if (!patches.every((patch) => "camera" in patch)) this.sought = undefined;
    this.#settled = values;
    this.built = undefined;
    this.refusals = refusals.map((refusal) => ({ ...refusal, inBox: refusal.name === this.draft?.name }));
    this.smooth = smooth;
    this.scripted = scripted;
    this.refresh({ changed, refusals });
  }

  /** For a change of what is shown, even one that is not a setting. @param {News} news */
  refresh(news = {}) {
    this.#view = undefined;
    for (const listener of this.#listeners) listener(news);
  }

  /** @param {number | undefined} row */
  pointAt(row) {
    this.pointedRow = row;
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

  /** Has the picture build itself once, depth by depth, unless something is changed first. */
  build() {
    this.built = 0;
    this.#buildStart = Number.NaN;
  }

  /** @param {number} now */
  #buildUp(now) {
    this.#buildStart ||= now;
    const { depth } = this.#settled;
    const reached = Math.floor((depth * Math.max(0, now - this.#buildStart)) / BUILD_MS);
    if (reached === this.built && reached < depth) return;
    this.built = reached < depth ? reached : undefined;
    this.refresh();
  }

  play() {
    this.commit();
    if (this.playing) return;
    const { step, from, to } = this.#settled;
    this.playing = true;
    this.built = undefined;
    // The step's box is about to show other numbers, so what was typed there has had its day.
    if (this.draft?.name === "step") {
      this.draft = undefined;
      this.refusals = [];
    }
    // Part of an event is owed at once, so that a slow speed still answers the button promptly.
    this.#clock = { time: Number.NaN, owed: 0.5 };
    this.#advanceTo(step >= to || step < from ? from : step);
  }

  pause() {
    this.built = undefined;
    if (!this.playing) return;
    this.playing = false;
    this.refresh({ changed: true });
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
    if (this.built !== undefined) this.#buildUp(now);
    if (!this.playing) return;
    const { step, from, to, loop } = this.#settled;
    const clock = this.#clock;
    const speed = speedOf(this.#settled) / 1000;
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
    this.scripted = false;
    this.refresh({ changed: true, played: true });
  }
}
