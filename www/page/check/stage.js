// Around the checker's board: its legend and caption, and the invitation that stands in for it.

/** @import { Drawn } from "#tools" */
/** @import { Checker } from "./checker.js" */

import { html, nothing } from "lit-html";
import { sameCell } from "../../board/cells.js";
import { zoomButtons } from "../../board/zoom.js";
import { WORDS } from "../../i18n/index.js";
import { cell } from "../../i18n/numbers.js";
import { checkedCell } from "../../tools.js";
import { EXAMPLES } from "./examples.js";
import { say } from "./words.js";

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
function invitation({ t, submission }) {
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
    <div role="group" aria-labelledby="examples">
      <p class="muted" id="examples">${t.invitation.examples}</p>
      ${names.map((name) => html`<button class="outlined" @click=${() => load(name)}>${t.examples[name]}</button>`)}
    </div>
  </div>`;
}

/** What is pointed at, or else how to read the picture. @param {Checker} checker @param {Drawn} drawn */
function caption({ t, figure: { cursor, painted }, spotlight }, drawn) {
  if (cursor) {
    const { label, line } = checkedCell(drawn, { row: cursor[0], col: cursor[1] });
    const isDefect = sameCell(cursor, drawn.defect);
    const facts = [
      isDefect && t.legend.defect,
      label && t.label(label),
      line ? t.line(line) : !isDefect && t.legend.uncovered,
    ];
    return [cell(cursor), ...facts].filter(Boolean).join(" · ");
  }
  const target = spotlight?.target;
  if (target && "step" in target) return t.callCaption;
  if (target && "kind" in target)
    return [target.line && t.line(target.line), say(t.faults, target)].filter(Boolean).join(" · ");
  if (painted.coarseness > 0) return t.merged(2 ** painted.coarseness);
  return painted.labelled ? t.captions[drawn.layout] : t.zoomForCaptions;
}

/** @param {Checker} checker @param {Drawn} drawn */
function legend({ t, app, figure }, { verdict, recursive, totals }) {
  /** @type {(keyof typeof t.legend | false)[]} */
  const kinds = [
    "depth",
    !recursive && "plain",
    verdict === "wrong" && "fault",
    totals.uncoveredCells > 0 && "uncovered",
  ];
  return html`<div class="key">
    <ul>${kinds.map((kind) => (kind ? html`<li><i class=${kind}></i>${t.legend[kind]}</li>` : nothing))}</ul>
    <div class="group">${zoomButtons(WORDS[app.lang], figure.camera, figure.side, (key) => figure.steer(key))}</div>
  </div>`;
}

/** @param {Checker} checker */
export function stage(checker) {
  const { t, figure, submission, result } = checker;
  const { drawn, surface } = figure;
  surface.canvas.ariaLabel = drawn ? t.boardAlt(drawn) : "";
  // The canvas stays in place, as its surface is watching it.
  const board = html`<div class="board ${result ? "" : "stale"}" ?hidden=${!drawn}>${surface.parts}</div>`;
  const instead = submission.isEmpty
    ? invitation(checker)
    : html`<p class="invitation blank muted">${result ? t.nothingToDraw : t.checking}</p>`;
  return html`${board}${
    drawn
      ? html`${legend(checker, drawn)}<p class="caption muted" aria-live=${document.activeElement === surface.canvas ? "polite" : "off"}>${caption(checker, drawn)}</p>`
      : instead
  }`;
}
