// Runs Python programs on Pyodide, one after another in the same interpreter.

/** @import { PyodideAPI } from "pyodide" */
/** @import { Diagnostic, Task } from "./recorder.js" */

import { MAX_DEPTH, Recorder } from "./recorder.js";

const SIGINT = 2;
/** Long enough for the program to unwind. One that catches the interrupt is given another. */
const SIGNAL_GAP_MS = 100;

export class Python {
  #runner;
  /** @type {Recorder | undefined} */
  #recorder;
  #lastSignal = 0;

  /** @param {PyodideAPI} pyodide @param {Record<string, string>} modules the text of probes.py and runner.py */
  constructor(pyodide, modules) {
    const stream = (/** @type {"print" | "complain"} */ method) => ({
      write: (/** @type {Uint8Array} */ bytes) => {
        // The run is ended by the signal below: an exception from here would be logged, and could be caught.
        try {
          this.#recorder?.[method](bytes);
        } catch {}
        return bytes.length;
      },
    });
    pyodide.setStdout(stream("print"));
    pyodide.setStderr(stream("complain"));
    for (const [name, text] of Object.entries(modules)) pyodide.FS.writeFile(`/lib/tromino_${name}`, text);
    pyodide.runPython("import sys; sys.path.append('/lib')");
    this.#runner = pyodide.pyimport("tromino_runner");
    // The interpreter polls this for a signal. Shared memory, its usual form, needs headers that a static host lacks.
    const signal = Object.defineProperty({}, 0, {
      get: () => this.#signal(),
      set() {},
    });
    pyodide.setInterruptBuffer(/** @type {Int32Array} */ (signal));
  }

  #signal() {
    const recorder = this.#recorder;
    if (!(recorder?.mishap || recorder?.overdue) || performance.now() - this.#lastSignal < SIGNAL_GAP_MS)
      return 0;
    this.#lastSignal = performance.now();
    return SIGINT;
  }

  /** @param {string} source @returns {{ errors: Diagnostic[] }} */
  load(source) {
    return { errors: JSON.parse(this.#runner.load(source)) };
  }

  /** @param {Task} task */
  run(task) {
    const recorder = new Recorder(task);
    this.#recorder = recorder;
    this.#lastSignal = 0;
    const stop = () => {
      this.#recorder = undefined;
    };
    const ending = JSON.parse(
      this.#runner.run(task.input, task.traced ? recorder : undefined, MAX_DEPTH, stop),
    );
    if (ending.mishap) recorder.fail(ending.mishap, ending.line || undefined);
    if (recorder.mishap) recorder.mishap.line ??= ending.line || undefined;
    return Object.assign(recorder, ending.notes).outcome();
  }
}
