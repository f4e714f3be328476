// Outputs to try the checker on: our own answers, spoilt as a faulty program would spoil them.

/** @import { Format } from "#tools" */

import { answerPreview } from "../../tools.js";
import { inputFor } from "../judging.js";

const BOARD = { k: 3, row: 2, col: 7 };

/** @param {Format} format @param {(lines: string[]) => string[]} spoil */
function example(format, spoil) {
  const { lines } = answerPreview({ ...BOARD, order: "rows" }, format);
  return {
    output: `${spoil(lines).join("\n")}\n`,
    given: { input: inputFor(BOARD), format, base: /** @type {const} */ ("one") },
  };
}

export const EXAMPLES = {
  list: () =>
    example("p1228", (lines) => lines.map((line) => line.replace(/[23]$/, (n) => String(5 - Number(n))))),
  grid: () =>
    example("b2163", (lines) =>
      lines.map((line) => line.replace(/\d+/g, (n) => String(Math.max(0, Number(n) - 1)))),
    ),
  right: () => example("p1911", (lines) => lines),
};
