// Watches one run of a program in either language: holds it to its limits, and may note down its trace.

/** @import { ProgramFunction } from "#tools" */

/**
 * @typedef {{ input: string, millis: number, bytes: number, traced?: boolean }} Task
 * @typedef {{ kind: "time" | "output" | "memory" | "recursion" | "divide" | "address" }
 *   | { kind: "index", index?: number, array?: string }
 *   | { kind: "exception" | "abort", text: string }
 *   | { kind: "exit", status: number }} Mishap why a run did not end by itself with status 0
 * @typedef {{ events: Float64Array, functions: ProgramFunction[], whole: boolean, sharedRows: boolean }} Trace
 * @typedef {{ stdout: Uint8Array, stderr: string, mishap?: Mishap & { line?: number }, trace?: Trace }} Outcome
 * @typedef {{ line?: number, column?: number, text: string }} Diagnostic
 */

export const MAX_MEMORY_BYTES = 512 << 20;
export const MAX_DEPTH = 3000;

/** src/replay/trace.rs reads these. An event is five numbers: its kind and up to four values. */
const [LINE, ENTER, ARGUMENT, LEAVE, TEST, STORE, SLOT, APPEND, PRINT] = Array(9).keys();
const MAX_EVENTS = 500_000;
/** A loop that has done nothing new for this many events, such as clearing a big array, goes unrecorded. */
const MAX_IDLE_EVENTS = 2000;
const LINES_BETWEEN_CLOCKS = 1 << 14;
const KEPT_STDERR = 2000;

/** Thrown through a program to end it. */
class Halt extends Error {}

export class Recorder {
  /** @type {Outcome["mishap"]} */
  mishap;
  /** @type {ProgramFunction[]} */
  functions = [];
  sharedRows = false;
  stderr = "";

  #task;
  #deadline;
  #line = 0;
  /** The line that each caller is waiting on. @type {number[]} */
  #callers = [];
  #untilClock = LINES_BETWEEN_CLOCKS;
  #stdout = new Uint8Array(1024);
  #printed = 0;
  #complained = 0;
  /** @type {number[]} */
  #events = [];
  #recording;
  #idle = 0;
  #lastStored = Number.NaN;

  /** @param {Task} task */
  constructor(task) {
    this.#task = task;
    this.#recording = !!task.traced;
    this.#deadline = performance.now() + task.millis;
  }

  /** Notes the first thing that went wrong. What follows it is only the program unwinding. @param {Mishap} mishap */
  fail(mishap, line = this.#line) {
    if (this.#recording && !this.mishap) this.#news(LINE, line);
    this.#recording = false;
    // The stack runs out on whichever line is next, so it is the last call that is named.
    const named = (mishap.kind === "recursion" && this.#callers.at(-1)) || line;
    this.mishap ??= { ...mishap, line: named || undefined };
  }

  /** @param {Mishap} mishap @returns {never} */
  halt(mishap) {
    this.fail(mishap);
    throw new Halt();
  }

  get overdue() {
    return performance.now() > this.#deadline;
  }

  /** @param {number} line */
  line(line) {
    if (this.#recording && line !== this.#line) this.#routine(LINE, line);
    this.#line = line;
    if (--this.#untilClock > 0) return;
    this.#untilClock = LINES_BETWEEN_CLOCKS;
    if (this.overdue) this.halt({ kind: "time" });
  }

  /** @param {number} index into `functions` */
  enter(index) {
    if (this.#callers.length >= MAX_DEPTH) this.halt({ kind: "recursion" });
    if (this.#recording) this.#news(ENTER, index);
    this.#callers.push(this.#line);
    this.#line = 0;
  }

  /** @param {number} position @param {number} value */
  argument(position, value) {
    if (this.#recording) this.#note(ARGUMENT, position, value);
  }

  leave() {
    if (this.#recording) this.#news(LEAVE);
    this.#line = this.#callers.pop() ?? 0;
  }

  /** @param {number} line @param {number} outcome 0 for false, 1 for true, 2 for neither */
  test(line, outcome) {
    if (this.#recording) this.#routine(TEST, line, outcome);
  }

  /** `array[row][col] = value`. @param {number} array @param {number} row @param {number} col @param {number} value */
  store(array, row, col, value) {
    if (this.#recording) this.#write(STORE, array, row, col, value);
  }

  /** `array[index] = value`. @param {number} array @param {number} index @param {number} value */
  slot(array, index, value) {
    if (this.#recording) this.#write(SLOT, array, index, 0, value);
  }

  /** @param {number} list */
  append(list) {
    if (this.#recording) this.#news(APPEND, list);
  }

  /** @param {Uint8Array} bytes */
  print(bytes) {
    const end = this.#printed + bytes.length;
    if (end > this.#task.bytes) this.halt({ kind: "output" });
    if (end > this.#stdout.length) {
      const larger = new Uint8Array(2 * end);
      larger.set(this.#stdout);
      this.#stdout = larger;
    }
    this.#stdout.set(bytes, this.#printed);
    if (this.#recording && end > this.#printed) this.#news(PRINT, end);
    this.#printed = end;
  }

  /** Only the end of the error stream is kept. @param {Uint8Array} bytes */
  complain(bytes) {
    this.#complained += bytes.length;
    if (this.#complained > this.#task.bytes) this.halt({ kind: "output" });
    this.stderr = (this.stderr + new TextDecoder().decode(bytes)).slice(-KEPT_STDERR);
  }

  /** @returns {Outcome} */
  outcome() {
    const { mishap, stderr, functions, sharedRows } = this;
    const whole = this.#events.length < 5 * MAX_EVENTS;
    const trace = this.#task.traced
      ? { events: Float64Array.from(this.#events), functions, whole, sharedRows }
      : undefined;
    return { stdout: this.#stdout.slice(0, this.#printed), stderr, mishap, trace };
  }

  /** @param {[number, number, number, number, number]} event */
  #write(...event) {
    if (event[4] === this.#lastStored) this.#routine(...event);
    else this.#news(...event);
    this.#lastStored = event[4];
  }

  /** @param {[number, number?, number?, number?, number?]} event */
  #routine(...event) {
    if (++this.#idle <= MAX_IDLE_EVENTS) this.#note(...event);
  }

  /** @param {[number, number?, number?, number?, number?]} event */
  #news(...event) {
    if (this.#idle > MAX_IDLE_EVENTS) this.#note(LINE, this.#line);
    this.#idle = 0;
    this.#note(...event);
  }

  /** @param {number} kind */
  #note(kind, a = 0, b = 0, c = 0, d = 0) {
    if (this.#events.length < 5 * MAX_EVENTS) this.#events.push(kind, a, b, c, d);
  }
}
