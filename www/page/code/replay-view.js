// Around the replay's board: what is happening, the timeline, the call stack, and the run's input and output.

/** @import { StackRow, Wording, WrongMoment } from "#tools" */
/** @import Code from "./code.js" */
/** @import { Opened, Refusal } from "./trial.js" */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";

import { zoomButtons } from "../../board/zoom.js";
import { WORDS } from "../../i18n/index.js";
import { iconButton } from "../../ui/widgets.js";
import { handOver, say, wordingOf } from "../judging.js";
import { timelineView } from "../timeline.js";
import { diagnostics, lineLink, mishapView } from "./verdict.js";

const SHOWN_OUTPUT_BYTES = 4000;
/** A smaller board needs no zoom buttons. */
const ZOOMED_SIDE = 32;

/** The checker's cause if it found one, or else its first fault, or its summary.
 * @param {Wording} wording @param {boolean} inAll for the summary in place of a fault @param {Code["t"]} t */
function foremost({ causes: [cause], faults: [fault], summary }, inAll, t) {
  if (cause) return cause.join(t.fullStop + t.space);
  return fault && !inAll ? fault : summary.join(t.space);
}

/** @param {Code} code @param {Opened} opened @param {WrongMoment} moment */
function wrongMoment(code, { outcome, index, refusal, replay }, { misstep, due, lastTest }) {
  const { t, playback, trial, desk } = code;
  const [call, caller] = playback.now.stack;
  // Where the writes were not seen, a tile that the output lacks may have been laid with the defect's label.
  const isUnseen = replay.following() === "labels" && misstep.kind === "tile-left";
  // With rows that are one list, the board shows what was written, which is not what the array holds.
  const isAliased = outcome.trace?.sharedRows;
  const sentences = [
    isAliased && t.sharedRows,
    isUnseen ? t.tileUnseen : !(isAliased && misstep.kind === "printed") && say(t.missteps, misstep),
    due && t.outlined,
    due &&
      lastTest &&
      lastTest.line !== call?.line &&
      t.lastTest(lastTest.line, t.outcomes[Number(lastTest.outcome)]),
  ];
  const origin =
    due && caller?.arguments.length > 0 && call.arguments.length > 0
      ? html`${t.space}${t.checkCaller}<button class="link" @click=${() => desk.editor.goTo(caller.line)}>${t.line(caller.line)}</button>${t.fullStop}`
      : nothing;
  // The board cannot show what is wrong with the printing, so the checker says it.
  const wording =
    refusal &&
    (isUnseen || ["printed", "unread"].includes(misstep.kind)) &&
    wordingOf(refusal.result, code.app.lang);
  const reasons = wording ? html`<p>${t.inOutput}${foremost(wording, isUnseen, t)}</p>` : nothing;
  // The verdict has told how the smallest failing run ended.
  const ending = index === trial?.summary?.failure ? nothing : mishapView(code, outcome.mishap);
  return html`<p><strong>${t.firstWrong}</strong>${t.space}${lineLink(code, call?.line)}${sentences.filter(Boolean).join(t.space)}${origin}</p>${reasons}${ending}`;
}

/** @param {Code} code @param {Opened} opened */
function otherStep(code, { replay, outcome }) {
  const { t, playback } = code;
  const { moment, now, timeline } = playback;
  const [call] = now.stack;
  const isOver = timeline.step === timeline.last;
  let doing = call ? t.inside(call.function) : isOver ? t.ended : t.notStarted;
  if (now.cells.length > 0)
    doing = t.lays[replay.following() === "array" ? "writes" : "tile"](now.label, now.cells);
  const back = moment
    ? html`<button class="link" @click=${() => timeline.seek(moment.step)}>${t.backToWrong}</button>`
    : nothing;
  if (isOver && outcome.mishap) return html`${mishapView(code, outcome.mishap)}${back}`;
  return html`<p>${lineLink(code, call?.line)}${doing} ${back}</p>`;
}

/** @param {Code} code @param {Opened} opened */
function narration(code, opened) {
  const { moment, isAtMoment, now, timeline } = code.playback;
  // A long run that stopped before it printed has no moments to show, only its ending.
  if (timeline.last === 0 && opened.outcome.mishap)
    return html`<div class="narration wrong">${mishapView(code, opened.outcome.mishap)}</div>`;
  const text = code.trial?.program.source.split("\n")[now.stack[0]?.line - 1];
  return html`<div class="narration ${isAtMoment ? "wrong" : ""}" aria-live=${timeline.playing ? "off" : "polite"}>
    ${moment && isAtMoment ? wrongMoment(code, opened, moment) : otherStep(code, opened)}
    ${text ? html`<code>${text.trim()}</code>` : nothing}
  </div>`;
}

