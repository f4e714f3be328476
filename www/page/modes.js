// The page's modes, in the sequence of its tabs.

/** @import { App } from "./app.js" */

import { Check } from "./check/check.js";
import checkStyles from "./check/styles.js";
import proofStyles from "./proof/proof.css";
import { Proof } from "./proof/proof.js";
import puzzleStyles from "./puzzle/puzzle.css";
import { Puzzle } from "./puzzle/puzzle.js";
import quizStyles from "./quiz/quiz.css";
import { Quiz } from "./quiz/quiz.js";
import { Watch } from "./watch.js";

/**
 * A mode is made when it is first opened, and keeps its state while other modes are shown.
 * @typedef {object} Mode
 * @property {string[]} names what it reads from a link, besides `mode`, `lang` and `theme`
 * @property {(link?: URLSearchParams) => void} enter called with a link to restore, or with none from its
 *   tab; a bad value goes to `app.complain` and leaves a working board
 * @property {() => void} [leave]
 * @property {() => Record<string, string>} link its state, for the address bar
 * @property {() => unknown} view a lit-html template
 * @property {(event: KeyboardEvent) => boolean} [key] acts on a key pressed anywhere but in a control that
 *   wants it, and tells whether it meant anything
 * @property {() => string[][]} [keyHelp] rows of keys (with spaces between) and what they do
 */

/** @type {Record<string, new (app: App) => Mode>} */
export const MODES = {
  watch: Watch,
  proof: Proof,
  puzzle: Puzzle,
  quiz: Quiz,
  check: Check,
};

export const MODE_STYLES = [proofStyles, puzzleStyles, quizStyles, checkStyles];
