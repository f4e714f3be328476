// The verdict, its likely cause, and the list of faults.

/** @import { Cell, Drawn, Fault, WrongCall } from "#tools" */
/** @import { Checker } from "./checker.js" */
/** @import { Target } from "./spotlight.js" */

import { html, nothing } from "lit-html";
import { prefersStillness } from "../../board/motion.js";
import { WORDS } from "../../i18n/index.js";
import { cell } from "../../i18n/numbers.js";
import { checkLimits } from "../../tools.js";
import { icon } from "../../ui/widgets.js";
import { quotation, shapes } from "./pieces.js";
import { say } from "./words.js";

const FIRST_FAULTS = 5;
const CELLS_SHOWN = 3;

/** Points at a finding, or stops. On a phone the board may be out of sight, and is brought back.
 * @param {Checker} checker @param {Target} target */
function toggle(checker, target) {
  checker.point(checker.spotlight?.target === target ? undefined : target);
  if (!checker.spotlight?.cells[0]) return;
  const behavior = prefersStillness() ? "auto" : "smooth";
  queueMicrotask(() =>
    document.querySelector(".check > .exhibit")?.scrollIntoView({ block: "nearest", behavior }),
  );
}

/** @param {Checker} checker @param {Drawn} report */
function summary({ t, app }, report) {
  const isRight = report.verdict === "right";
  const assumed = isRight && !report.defectGiven && report.defect;
  const order = report.order && WORDS[app.lang].orders[report.order];
  const kind = !report.recursive
    ? isRight && t.tiling.other
    : report.rowByRow && report.k > 1
      ? t.tiling.rowByRow
      : t.tiling.recursive(order);
  return html`<h2 class=${report.verdict}>${icon(isRight ? "done" : "wrong")}${assumed ? t.rightIf(assumed) : t.verdicts[report.verdict]}</h2>
    ${assumed ? html`<p><b>${t.askForInput}</b></p>` : nothing}
    <p>${t.sentences([t.subject(report), kind, t.totals(report.totals)].filter((text) => !!text).map(String))}</p>
    ${report.defectGiven || assumed ? nothing : html`<p class="muted">${report.defect ? t.boardFound : t.defectUnknown}</p>`}
    ${report.notes.map((note) => html`<p class="note">${say(t.notes, note)}</p>`)}
    ${report.causes.map((cause, i) => {
      const [title, advice] = say(t.causes, cause);
      const printed = (/** @type {number} */ shape) =>
        ("printed" in cause ? cause.printed[shape - 1] : null) ?? shape;
      return html`<div class="cause">
        <h3><span class="muted">${i === 0 ? t.likelyCause : t.otherCause}</span>${title}</h3>
        <p>${advice}</p>
        ${"printed" in cause ? shapes((shape) => (printed(shape) === shape ? nothing : html`<em>${t.printedAs(printed(shape))}</em>`)) : nothing}
      </div>`;
    })}`;
}

/** @param {Checker} checker @param {Drawn} report @param {WrongCall} call */
function wrongCall(checker, report, call) {
  const { t, app, spotlight } = checker;
  const [row, col] = /** @type {Cell} */ (report.defect);
  const watch = () =>
    app.watch({ k: report.k, row, col, order: call.order, step: call.step, follow: report.k > 4 });
  return html`<div class="call">
    <p>${t.wrongCall(call)}</p>
    <div class="row">
      <button class="primary" @click=${watch}>${t.watchCall}${icon("next")}</button>
      <button class="outlined" aria-pressed=${spotlight?.target === call} @click=${() => toggle(checker, call)}>${t.showCall}</button>
    </div>
  </div>`;
}

/** @param {Checker} checker */
function refusal(checker) {
  const { t, result } = checker;
  if (!result || "faults" in result) return nothing;
  if (result.verdict === "failed") return html`<div class="alert" role="alert">${t.failed.check}</div>`;
  const { reason } = result;
  return html`<div class="alert" role="alert">
    <p><b>${t.verdicts.unreadable}</b></p>
    <p>${say(t.reasons, { ...reason, limits: checkLimits() })}</p>
    ${"line" in reason ? html`<button class="finding" title=${t.showLine} @click=${() => checker.point(reason)}>${quotation(result, [reason.line])}</button>` : nothing}
  </div>`;
}

/** @param {Checker} checker */
export function verdict(checker) {
  const { t, result, report, submission } = checker;
  const state = submission.isEmpty ? "empty" : (result?.verdict ?? "checking");
  const waiting = { empty: t.promise(checkLimits().k), checking: t.checking }[/** @type {string} */ (state)];
  return html`<div class="verdict" id="verdict" role="status" tabindex="-1" data-verdict=${state} aria-busy=${state === "checking"}>${
    report ? summary(checker, report) : waiting ? html`<p class="muted">${waiting}</p>` : nothing
  }</div>
    ${refusal(checker)}
    ${report?.firstWrongCall ? wrongCall(checker, report, report.firstWrongCall) : nothing}`;
}

/** @param {Checker} checker @param {Fault} fault */
function item(checker, fault) {
  const { t, spotlight, report } = checker;
  const chosen = spotlight?.target === fault;
  const places =
    fault.cells.slice(0, CELLS_SHOWN).map(cell).join(" ") + (fault.cells.length > CELLS_SHOWN ? " …" : "");
  return html`<li><button class="finding" aria-pressed=${chosen} @click=${() => toggle(checker, fault)}>
    <span class="where muted">${fault.line ? t.line(fault.line) : nothing}</span>
    <span>${say(t.faults, fault)} <span class="muted">${places}</span></span>
    ${chosen ? quotation(report, spotlight.lines) : nothing}
  </button></li>`;
}

/** @param {Checker} checker */
export function faultList(checker) {
  const { t, report, showsAllFaults, app } = checker;
  if (!report || report.faults.length === 0) return nothing;
  const { faults } = report;
  const foldable = faults.length > FIRST_FAULTS + 1;
  const fold = () => {
    checker.showsAllFaults = !showsAllFaults;
    app.update();
  };
  return html`<section class="faults" aria-labelledby="faults-name">
    <div class="heading"><h3 id="faults-name">${t.faultsTitle}</h3><span class="muted">${t.faultsHint}</span></div>
    <ol>${faults.slice(0, foldable && !showsAllFaults ? FIRST_FAULTS : undefined).map((fault) => item(checker, fault))}</ol>
    ${foldable ? html`<button class="outlined" aria-expanded=${showsAllFaults} @click=${fold}>${showsAllFaults ? t.fewerFaults : t.moreFaults(faults.length - FIRST_FAULTS)}</button>` : nothing}
    ${foldable && showsAllFaults ? html`<p class="muted">${t.faultsCapped(checkLimits().faultsOfAKind)}</p>` : nothing}
  </section>`;
}
