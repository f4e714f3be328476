// The way from a program's text to the replay of one run, whatever the machine stands in.

/** @import { Board, Convention, Format, Probed, RecordedRun } from "#tools" */
/** @import { Native } from "./sandbox/native.js" */
/** @import { Python } from "./sandbox/python.js" */
/** @import { Diagnostic, Outcome, Task } from "./sandbox/recorder.js" */

/** @typedef {"cpp" | "c" | "python"} Language */
/** @typedef {{ source: string, language: Language }} Program */
/** @typedef {Pick<Native, "translate" | "install"> & Pick<Python, "load" | "run">} Calls */
/** @typedef {<Name extends keyof Calls>(name: Name, ...args: Parameters<Calls[Name]>) => Promise<Awaited<ReturnType<Calls[Name]>>>} Machine */

/** A larger board's run has more steps than a trace holds. */
const MAX_TRACED_K = 7;
/** Probes slow Python down. */
const TRACING_SLOWDOWN = 3;

/** @param {Language} language */
export const runtimeOf = (language) => (language === "python" ? "python" : "clang");

/**
 * Makes the program the one that the machine runs, unless there are errors.
 * @param {Machine} machine @param {Program} program @param {(ir: string) => Probed | Promise<Probed>} addProbes
 * @returns {Promise<{ errors: Diagnostic[], warnings: Diagnostic[] }>}
 */
export async function build(machine, { source, language }, addProbes) {
  if (language === "python") return { ...(await machine("load", source)), warnings: [] };
  const { ir, errors, warnings } = await machine("translate", source, language);
  if (!ir) return { errors, warnings };
  const probed = await addProbes(ir);
  // The linker lets this pass, and the program would stop without a word.
  if (!probed.functions.some(({ name }) => name === "main"))
    return { errors: [{ text: "undefined symbol: main" }], warnings };
  return { ...(await machine("install", probed.ir, probed.functions)), warnings };
}

/** The task that runs a job again, for its replay. @param {Omit<Task, "traced">} job @param {Board} board @returns {Task} */
export const tracing = ({ input, millis, bytes }, { k }, timedOut = false) => ({
  input,
  bytes,
  millis: timedOut ? millis / TRACING_SLOWDOWN : millis * TRACING_SLOWDOWN,
  traced: k <= MAX_TRACED_K,
});

/**
 * What a replay is made from.
 * @param {Outcome} outcome @param {{ board: Board, source: string, format?: Format, convention: Convention }} run
 * @returns {[RecordedRun, Uint8Array, Float64Array]}
 */
export function recording({ stdout, trace, mishap }, { board, source, format, convention }) {
  // The start of an endless run is worth seeing; half of a finished one would mislead.
  const { events, functions } =
    trace && (trace.whole || mishap) ? trace : { events: new Float64Array(), functions: [] };
  const ending = { finished: !mishap, overflowed: mishap?.kind === "recursion" };
  const base = convention.outputBase === 0 ? "zero" : "one";
  return [{ board, source, format, base, functions, ...ending }, stdout, events];
}
