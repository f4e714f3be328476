// Tests a program as the page does, up to its smallest failing board.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { addProbes, initSync, RunReplay, replayOf } from "#tools";
import { root } from "../../scripts/run.js";
import { build, recording, runtimeOf, tracing } from "../../www/page/code/program.js";
import { recordTest, startTest } from "../../www/page/worker/tests.js";
import { machineOf } from "./machines.js";

initSync({ module: readFileSync(join(root, "build/tools/tromino_bg.wasm")) });

/** Gives `{ errors }`, or the summary with the outcome and the recording of the board `shown`: by default
 * the smallest that fails. */
export async function trial(program, { format, input, maxK = 3, shown } = {}) {
  const machine = machineOf(runtimeOf(program.language));
  const { errors } = await build(machine, program, addProbes);
  if (errors.length > 0) return { errors };
  let { boards, job, summary } = startTest({ format, input, maxK });
  let chosen;
  while (job && !chosen) {
    const run = job;
    ({ job, summary } = recordTest(run.id, await machine("run", run)));
    if (run.board !== undefined && run.board === (shown ?? summary.failure)) chosen = run;
  }
  if (!chosen) return { summary };
  const board = boards[chosen.board];
  const outcome = await machine("run", tracing(chosen, board, summary.marks[chosen.board] === "timeout"));
  const { convention } = summary;
  return { summary, board, outcome, recorded: recording(outcome, { ...program, board, format, convention }) };
}

/** What the page opens on: the wrong moment, and the step there. */
export function opening(recorded) {
  const replay = new RunReplay(replayOf(...recorded));
  const moment = replay.wrongMoment();
  const seen = { moment, following: replay.following(), ...replay.at(moment?.step ?? replay.lastStep()) };
  replay.free();
  return seen;
}
