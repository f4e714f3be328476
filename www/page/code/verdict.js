// What came of a Run, in words.

/** @import Code from "./code.js" */
/** @import { Diagnostic, Outcome } from "./sandbox/recorder.js" */
/** @import { Trial } from "./trial.js" */

import { html, nothing } from "lit-html";
import { icon } from "../../ui/widgets.js";
import { inputFor, say } from "../judging.js";
import { describeFailure } from "../worker/background.js";
import { SandboxLost } from "./frame.js";
import { runtimeOf } from "./program.js";
import { RuntimeFailure } from "./runtimes.js";
import { FULL_K } from "./trial.js";

const megabytes = (/** @type {number} */ bytes) => Math.round(bytes / 1e6);

/** @param {string} text @param {"done" | "wrong"} [sign] */
const heading = (text, sign) => html`<h2 class=${sign ?? nothing}>${sign ? icon(sign) : nothing}${text}</h2>`;

/** A button that takes the cursor to a line. @param {Code} code @param {number | undefined} line @param {number} [column] */
export const lineLink = ({ t, desk }, line, column) =>
  line
    ? html`<button class="link" @click=${() => desk.editor.goTo(line, column)}>${t.atLine(line)}</button>${t.colon}`
    : nothing;

/** @param {Code} code @param {Outcome["mishap"]} mishap */
export const mishapView = (code, mishap) =>
  mishap ? html`<p class="mishap">${lineLink(code, mishap.line)}${say(code.t.mishaps, mishap)}</p>` : nothing;

/** @param {Code} code @param {Diagnostic[]} list */
export const diagnostics = (code, list) =>
  html`<ul class="diagnostics">${list.map(({ line, column, text }) => html`<li>${lineLink(code, line, column)}<samp>${text}</samp></li>`)}</ul>`;

/** @param {Code} code */
const missing = ({ t, app }) => html`${heading(t.missing.title)}<p>${t.missing.text}</p>
  <button class="outlined" @click=${() => app.switchTo("check", "checker")}>${t.missing.offer}</button>`;

/** @param {Code} code @param {unknown} failure */
function failed(code, failure) {
  const { t, app } = code;
  if (failure instanceof RuntimeFailure && failure.kind === "missing") return missing(code);
  let text = describeFailure(failure, app.t);
  if (failure instanceof RuntimeFailure) text = t.downloadFailed;
  if (failure instanceof SandboxLost) text = t.runtimeFailed(failure.said);
  if (failure instanceof RangeError && !code.trial?.summary) text = t.badTemplate;
  return html`${heading(t.couldNotRun, "wrong")}<p>${text}</p>`;
}

/** @param {Code} code @param {Trial} trial */
function tested(code, { summary, boards, phase, isRunning, mishap, opened }) {
  const { t } = code;
  if (summary?.failure !== undefined) {
    const kind = summary.verdict === "right" ? "wrong" : summary.verdict;
    const own = opened?.index === summary.failure ? opened.outcome.mishap : mishap;
    return html`${heading(t.failsOn[own?.kind === "output" ? "flood" : kind](inputFor(boards[summary.failure])), "wrong")}
      <p>${t.smallest(boards[summary.failure])}${t.space}${isRunning ? nothing : t.passed(summary.passed, summary.tried)}</p>${mishapView(code, own)}`;
  }
  if (mishap) return html`${heading(t.brokeOff, "wrong")}${mishapView(code, mishap)}`;
  if (phase === "stopped")
    return html`${heading(t.stopped)}${summary?.tried ? html`<p>${t.rightSoFar(summary.tried)}</p>` : nothing}`;
  if (!summary) return nothing;
  if (!isRunning)
    return html`${heading(t.right(summary.total), "done")}<p>${t.rightNote(boards[boards.length - 1].k)}</p>`;
  const small = boards.filter(({ k }) => k <= FULL_K).length;
  if (summary.passed >= small) return html`${heading(t.rightOnSmall(small))}<p>${t.tryingLarger}</p>`;
  return heading(summary.convention ? t.testing : t.seeking);
}

/** @param {Code} code */
function status(code) {
  const { t, trial, runner, desk, downloads } = code;
  if (!trial) return downloads[runtimeOf(desk.language)] === "missing" ? missing(code) : nothing;
  if (trial.phase === "failed") return failed(code, trial.failure);
  if (trial.errors.length > 0)
    return html`${heading(t.compileError[runtimeOf(trial.program.language)], "wrong")}${diagnostics(code, trial.errors)}`;
  if (trial.phase !== "building") return tested(code, trial);
  return heading(t.activities[runner.activity?.kind ?? "starting"][runtimeOf(trial.program.language)]);
}

/** @param {Code} code */
function progress({ t, trial, runner: { activity } }) {
  if (!trial?.isRunning) return nothing;
  if (activity?.kind === "downloading") {
    const { done, total } = activity;
    return html`<label class="progress muted"><progress max=${total} value=${done}></progress>${t.downloaded(megabytes(done), megabytes(total))}</label>`;
  }
  const { tried, total } = trial.summary ?? {};
  return html`<progress aria-label=${t.testing} max=${total ?? nothing} value=${tried || nothing}></progress>`;
}

/** @param {Code} code */
function invitation({ t, desk, downloads }) {
  const runtime = runtimeOf(desk.language);
  const bytes = downloads[runtime];
  if (bytes === "missing") return nothing;
  const square = (/** @type {number} */ at) =>
    html`<i class=${at % 4 < 2 && at >= 8 ? "wrong" : "right"}></i>`;
  return html`<div class="invitation">
    <div class="emblem" aria-hidden="true">${[...Array(16).keys()].map(square)}</div>
    <h2>${t.invitation.title}</h2>
    <ol>${t.invitation.steps.map((step) => html`<li>${step}</li>`)}</ol>
    <p class="muted">${t.invitation.privacy}${t.space}${bytes ? t.invitation.download[runtime](megabytes(bytes)) : nothing}</p>
  </div>`;
}

/** @param {Code} code */
export function verdict(code) {
  const { t, trial } = code;
  const convention = trial?.summary?.convention;
  const isStarter = code.desk.isStarter;
  const said =
    convention?.spelling &&
    convention.source !== "judge" &&
    !isStarter &&
    t.convention(convention, convention.spelling);
  return html`<div class="verdict">
    <div role="status">${status(code)}</div>
    ${said ? html`<p class=${convention.source === "assumed" ? "note" : "muted"}>${said}</p>` : nothing}
    ${trial?.summary && isStarter ? html`<p class="note">${t.unwritten}</p>` : nothing}
    ${code.isStale ? html`<p class="note">${t.stale}</p>` : nothing}
    ${progress(code)}
  </div>${trial ? nothing : invitation(code)}`;
}
