// The checker's findings in English. The engine words them, for the command line too.

/** @import { CheckLimits, CheckResult, InputReading, Wording } from "#tools" */

export default {
  /** A cell's row and column stay on one line. @type {(result: CheckResult, limits: CheckLimits) => Wording} */
  wording: ({ english }) =>
    JSON.parse(JSON.stringify(english), (_, part) =>
      typeof part === "string" ? part.replace(/(\(\d+,) /g, "$1\u00a0") : part,
    ),
  /** @type {(reading: InputReading) => string} */
  inputError: ({ english }) => english ?? "",
};
