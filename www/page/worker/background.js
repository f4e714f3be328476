// Runs the tools' slow functions off the main thread.

/** @import { PageWords } from "../words.js" */

/** @typedef {typeof import("#tools") & typeof import("./pictures.js") & typeof import("./tests.js")} Jobs */

/** The worker itself failed, and not the job. The next call starts a new one. */
class WorkerFailure extends Error {
  /** @param {keyof PageWords["failures"]} kind @param {unknown} cause */
  constructor(kind, cause) {
    super(kind, { cause });
    this.kind = kind;
  }
}

/** A page opened from disk may not load a worker from a file, but may from a blob. @type {string | undefined} */
let address;

/** @returns {Promise<Worker>} once it has said that it runs */
async function startWorker() {
  const [{ default: source }, { compiledTools }] = await Promise.all([
    import(/* webpackChunkName: "worker" */ "tromino-worker-source"),
    import("../../tools.js"),
  ]).catch((cause) => Promise.reject(new WorkerFailure("download", cause)));
  address ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return new Promise((resolve, reject) => {
    const worker = new Worker(/** @type {string} */ (address));
    worker.onerror = reject;
    worker.onmessage = () => resolve(worker);
    worker.postMessage(compiledTools);
  }).catch((cause) => Promise.reject(new WorkerFailure("workerBlocked", cause)));
}

/** One worker, started on first use. Calls run in sequence. */
export class Background {
  /** @type {Promise<Worker> | undefined} */
  #worker;
  /** @type {Map<number, { resolve: (result: never) => void, reject: (error: Error) => void }>} */
  #waiting = new Map();
  #lastId = 0;

  get busy() {
    return this.#waiting.size > 0;
  }

  /**
   * @template {keyof Jobs} Name
   * @param {Name} name @param {Jobs[Name] extends (...args: infer Args) => unknown ? Args : never} args
   * @returns {Promise<Jobs[Name] extends (...args: never[]) => infer Result ? Awaited<Result> : never>}
   */
  call(name, ...args) {
    this.#worker ??= startWorker().then((worker) => this.#listenTo(worker));
    const id = ++this.#lastId;
    this.#worker
      .then((worker) => worker.postMessage({ id, name, args }))
      .catch((error) => this.#waiting.has(id) && this.stop(error));
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  /** Ends the worker and frees its memory. Calls under way reject with `reason`, by default an AbortError. */
  stop(reason = /** @type {Error} */ (new DOMException("Stopped", "AbortError"))) {
    this.#worker?.then(
      (worker) => worker.terminate(),
      () => undefined,
    );
    this.#worker = undefined;
    for (const { reject } of this.#waiting.values()) reject(reason);
    this.#waiting.clear();
  }

  /** @param {Worker} worker */
  #listenTo(worker) {
    worker.onerror = (event) => {
      event.preventDefault();
      this.stop(new WorkerFailure("workerDied", event.message));
    };
    worker.onmessage = ({ data: { id, result, error, trapped } }) => {
      const call = this.#waiting.get(id);
      // After a trap, the worker's engine cannot be trusted.
      if (call && trapped) return this.stop(new WorkerFailure("workerDied", error));
      this.#waiting.delete(id);
      if (error === undefined) call?.resolve(/** @type {never} */ (result));
      else call?.reject(new Error(error));
    };
    return worker;
  }
}

/** Whether a call failed only because it was stopped. @param {unknown} error */
export const wasStopped = (error) => error instanceof DOMException && error.name === "AbortError";

/** Why a call failed, in words. @param {unknown} error @param {PageWords} t */
export function describeFailure(error, t) {
  if (error instanceof WorkerFailure) return t.failures[error.kind];
  return error instanceof Error ? error.message : String(error);
}
