// The solver's verdict in words, and what the student can do about it.

/** @import { App } from "../app.js" */
/** @import { Game } from "./game.js" */
/** @import { Words } from "./tray.js" */

import { html, nothing } from "lit-html";
import { puzzleLadder } from "../../tools.js";
import { icon } from "../../ui/widgets.js";
import { describeFailure } from "../worker/background.js";
import { climb, rungOf } from "./boards.js";
import { faultOf } from "./tray.js";

/** A headline, and sentences to go under it. @param {Game} game @param {Words} t */
function say({ verdict, progress, fixed, withholdsVerdict }, t) {
  if (withholdsVerdict) return [t.progress(progress), t.how.any];
  if (!verdict) return [t.counting, t.progress(progress)];
  if (verdict.kind === "open") return [t.ways(verdict.ways), t.progress(progress)];
  if (verdict.kind === "solved") return [t.solved, t.outcome(progress)];
  const hopeless = fixed ? t.neverHad : t.hopeless;
  const blame = verdict.lastGood === undefined ? hopeless : t.blame(verdict.lastGood + 1);
  return [t.noTiling, t.reason(verdict.reason, progress.free), blame];
}

/** Lets a count that is wider than its column break between groups of digits. @param {string} text */
export const breakable = (text) => text.split(/(?<=,)/).map((part) => html`${part}<wbr>`);

/** @param {Game} game @param {Words} t */
export function verdictView(game, t) {
  const { verdict } = game;
  const [headline, ...details] = say(game, t);
  // A bare board has no caption to say it in.
  const fault = game.fixed && faultOf(game, t);
  return html`<div class="verdict" role="status" aria-busy=${!verdict} data-verdict=${(!game.withholdsVerdict && verdict?.kind) || nothing}>
    <h2 class=${headline.length > 30 ? "long" : ""}>${breakable(headline)}</h2>
    <p class=${fault ? "fault" : ""}>${fault || details.join(t.space)}</p>
  </div>`;
}

/** The first button takes each step in turn, so that the keyboard's focus survives them. On a solved board
 * it stays a spent Hint, as a finger may still be tapping it. @param {Game} game @param {Words} t */
function firstAction(game, t) {
  const { verdict } = game;
  const lastGood = verdict?.kind === "no-tiling" ? verdict.lastGood : undefined;
  if (verdict?.kind === "no-tiling" && lastGood === undefined) return nothing;
  const [look, label, act] =
    lastGood === undefined
      ? ["outlined", t.hint, () => game.hint()]
      : ["primary", t.retreat(lastGood), () => game.retreat()];
  return html`<button class=${look} aria-disabled=${verdict?.kind === "solved"} @click=${act}>${label}</button>`;
}

/** @param {Game} game @param {Words} t */
function secondAction(game, t) {
  const kind = game.verdict?.kind;
  if (kind === "no-tiling") return nothing;
  const ladder = puzzleLadder();
  const next = ladder[(rungOf(game.puzzle) + 1) % ladder.length];
  const act = () => {
    // This button is about to go, and would take the keyboard's focus with it.
    /** @type {HTMLElement} */ (document.querySelector(".puzzle .actions button")).focus();
    if (kind === "solved") climb(game, next);
    else game.finish();
  };
  return kind === "solved"
    ? html`<button class="primary just-appeared" @click=${act}>${t.nextBoard(next)}</button>`
    : html`<button class="outlined" @click=${act}>${t.finish}</button>`;
}

/** @param {App} app @param {Game} game @param {Words} t */
export function actionsView(app, game, t) {
  const { progress, puzzle, solver } = game;
  const lesson = () => app.watch({ k: progress.k, row: puzzle.row, col: puzzle.col, step: 0 });
  return html`<div class="row actions">
      ${firstAction(game, t)}${secondAction(game, t)}
      ${progress.k ? html`<button class="onward" @click=${lesson}>${t.recursiveWay}${icon("next")}</button>` : nothing}
    </div>
    ${solver.failure ? html`<p class="muted trouble">${describeFailure(solver.failure, app.t)}${t.space}${t.countedHere}</p>` : nothing}`;
}
