// Code mode: the student's own program, tested on many boards and replayed on one.

/** @import { Format } from "#tools" */
/** @import { Rules } from "../../model/rules.js" */
/** @import { App } from "../app.js" */
/** @import { ModePicture } from "../modes.js" */
/** @import { Language } from "./program.js" */
/** @import { Runtime } from "./runtimes.js" */

import { maybeOneOf, oneOf, resolve } from "../../model/rules.js";
import { linkOf } from "../address.js";
import { FORMATS, handedOver } from "../judging.js";
import timelineStyles from "../timeline.css";
import { Background } from "../worker/background.js";
import codeStyles from "./code.css";
import { Desk } from "./desk.js";
import editorStyles from "./editor.css";
import { layout } from "./layout.js";
import { Playback } from "./playback.js";
import { runtimeOf } from "./program.js";
import resultStyles from "./results.css";
import { Runner } from "./runner.js";
import { bytesToFetch, RuntimeFailure } from "./runtimes.js";
import { Trial } from "./trial.js";
import { wordsOf } from "./words.js";

export const styles = [codeStyles, editorStyles, resultStyles, timelineStyles];

/** @type {Language[]} */
const LANGUAGES = ["cpp", "c", "python"];

export default class Code {
  /** @type {Rules<{ code: Language, format?: Format }>} */
  rules = { code: () => oneOf(LANGUAGES), format: () => maybeOneOf(FORMATS) };
  /** @type {Trial | undefined} */
  trial;
  /** How many bytes of each runtime the first Run will fetch. @type {Partial<Record<Runtime, number | "missing">>} */
  downloads = {};
  /** @type {Playback} */
  playback = new Playback(() => this.#showStep());
  #background = new Background();
  #runners = { clang: this.#makeRunner("clang"), python: this.#makeRunner("python") };
  /** The runtime that was last got ready. @type {Runtime | undefined} */
  #prepared;
  #frame = 0;
  #lang;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.#lang = app.lang;
    this.desk = new Desk(app, {
      run: () => this.run(),
      edited: () => this.#edited(),
      replaced: () => this.#setTrial(undefined),
    });
    const { input, ...choices } = this.desk.drafts.choices;
    const { code, format } = resolve(this.rules, undefined, [choices]).values;
    Object.assign(this.desk, {
      language: code,
      format,
      input: typeof input === "string" ? input : undefined,
    });
    app.player.listen(() => app.mode === this && app.lang !== this.#lang && this.#translate());
  }

  get t() {
    return wordsOf(this.app);
  }

  get runner() {
    return this.#runners[runtimeOf(this.desk.language)];
  }

  /** Whether the program or its problem has changed since it was run. */
  get isStale() {
    const { trial, desk } = this;
    if (!trial) return false;
    const [{ source, language }, { format, input }] = [trial.program, trial.options];
    return (
      source !== desk.editor.text ||
      language !== desk.language ||
      format !== desk.format ||
      input !== desk.input
    );
  }

  /** A bare link opens what was last worked on. @param {{ code: Language, format?: Format }} link @param {Set<string>} named */
  open({ code, format }, named) {
    if (named.has("code")) this.desk.language = code;
    if (named.has("code") || named.has("format")) this.desk.format = format;
    if (this.desk.format) this.desk.input = undefined;
  }

  enter() {
    this.#translate();
    this.#takeHandedOver();
    this.#edited();
    this.playback.surface.connect();
  }

  leave() {
    if (this.trial?.isRunning) this.trial.stop();
    this.playback.timeline.pause();
    this.playback.surface.disconnect();
  }

  link() {
    return linkOf({ code: this.desk.language, format: this.desk.format });
  }

  run() {
    const { language, format, input, editor } = this.desk;
    const means = { runner: this.runner, background: this.#background, changed: () => this.#progressed() };
    this.#setTrial(new Trial({ source: editor.text, language }, { format, input }, means));
    editor.beginRun();
    this.trial?.start();
    // On a phone, the results are below the button.
    if (matchMedia("(width < 900px)").matches)
      requestAnimationFrame(() => document.querySelector(".code .run")?.scrollIntoView({ block: "center" }));
  }

  stop() {
    this.trial?.stop();
    this.#prepared = undefined;
    this.#prepare();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    return this.playback.key(event);
  }

  /** The replay's board as it stands, for an export. */
  get picture() {
    const { opened, timeline, side } = this.playback;
    if (!opened) return undefined;
    /** @type {ModePicture["paint"]} */
    const paint = (target, view) => opened.replay.paint(target, timeline.step, view);
    return () => ({ name: "program", rows: side, cols: side, paint });
  }

  keyHelp() {
    return this.t.keys;
  }

  view() {
    return layout(this);
  }

  /** @param {Runtime} runtime */
  #makeRunner(runtime) {
    return new Runner(
      runtime,
      (ir) => this.#background.call("addProbes", ir),
      () => this.#updateSoon(),
    );
  }

  /** A program that was pasted into the checker is run at once. */
  #takeHandedOver() {
    const { program } = handedOver;
    handedOver.program = undefined;
    if (program === undefined) return;
    this.desk.format = program.format;
    this.desk.input = undefined;
    this.desk.loadText(program.text);
    this.run();
  }

  #translate() {
    this.#lang = this.app.lang;
    this.desk.refresh();
    this.#showStep();
  }

  /** @param {Trial | undefined} trial */
  #setTrial(trial) {
    const old = this.trial;
    this.trial = trial;
    this.playback.show(undefined);
    if (old?.isRunning) this.#prepared = undefined;
    old?.discard();
    this.app.update();
  }

  #edited() {
    if (this.trial?.isRunning && this.isStale) this.stop();
    else this.#prepare();
    this.app.update();
  }

  /** Starts a runtime that is already in the browser, while the student types. Nothing is downloaded unasked. */
  async #prepare() {
    const runtime = runtimeOf(this.desk.language);
    if (runtime === this.#prepared) return;
    this.#prepared = runtime;
    try {
      this.downloads[runtime] = await bytesToFetch(runtime);
    } catch (error) {
      if (error instanceof RuntimeFailure && error.kind === "missing") this.downloads[runtime] = "missing";
    }
    if (this.downloads[runtime] === 0 && !this.trial?.isRunning) {
      this.#runners[runtime].warmUp();
      this.#background.call("addProbes", "").catch(() => undefined);
    }
    this.app.update();
  }

  #progressed() {
    const { trial } = this;
    if (trial && trial.phase === "testing") this.downloads[runtimeOf(trial.program.language)] = 0;
    this.playback.show(trial?.opened);
    if (trial?.isRunning) this.#updateSoon();
    else this.#showStep();
  }

  #showStep() {
    const { errors = [], opened } = this.trial ?? {};
    // Later errors often only follow from the first.
    const lines = errors.slice(0, 1).flatMap(({ line }) => (line ? [line] : []));
    // A run too long to trace still knows where it ended.
    if (this.playback.isAtMoment && this.playback.now.stack.length === 0 && opened?.outcome.mishap?.line)
      lines.push(opened.outcome.mishap.line);
    const wrong = lines.map((line) => ({ line, role: /** @type {const} */ ("wrong") }));
    this.desk.editor.mark([...wrong, ...this.playback.marks(this.t)]);
    this.app.update();
  }

  /** Boards pass faster than frames. */
  #updateSoon() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.app.update();
    });
  }
}
