// The worker's side of testing a student's program: judging a large board's output takes longer than a frame.

/** @import { Ending, TestOptions } from "#tools" */
/** @import { Outcome } from "../code/sandbox/recorder.js" */

import { TestSession } from "#tools";

/** @type {TestSession | undefined} */
let session;

/** @type {Record<string, Ending | undefined>} */
const OVERRUNS = { time: "timeout", output: "flood" };

/** @param {TestOptions} options */
export function startTest(options) {
  const started = new TestSession(options);
  session?.free();
  session = started;
  return { boards: session.boards(), job: session.next(), summary: session.summary() };
}

/** @param {number} id @param {Outcome} outcome */
export function recordTest(id, outcome) {
  if (!session) throw new Error("No test has been started.");
  const { stdout, stderr, mishap } = outcome;
  session.record(id, {
    ending: mishap ? (OVERRUNS[mishap.kind] ?? "crash") : "finished",
    stdout: new TextDecoder().decode(stdout),
    // An exception's name tells a misread input from a real crash.
    stderr: stderr + (mishap && "text" in mishap ? mishap.text : ""),
    detail: "",
  });
  return { job: session.next(), summary: session.summary() };
}
