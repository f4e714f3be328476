// A round's setup from a link.

/** @import { QuizSetup } from "#wasm" */
/** @import { App } from "../app.js" */

import { quizRound, quizSizes } from "../../engine.js";
import { defectIn, numbersIn } from "../puzzle/link.js";

const LARGEST_SEED = 2 ** 32 - 1;

/** Short enough to write on a blackboard. */
export const freshSeed = () => 1000 + Math.floor(Math.random() * 9000);

/** @param {App} app @param {URLSearchParams} link @returns {QuizSetup} */
export function readSetup(app, link) {
  const [read, [least, most]] = [numbersIn(app, link), quizSizes()];
  const sized = { seed: read("seed", 0, LARGEST_SEED) ?? freshSeed(), k: read("k", least, most) };
  const side = 2 ** quizRound(sized).k;
  const order = link.has("order") ? app.check({ order: link.get("order") }).order : undefined;
  return { ...sized, ...defectIn(app, link, side, side), order };
}
