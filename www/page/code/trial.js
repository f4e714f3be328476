// One press of Run: the program's test on many boards, and the run that is opened from it.

/** @import { Base, Board, CheckResult, Format, Job, TestSummary } from "#tools" */
/** @import { Background } from "../worker/background.js" */
/** @import { Program } from "./program.js" */
/** @import { Runner } from "./runner.js" */
/** @import { Diagnostic, Outcome } from "./sandbox/recorder.js" */

import { RunReplay, TestSession } from "../../tools.js";
import { inputFor } from "../judging.js";
import { wasStopped } from "../worker/background.js";
import { recording, tracing } from "./program.js";

/** Every board up to this k is tried, whatever fails. */
export const FULL_K = 3;
/** A right program is replayed on this board, which is small enough to follow and has three depths. */
const SHOWCASE = { k: 3, row: 2, col: 3 };

/** What the checker made of a wrong output.
 * @typedef {{ result: CheckResult, output: Blob, given: Board & { format?: Format, base: Base } }} Refusal */
/** @typedef {{ index: number, board: Board, input: string, outcome: Outcome, refusal?: Refusal, replay: RunReplay }} Opened */

export class Trial {
  /** @type {"building" | "testing" | "done" | "stopped" | "failed"} */
  phase = "building";
  /** Why it failed, when the program is not the cause. @type {unknown} */
  failure;
  /** @type {Diagnostic[]} */
  errors = [];
  /** @type {Diagnostic[]} */
  warnings = [];
  /** @type {Board[]} */
  boards = [];
  /** @type {TestSummary | undefined} */
  summary;
  /** What took the sandbox down before any board was tried. @type {Outcome["mishap"]} */
  mishap;
  /** @type {Opened | undefined} */
  opened;
  /** The place of the board that was last asked for. @type {number | undefined} */
  chosen;
  /** The jobs that have been handed out, by their boards. @type {Job[]} */
  #jobs = [];
  #runner;
  #background;
  #changed;

  /**
   * @param {Program} program @param {{ format?: Format, input?: string }} options
   * @param {{ runner: Runner, background: Background, changed: () => void }} means
   */
  constructor(program, options, { runner, background, changed }) {
    this.program = program;
    this.options = options;
    this.#runner = runner;
    this.#background = background;
    this.#changed = changed;
  }

  get isRunning() {
    return this.phase === "building" || this.phase === "testing";
  }

  /** Whether it is running, or opening a board. */
  get isBusy() {
    return this.isRunning || this.chosen !== this.opened?.index;
  }

  async start() {
    await this.#guard(() => this.#test());
    if (this.isRunning) this.phase = "done";
    this.#changed();
  }

  stop() {
    if (this.isBusy) this.#runner.stop();
    if (this.isRunning) this.phase = "stopped";
    this.chosen = this.opened?.index;
    this.#changed();
  }

  /** Ends it for good. */
  discard() {
    this.stop();
    this.opened?.replay.free();
    this.opened = this.chosen = undefined;
  }

  /** Runs one board again, traced. @param {number} index */
  open(index) {
    return this.#guard(async () => {
      const [board, convention] = [this.boards[index], this.summary?.convention];
      if (!convention) return;
      this.chosen = index;
      this.#changed();
      const job = this.#jobs[index];
      const outcome = await this.#runner.run(
        this.program,
        tracing(job, board, this.summary?.marks[index] === "timeout"),
      );
      if (this.chosen !== index) return;
      const { source } = this.program;
      const recorded = recording(outcome, { board, source, format: this.options.format, convention });
      const [{ format, base }] = recorded;
      const output = new Blob([/** @type {BlobPart} */ (outcome.stdout)]);
      const isRefused = !outcome.mishap && this.summary?.marks[index] === "wrong";
      const [result, replay] = await Promise.all([
        isRefused && this.#background.call("checkOutput", output, inputFor(board, base), format, base),
        this.#background.call("replayOf", ...recorded),
      ]);
      if (this.chosen !== index) return;
      this.opened?.replay.free();
      const refusal = result ? { result, output, given: { ...board, format, base } } : undefined;
      this.opened = { index, board, input: job.input, outcome, refusal, replay: new RunReplay(replay) };
      this.#changed();
    });
  }

  async #test() {
    // A bad template is refused before anything is downloaded.
    new TestSession(this.options).free();
    const [built, started] = await Promise.all([
      this.#runner.build(this.program),
      this.#background.call("startTest", this.options),
    ]);
    if (!this.isRunning) return;
    Object.assign(this, built);
    if (built.errors.length > 0) return;
    Object.assign(this, { phase: "testing", boards: started.boards, summary: started.summary });
    let { job } = started;
    while (job && this.#isWorthRunning(job)) {
      const outcome = await this.#runner.run(this.program, job);
      if (!this.isRunning) return;
      if (job.board !== undefined) this.#jobs[job.board] = job;
      const next = await this.#background.call("recordTest", job.id, outcome);
      if (!this.isRunning) return;
      [job, this.summary] = [next.job, next.summary];
      this.#changed();
      // Starting the runtime again for every board would take minutes.
      if (outcome.isLost) {
        this.mishap = outcome.mishap;
        break;
      }
      if (this.chosen === undefined && this.#isPastSmallBoards(job)) await this.#openFirst();
    }
    if (!this.mishap && (this.chosen === undefined || this.summary?.failure !== undefined))
      await this.#openFirst();
  }

  /** Once a size has failed, larger ones have nothing to add. @param {Job} job */
  #isWorthRunning({ board }) {
    const failure = this.summary?.failure;
    return (
      board === undefined ||
      failure === undefined ||
      this.boards[board].k <= Math.max(FULL_K, this.boards[failure].k)
    );
  }

  /** @param {Job | undefined} job */
  #isPastSmallBoards(job) {
    return job?.board !== undefined && this.boards[job.board].k > FULL_K;
  }

  async #openFirst() {
    const { k, row, col } = SHOWCASE;
    const showcase = this.boards.findIndex(
      (board) => board.k === k && board.row === row && board.col === col,
    );
    const index = this.summary?.failure ?? showcase;
    if (index !== this.chosen) await this.open(index);
  }

  /** @param {() => Promise<void>} work */
  async #guard(work) {
    try {
      await work();
    } catch (error) {
      if (wasStopped(error)) return;
      this.#runner.stop();
      Object.assign(this, { phase: "failed", failure: error, chosen: this.opened?.index });
      this.#changed();
    }
  }
}
