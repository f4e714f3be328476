// The verdict, what can be said of it, and the list of faults.

/** @import { Base, Cause, Cell, CheckResult, Fact, Report, Wording, WrongCall } from "#tools" */
/** @import { Checker } from "./checker.js" */

import { html, nothing } from "lit-html";
import { prefersStillness } from "../../board/motion.js";
import { icon } from "../../ui/widgets.js";
import { handedOver, inputFor, LIMITS, wordingOf } from "../judging.js";
import { PARTS } from "../parts.js";
import { describeFailure } from "../worker/background.js";
import { ICONS, quotation, shapes } from "./pieces.js";

const FIRST_FAULTS = 5;
/** The lesson follows the recursion on a board of a greater k, or its tile would be too small to see. */
const READABLE_K = 4;

/** On a phone the board may be out of sight. */
function revealBoard() {
  const behavior = prefersStillness() ? "auto" : "smooth";
  queueMicrotask(() =>
    document.querySelector(".check > .exhibit")?.scrollIntoView({ block: "nearest", behavior }),
  );
}

/** With no input given, only the user knows whether the board that was tiled is the one asked for.
 * @param {Checker} checker */
function question({ t, submission, subject: { board } }) {
  const input = board ? inputFor(board, submission.base) : "";
  const confirm = () => {
    submission.setGiven({ input });
    document.getElementById("verdict")?.focus();
  };
  const enter = () => /** @type {HTMLElement} */ (document.querySelector(".check [name=input]")).focus();
  return html`<div class="cause">
    <h3>${t.question.ask(input)}</h3>
    <p>${t.question.why}</p>
    <div class="row">
      <button class="primary" @click=${confirm}>${t.question.yes}</button>
      <button class="outlined" @click=${enter}>${t.question.no}</button>
    </div>
  </div>`;
}

/** @param {Checker["t"]} t @param {Checker["submission"]} submission @param {Base} base */
const baseButton = (t, submission, base) =>
  html`<button class="outlined small" @click=${() => submission.setGiven({ base })}>${t.bases[base]}</button>`;

/** @param {Checker} checker @param {Cause} cause @param {[string, string]} words @param {number} nth */
function causeCard({ t, submission, report }, cause, [name, advice], nth) {
  const isOffered = report?.facts.some(({ kind }) => kind === "would-fit");
  const mayRebase = cause.kind === "counted-from-zero" && !submission.given.format && !isOffered;
  /** @param {number} shape */
  const remark = (shape) => {
    const printed = (cause.kind === "shapes-mixed-up" ? cause.printed[shape - 1] : null) ?? shape;
    return printed === shape ? nothing : html`<em>${t.printedAs(printed)}</em>`;
  };
  return html`<div class="cause">
    <h3><span class="muted">${nth === 0 ? t.cause : t.otherCause}</span>${name}</h3>
    <p>${advice}</p>
    ${mayRebase ? html`<p>${baseButton(t, submission, "zero")}</p>` : nothing}
    ${cause.kind === "shapes-mixed-up" ? shapes(remark) : nothing}
  </div>`;
}

/** @param {Checker} checker @param {Fact} fact @param {string} sentence */
function factLine({ t, submission }, fact, sentence) {
  const isOtherBase =
    fact.kind === "would-fit" && !fact.columnFirst && !fact.fromBottom && !submission.given.format;
  return html`<p>${sentence} ${isOtherBase ? baseButton(t, submission, fact.base) : nothing}</p>`;
}

/** @param {Checker} checker @param {Report} report @param {Wording} words */
function summary(checker, report, words) {
  const { t, app } = checker;
  const isRight = report.faults.length === 0;
  const isAssumed = isRight && !report.defectGiven;
  const [look, sign] = isAssumed
    ? ["assumed", ICONS.question]
    : isRight
      ? ["right", "done"]
      : ["wrong", "wrong"];
  return html`<h2 class=${look}>${icon(/** @type {never} */ (sign))}${words.headline}</h2>
    ${isAssumed ? question(checker) : nothing}
    <p>${words.summary.join(t.space)}</p>
    ${
      isRight && PARTS.program
        ? html`<p><button class="outlined small" @click=${() => app.switchTo(PARTS.program, "program")}>${t.testProgram}</button></p>`
        : nothing
    }
    ${report.defectGiven || isRight ? nothing : html`<p class="muted">${report.defect ? t.boardFound : t.defectUnknown}</p>`}
    ${report.causes.map((cause, nth) => causeCard(checker, cause, words.causes[nth], nth))}
    ${words.call && report.causes.length === 0 && !report.hole ? html`<p class="cause">${words.call}</p>` : nothing}
    ${report.facts.map((fact, nth) => factLine(checker, fact, words.facts[nth]))}
    ${words.notes.map((note) => html`<p class="note">${note}</p>`)}`;
}

