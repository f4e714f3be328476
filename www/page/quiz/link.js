// A round's setup in a link.

/** @import { QuizSetup } from "#tools" */
/** @import { Rules } from "../../model/rules.js" */

import { ORDERS } from "#names";
import { maybeOneOf, optionalDefect, whole } from "../../model/rules.js";
import { quizRound, quizSizes } from "../../tools.js";

const LARGEST_SEED = 2 ** 32 - 1;

/** Short enough to write on a blackboard. */
export const freshSeed = () => 1000 + Math.floor(Math.random() * 9000);

/** @param {QuizSetup} setup */
function sizeOf({ seed, k }) {
  const side = 2 ** quizRound({ seed, k }).k;
  return { rows: side, cols: side };
}

/** @type {Rules<QuizSetup>} */
export const QUIZ_RULES = {
  seed: () => whole(0, LARGEST_SEED, freshSeed()),
  k: () => whole(quizSizes()[0], quizSizes()[1], undefined),
  ...optionalDefect(sizeOf),
  order: () => maybeOneOf(ORDERS),
};
