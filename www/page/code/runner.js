// Runs programs on one runtime. It downloads, starts and builds whatever a run needs first.

/** @import { Probed } from "#tools" */
/** @import { Machine, Program } from "./program.js" */
/** @import { Runtime } from "./runtimes.js" */
/** @import { Outcome, Task } from "./sandbox/recorder.js" */

import { Sandbox, SandboxLost } from "./frame.js";
import { build } from "./program.js";
import { fetchRuntime } from "./runtimes.js";

/** Ample for a slow phone to start a runtime, or to compile. */
const PATIENCE_MS = 90_000;
/** A run keeps its own time, unless it is stuck inside one operation. */
const GRACE_MS = 1500;

/** The first compilation is the slowest, so it is spent on this. @type {Record<Runtime, Program>} */
const REHEARSALS = {
  clang: {
    language: "cpp",
    source: "int main() { std::vector<std::vector<int>> v(2); v[1][1] = 1; std::cout << v[0][0]; }",
  },
  python: { language: "python", source: "" },
};

/** @typedef {{ kind: "downloading", done: number, total: number } | { kind: "starting" | "compiling" }} Activity */

export class Runner {
  /** What a run is waiting for. @type {Activity | undefined} */
  activity;
  #runtime;
  #addProbes;
  #changed;
  /** @type {Sandbox | undefined} */
  #sandbox;
  /** @type {{ program: Program, built: Awaited<ReturnType<typeof build>> } | undefined} */
  #installed;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #stopping = new AbortController();
  #isBusy = false;

  /** @param {Runtime} runtime @param {(ir: string) => Promise<Probed>} addProbes @param {() => void} changed */
  constructor(runtime, addProbes, changed) {
    this.#runtime = runtime;
    this.#addProbes = addProbes;
    this.#changed = changed;
  }

  /** Gets ready for a first run. Whatever goes wrong will go wrong again then, and be told. */
  warmUp() {
    if (!this.#sandbox?.isOpen) this.build(REHEARSALS[this.#runtime]).catch(() => undefined);
  }

  /** @param {Program} program */
  build(program) {
    return this.#inTurn((signal) => this.#install(program, signal));
  }

  /** `isLost` if the run took the sandbox with it. @param {Program} program @param {Task} task
   * @returns {Promise<Outcome & { isLost?: boolean }>} */
  run(program, task) {
    return this.#inTurn(async (signal) => {
      await this.#install(program, signal);
      try {
        return await this.#machine(task.millis + GRACE_MS, signal)("run", task);
      } catch (error) {
        if (!(error instanceof SandboxLost)) throw error;
        return { stdout: new Uint8Array(), stderr: "", mishap: mishapOf(error), isLost: true };
      }
    });
  }

  /** Everything under way or waiting rejects with an AbortError. */
  stop() {
    this.#stopping.abort();
    if (this.#isBusy) this.#sandbox?.close(this.#stopping.signal.reason);
    this.#stopping = new AbortController();
  }

  /** @template T @param {(signal: AbortSignal) => Promise<T>} work */
  #inTurn(work) {
    const { signal } = this.#stopping;
    const result = this.#queue.then(async () => {
      signal.throwIfAborted();
      this.#isBusy = true;
      try {
        return await work(signal);
      } catch (error) {
        throw signal.aborted ? signal.reason : error;
      } finally {
        this.#isBusy = false;
        if (this.activity) this.#report(undefined);
      }
    });
    this.#queue = result.catch(() => undefined);
    return result;
  }

  /** @param {Program} program @param {AbortSignal} signal */
  async #install(program, signal) {
    if (!this.#sandbox?.isOpen) {
      this.#installed = undefined;
      this.#report({ kind: "starting" });
      const files = await fetchRuntime(this.#runtime, signal, (done, total) => {
        if (!signal.aborted) this.#report({ kind: "downloading", done, total });
      });
      signal.throwIfAborted();
      this.#report({ kind: "starting" });
      this.#sandbox = new Sandbox();
      await this.#sandbox.start(PATIENCE_MS, this.#runtime, files);
    }
    const { source, language } = this.#installed?.program ?? {};
    if (!this.#installed || source !== program.source || language !== program.language) {
      this.#installed = undefined;
      this.#report({ kind: "compiling" });
      this.#installed = {
        program,
        built: await build(this.#machine(PATIENCE_MS, signal), program, this.#addProbes),
      };
    }
    return this.#installed.built;
  }

  /** @param {number} millis @param {AbortSignal} signal @returns {Machine} */
  #machine(millis, signal) {
    const sandbox = /** @type {Sandbox} */ (this.#sandbox);
    return (name, ...args) =>
      signal.aborted ? Promise.reject(signal.reason) : sandbox.call(millis, name, args);
  }

  /** @param {Activity | undefined} activity */
  #report(activity) {
    this.activity = activity;
    this.#changed();
  }
}

/** @param {SandboxLost} lost @returns {Outcome["mishap"]} */
function mishapOf({ said }) {
  if (said === undefined) return { kind: "time" };
  return /call stack|recursion/i.test(said) ? { kind: "recursion" } : { kind: "abort", text: said };
}