/** @param {Code} code */
export function replayView(code) {
  const { t, app, playback } = code;
  const { opened, surface, camera, side, timeline, moment } = playback;
  const words = WORDS[app.lang];
  surface.canvas.ariaLabel = opened ? t.boardAlt(opened.board) : "";
  // The canvas stays in place, as its surface is watching it.
  const board = html`<div class="board" ?hidden=${!opened}>${surface.parts}</div>`;
  const more = html`${iconButton("previous-tile", t.previousTile, () => playback.toLaying(false), { spent: timeline.step === 0 })}
    ${iconButton("next-tile", t.nextTile, () => playback.toLaying(true), { spent: timeline.step === timeline.last })}
    ${side >= ZOOMED_SIDE ? zoomButtons(words, camera, side, (key) => playback.steer(key)) : nothing}`;
  return html`${board}${
    opened
      ? html`${timelineView(timeline, words, { wrongAt: moment?.step, more })}
        ${narration(code, opened)}`
      : nothing
  }`;
}

/** @param {Code} code @param {StackRow} row */
function stackRow({ t, desk }, { function: name, line, arguments: values, skipped }) {
  const argument = (/** @type {[string, number]} */ [parameter, value], /** @type {number} */ at) =>
    html`${at > 0 ? ", " : ""}<span><span class="muted">${parameter ? `${parameter}=` : ""}</span>${value}</span>`;
  return html`<li><button @click=${() => desk.editor.goTo(line)}>
      <code>${name === "<module>" ? t.topLevel : html`<b>${name}</b>(${values.map(argument)})`}</code> <span>${t.line(line)}</span>
    </button></li>${skipped > 0 ? html`<li class="muted skipped">${t.skipped(skipped)}</li>` : nothing}`;
}

/** @param {Code} code */
export function callStack(code) {
  const { t, playback } = code;
  const { opened, now, moment, isAtMoment } = playback;
  if (!opened) return nothing;
  const following = opened.replay.following();
  const isTraced = opened.outcome.trace && (opened.outcome.trace.whole || opened.outcome.mishap);
  /** @type {(keyof typeof t.lineRoles | false)[]} */
  const roles =
    isAtMoment && moment
      ? [
          now.stack.length > 1 && "caller",
          moment.tests.length > 0 && "test",
          moment.sources.length > 0 && "source",
        ]
      : [];
  let note =
    following === "labels" && opened.replay.nextLaying(0, true) < opened.replay.lastStep() ? t.byLabel : "";
  if (!isTraced) note = t.untraced;
  return html`<section class="calls">
    <header><h3 id="call-stack">${t.callStack}</h3>
      <ul class="muted" aria-label=${t.lineRolesLabel}>${roles.map((role) => (role ? html`<li><i class="line-${role}"></i>${t.lineRoles[role]}</li>` : nothing))}</ul>
    </header>
    <ol aria-labelledby="call-stack">${now.stack.map((row) => stackRow(code, row))}</ol>
    ${note || now.stack.length === 0 ? html`<p class="muted">${note || t.noCalls}</p>` : nothing}
  </section>`;
}

/** The checker shows a Blob as too large to edit. @param {Code} code @param {Refusal} refusal */
async function report({ app }, { output, given }) {
  handOver(app, output.size <= SHOWN_OUTPUT_BYTES ? await output.text() : output, given);
}

/** @param {Code} code */
export function runDetails(code) {
  const { t, trial, playback } = code;
  const { opened } = playback;
  const warnings = trial?.warnings.length
    ? html`<details><summary>${t.warnings(trial.warnings.length)}</summary>${diagnostics(code, trial.warnings)}</details>`
    : nothing;
  if (!opened) return html`<div class="details">${warnings}</div>`;
  const { refusal } = opened;
  const { stdout, stderr } = opened.outcome;
  const output = () =>
    new TextDecoder().decode(stdout.subarray(0, SHOWN_OUTPUT_BYTES)) +
    (stdout.length > SHOWN_OUTPUT_BYTES ? "…" : "");
  const stream = (/** @type {string} */ name, /** @type {unknown} */ text) =>
    html`<div><h3>${name}</h3><pre tabindex="0" role="group" aria-label=${name}>${text}</pre></div>`;
  return html`<div class="details">
    <details><summary>${t.streams(opened.board)}</summary>
      <div class="streams">${stream(t.input, opened.input)}${stream(t.output, guard([opened], output))}${stderr ? stream(t.errorOutput, stderr) : nothing}</div>
    </details>${warnings}
    ${refusal ? html`<button class="link" @click=${() => report(code, refusal)}>${t.toChecker}</button>` : nothing}
  </div>`;
}
