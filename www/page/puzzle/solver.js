// Puts questions to the exact solver: at once for a small board, and in a worker for a large one.

/** @import { Puzzle } from "#tools" */

import { finishPuzzle, puzzleHint, puzzleVerdict } from "../../tools.js";
import { Background, wasStopped } from "../worker/background.js";

const QUESTIONS = { puzzleVerdict, puzzleHint, finishPuzzle };
/** Up to this area, an answer takes less time than a message to a worker and back. */
const SMALL_AREA = 100;

export class Solver {
  /** Why the worker did not give the last answer. Each question tries a new one. @type {unknown} */
  failure;
  #background = new Background();
  /** Settles when the worker has dealt with every question so far. */
  #queue = Promise.resolve();
  #current;

  /** @param {() => Puzzle} current */
  constructor(current) {
    this.#current = current;
  }

  /**
   * Asks about the current position. Once that has changed, the question is dropped, or its answer is.
   * @template {keyof typeof QUESTIONS} Name
   * @param {Name} name @param {(answer: ReturnType<(typeof QUESTIONS)[Name]>) => void} use
   */
  ask(name, use) {
    const puzzle = this.#current();
    const here = () => QUESTIONS[name](puzzle);
    const deliver = (/** @type {unknown} */ answer, /** @type {unknown} */ failure = undefined) => {
      this.failure = failure;
      if (puzzle === this.#current()) use(/** @type {never} */ (answer));
    };
    if (puzzle.rows * puzzle.cols <= SMALL_AREA) return deliver(here());
    this.#queue = this.#queue.then(async () => {
      if (puzzle !== this.#current()) return;
      try {
        deliver(await this.#background.call(/** @type {keyof typeof QUESTIONS} */ (name), puzzle));
      } catch (error) {
        // Where the worker is forbidden or has died, a slow answer is better than none.
        if (!wasStopped(error)) deliver(here(), error);
      }
    });
  }

  /** Gives back the worker's memory. */
  rest() {
    this.#background.stop();
  }
}