/** @param {Checker} checker @param {Report} report */
function actions(checker, { k, defect, firstWrongCall: call }) {
  const { t, app, board } = checker;
  const show = () => {
    checker.showFirstWrong();
    revealBoard();
  };
  /** @param {WrongCall} call @param {Cell} defect */
  const watch = ({ order, step }, [row, col]) =>
    app.watch({ k, row, col, order, step, follow: k > READABLE_K });
  const outline = board.drawn?.outline;
  if (typeof outline?.stop !== "number") return nothing;
  return html`<div class="row call">
    <button class="primary" @click=${show}>${outline.wrong ? t.showFirstWrong : t.showMissing}</button>
    ${call && defect ? html`<button class="outlined" @click=${() => watch(call, defect)}>${t.watchCall}${icon("next")}</button>` : nothing}
  </div>`;
}

/** @param {Checker} checker @param {CheckResult} result @param {Wording} words */
function refusal(checker, result, words) {
  const { t, app, litLine, submission } = checker;
  const { output, given } = submission;
  const isProgram = result.verdict.verdict === "unreadable" && result.verdict.reason.kind === "source-code";
  const run = (/** @type {string} */ text) => {
    handedOver.program = { text, format: given.format };
    app.switchTo("code");
  };
  return html`<div class="alert" role="alert">
    <p><b>${words.headline}</b></p>
    <p>${words.summary}</p>
    ${litLine ? html`<button class="finding" title=${t.showLine} @click=${() => checker.revealLine()}>${quotation(result.excerpts, [litLine])}</button>` : nothing}
    ${isProgram && typeof output === "string" ? html`<p><button class="primary" @click=${() => run(output)}>${t.runProgram}</button></p>` : nothing}
  </div>`;
}

/** @param {Checker} checker */
function failure(checker) {
  const { t, app } = checker;
  return html`<div class="alert" role="alert">
    <p><b>${t.failed.check}</b></p>
    <p>${describeFailure(checker.failure, app.t)}</p>
    <p><button class="outlined small" @click=${() => checker.retry()}>${app.t.retry}</button></p>
  </div>`;
}

/** @param {Checker} checker */
export function verdict(checker) {
  const { t, app, result, report, submission } = checker;
  const words = result && wordingOf(result, app.lang);
  const state = submission.isEmpty
    ? "empty"
    : checker.failure
      ? "failed"
      : (result?.verdict.verdict ?? "checking");
  const waiting = state === "empty" ? t.promise(LIMITS.k) : state === "checking" ? t.checking : "";
  return html`<div class="verdict" id="verdict" role="status" tabindex="-1" data-verdict=${state} aria-busy=${state === "checking"}>${
    report && words
      ? summary(checker, report, words)
      : waiting
        ? html`<p class="muted">${waiting}</p>`
        : nothing
  }</div>
    ${report ? actions(checker, report) : result && words ? refusal(checker, result, words) : nothing}
    ${checker.failure ? failure(checker) : nothing}`;
}

/** @param {Checker} checker */
export function faultList(checker) {
  const { t, result, report, spotlight, showsAllFaults, app } = checker;
  if (!result || !report || report.faults.length === 0) return nothing;
  const { faults } = report;
  const sentences = wordingOf(result, app.lang).faults;
  const foldable = faults.length > FIRST_FAULTS + 1;
  const fold = () => {
    checker.showsAllFaults = !showsAllFaults;
    app.update();
  };
  /** @param {number} index */
  const toggle = (index) => {
    checker.pointAt(spotlight?.fault === index ? undefined : index);
    if (checker.spotlight?.cells[0]) revealBoard();
  };
  const items = faults.slice(0, foldable && !showsAllFaults ? FIRST_FAULTS : undefined).map(
    (
      { line },
      index,
    ) => html`<li><button class="finding" aria-pressed=${spotlight?.fault === index} @click=${() => toggle(index)}>
      <span class="where muted">${line ? t.line(line) : nothing}</span>
      <span>${sentences[index]}</span>
      ${spotlight?.fault === index ? quotation(result.excerpts, spotlight.lines) : nothing}
    </button></li>`,
  );
  return html`<section class="faults" aria-labelledby="faults-name">
    <div class="heading"><h3 id="faults-name">${t.faultsTitle}</h3><span class="muted">${t.faultsHint}</span></div>
    <ol>${items}</ol>
    ${foldable ? html`<button class="outlined" aria-expanded=${showsAllFaults} @click=${fold}>${showsAllFaults ? t.fewerFaults : t.moreFaults(faults.length - FIRST_FAULTS)}</button>` : nothing}
    ${foldable && showsAllFaults ? html`<p class="muted">${t.faultsCapped(LIMITS.faultsOfAKind)}</p>` : nothing}
  </section>`;
}
