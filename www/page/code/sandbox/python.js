// Runs Python programs on Pyodide, one after another in the same interpreter.

/** @import { PyodideAPI } from "pyodide" */
/** @import { Diagnostic, Task } from "./recorder.js" */

import { MAX_DEPTH, Recorder } from "./recorder.js";

const SIGINT = 2;

export class Python {
  #runner;
  /** @type {Recorder | undefined} */
  #recorder;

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
      get: () => (this.#recorder?.mishap || this.#recorder?.overdue ? SIGINT : 0),
      set() {},
    });
    pyodide.setInterruptBuffer(/** @type {Int32Array} */ (signal));
  }

  /** @param {string} source @returns {{ errors: Diagnostic[] }} */
  load(source) {
    return { errors: JSON.parse(this.#runner.load(source)) };
  }

  /** @param {Task} task */
  run(task) {
    const recorder = new Recorder(task);
    this.#recorder = recorder;
    const stop = () => {
      this.#recorder = undefined;
    };
    const ending = JSON.parse(
      this.#runner.run(task.input, task.traced ? recorder : undefined, MAX_DEPTH, stop),
    );
    if (ending.mishap) recorder.fail(ending.mishap, ending.line);
    if (recorder.mishap) recorder.mishap.line ??= ending.line || undefined;
    return Object.assign(recorder, ending.notes).outcome();
  }
}
