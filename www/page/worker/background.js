// Runs the engine's slow functions off the main thread.

import source from "tromino-worker-source";
import { startEngine } from "../../engine.js";

/** @typedef {typeof import("#wasm") & typeof import("./pictures.js")} Engine */

/** A page opened from disk may not load a worker from a file, but may from a blob. @type {string | undefined} */
let address;

/** One worker, started on first use. Calls run in sequence. */
export class Background {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, { resolve: (result: never) => void, reject: (error: Error) => void }>} */
  #waiting = new Map();
  #lastId = 0;

  get busy() {
    return this.#waiting.size > 0;
  }

  /**
   * @template {keyof Engine} Name
   * @param {Name} name @param {Engine[Name] extends (...args: infer Args) => unknown ? Args : never} args
   * @returns {Promise<Engine[Name] extends (...args: never[]) => infer Result ? Awaited<Result> : never>}
   */
  call(name, ...args) {
    this.#worker ??= this.#start();
    const id = ++this.#lastId;
    this.#worker.postMessage({ id, name, args });
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  /** Ends the worker and frees its memory. Calls under way reject with `reason`, by default an AbortError. */
  stop(reason = /** @type {Error} */ (new DOMException("Stopped", "AbortError"))) {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#waiting.values()) reject(reason);
    this.#waiting.clear();
  }

  #start() {
    address ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    const worker = new Worker(address);
    worker.postMessage(startEngine());
    worker.onerror = ({ message }) => this.stop(new Error(message ?? "The worker could not start."));
    worker.onmessage = ({ data: { id, result, error } }) => {
      const call = this.#waiting.get(id);
      this.#waiting.delete(id);
      if (error === undefined) call?.resolve(/** @type {never} */ (result));
      else call?.reject(new Error(error));
    };
    return worker;
  }
}

/** Whether a call failed only because it was stopped. @param {unknown} error */
export const wasStopped = (error) => error instanceof DOMException && error.name === "AbortError";
