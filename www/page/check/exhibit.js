// Around the checker's board: its timeline, legend and caption, and the invitation that stands in for it.

/** @import { CheckResult, Drawn, Report } from "#tools" */
/** @import { Checker } from "./checker.js" */

import { html, nothing } from "lit-html";
import { sameCell } from "../../board/cells.js";
import { zoomButtons } from "../../board/zoom.js";
import { WORDS } from "../../i18n/index.js";
import { cell } from "../../i18n/numbers.js";
import { checkedCell, checkedTile } from "../../tools.js";
import { shiftOf, wordingOf } from "../judging.js";
import { timelineView } from "../timeline.js";
import { EXAMPLES } from "./examples.js";

/** A 4×4 board with a faulty tile. */
const EMBLEM = html`<svg class="emblem" viewBox="-1 -1 42 42" aria-hidden="true">
  <path class="empty" d="M0 0h40v40H0z"></path>
  <path class="inner" d="M0 0h20v10H10v10H0zM0 20h10v10h10v10H0zM20 0h20v10H30v10H20z"></path>
  <path class="outer" d="M10 10h10v10h10v10H10z"></path>
  <path class="defect" d="M30 10h10v10H30z"></path>
  <path class="fault" d="M30 20h10v20H30z"></path>
  <path class="cross" d="M33 23l4 4m0-4l-4 4M33 33l4 4m0-4l-4 4"></path>
</svg>`;

/** @param {Checker} checker */
function invitation({ t, app, submission }) {
  const names = /** @type {(keyof typeof EXAMPLES)[]} */ (Object.keys(EXAMPLES));
  const load = (/** @type {keyof typeof EXAMPLES} */ name) => {
    const { output, given } = EXAMPLES[name]();
    submission.replace(output, given);
    // The button is about to go, and the verdict is the thing to read next.
    document.getElementById("verdict")?.focus();
  };
  return html`<div class="invitation">
    ${EMBLEM}
    <h2>${t.invitation.title}</h2>
    <p>${t.invitation.text}</p>
    <button class="outlined" @click=${() => app.switchTo("code")}>${t.invitation.program}</button>
    <div role="group" aria-labelledby="examples">
      <p class="muted" id="examples">${t.invitation.examples}</p>
      ${names.map((name) => html`<button class="outlined" @click=${() => load(name)}>${t.examples[name]}</button>`)}
    </div>
  </div>`;
}

/** What is pointed at, or the tile last laid, or else how to read the picture.
 * @param {Checker} checker @param {CheckResult} result @param {Drawn} drawn */
function caption({ t, app, board: { cursor, painted, isWhole }, spotlight }, result, drawn) {
  const { defect, layout, stop, wrong, due } = drawn.outline;
  const joined = (/** @type {unknown[]} */ ...parts) => parts.filter(Boolean).join(" · ");
  if (cursor) {
    const { label, line } = checkedCell(drawn, cursor);
    const isDefect = sameCell(cursor, defect);
    const shift = shiftOf(result.base);
    const place = cell([cursor[0] - shift, cursor[1] - shift]);
    return joined(
      place,
      isDefect && t.legend.defect,
      label?.trim() && t.label(label),
      line ? t.line(line) : !isDefect && t.legend.uncovered,
    );
  }
  if (spotlight?.fault !== undefined)
    return joined(
      spotlight.lines[0] && t.line(spotlight.lines[0]),
      wordingOf(result, app.lang).faults[spotlight.fault],
    );
  const { label, line } = checkedTile(drawn);
  const tile = label ? t.label(label) : line && t.line(line);
  if (drawn.step === stop && wrong) return joined(t.firstWrong, tile, due && t.dueOutlined);
  if (drawn.step === stop && due) return t.missingOutlined;
  if (!isWhole) return joined(t.ownOrder[layout], tile);
  if (painted.coarseness > 0) return t.merged(2 ** painted.coarseness);
  return painted.labelled ? t.captions[layout] : t.zoomForCaptions;
}

/** @param {Checker} checker @param {Report} report */
function legend({ t, app, board }, { tilingRight, recursive, totals, facts }) {
  const isInPlace = facts.some(({ kind }) => kind === "tiles-in-place" || kind === "only-missing");
  /** @type {(keyof typeof t.legend | false)[]} */
  const kinds = [
    "depth",
    !recursive && !isInPlace && "plain",
    !tilingRight && !isInPlace && "fault",
    totals.uncoveredCells > 0 && "uncovered",
  ];
  return html`<div class="key">
    <ul>${kinds.map((kind) => (kind ? html`<li><i class=${kind}></i>${t.legend[kind]}</li>` : nothing))}</ul>
    <div class="group">${zoomButtons(WORDS[app.lang], board.camera, board.side, (key) => board.steer(key))}</div>
  </div>`;
}

/** @param {Checker} checker */
export function exhibit(checker) {
  const { t, app, board, submission } = checker;
  const { drawn, result, surface, timeline } = board;
  const report = result?.verdict.verdict === "unreadable" ? undefined : result?.verdict;
  const isDone = checker.result || checker.failure;
  surface.canvas.ariaLabel = report ? t.boardAlt(report) : "";
  // The canvas stays in place, as its surface is watching it.
  const canvas = html`<div class="board ${isDone ? "" : "stale"}" ?hidden=${!drawn}>${surface.parts}</div>`;
  const blank = html`<p class="invitation blank muted">${isDone ? t.nothingToDraw : t.checking}</p>`;
  const isAnnounced = document.activeElement === surface.canvas;
  return html`${canvas}${
    drawn && result && report
      ? html`${timelineView(timeline, WORDS[app.lang], { wrongAt: drawn.outline.stop ?? undefined })}
        ${legend(checker, report)}
        <p class="caption muted" aria-live=${isAnnounced ? "polite" : "off"}>${caption(checker, result, drawn)}</p>`
      : submission.isEmpty
        ? invitation(checker)
        : blank
  }`;
}
