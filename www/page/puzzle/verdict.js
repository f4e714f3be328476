// The solver's verdict in words, and what the student can do about it.

/** @import { App } from "../app.js" */
/** @import { Game } from "./game.js" */
/** @import { Words } from "./tray.js" */

import { html, nothing } from "lit-html";
import { puzzleLadder } from "../../tools.js";
import { icon } from "../../ui/widgets.js";
import { climb, rungOf } from "./boards.js";

/** A headline, and sentences to go under it. @param {Game} game @param {Words} t */
function say({ verdict, progress }, t) {
  if (!verdict) return [t.counting, t.progress(progress)];
  if (verdict.kind === "open") return [t.ways(verdict.ways), t.progress(progress)];
  if (verdict.kind === "solved") return [t.solved, t.outcome(progress)];
  const blame = verdict.lastGood === undefined ? t.hopeless : t.blame(verdict.lastGood + 1);
  return [t.noTiling, t.reason(verdict.reason, progress.free), blame];
}

/** Lets a count that is wider than its column break between groups of digits. @param {string} text */
const breakable = (text) => text.split(/(?<=,)/).map((part) => html`${part}<wbr>`);

/** The one thing most worth doing, if there is one. @param {Game} game @param {Words} t
 * @returns {[string, () => void] | undefined} */
function nextStep(game, t) {
  const { verdict, puzzle } = game;
  if (verdict?.kind === "no-tiling")
    return verdict.lastGood === undefined ? undefined : [t.retreat(verdict.lastGood), () => game.retreat()];
  if (verdict?.kind !== "solved") return [t.hint, () => game.hint()];
  const ladder = puzzleLadder();
  const next = ladder[(rungOf(puzzle) + 1) % ladder.length];
  return [t.nextBoard(next), () => climb(game, next)];
}

/** @param {App} app @param {Game} game @param {Words} t */
export function verdictView(app, game, t) {
  const { verdict, progress, puzzle } = game;
  const [headline, ...details] = say(game, t);
  const step = nextStep(game, t);
  const open = !verdict || verdict.kind === "open";
  const lesson = () => app.watch({ k: progress.k, row: puzzle.row, col: puzzle.col, step: 0 });
  const finish = () => {
    // This button is about to go, and would take the keyboard's focus with it.
    /** @type {HTMLElement} */ (document.querySelector(".puzzle .actions button")).focus();
    game.finish();
  };
  // One button takes each next step in turn, so that the keyboard's focus survives them.
  return html`<div class="verdict" role="status" aria-busy=${!verdict} data-verdict=${verdict?.kind ?? nothing}>
      <h2 class=${headline.length > 30 ? "long" : ""}>${breakable(headline)}</h2>
      <p>${details.join(t.space)}</p>
    </div>
    <div class="row actions">
      ${step ? html`<button class=${open ? "outlined" : "primary"} @click=${step[1]}>${step[0]}</button>` : nothing}
      ${open ? html`<button class="outlined" @click=${finish}>${t.finish}</button>` : nothing}
      ${progress.k ? html`<button class="onward" @click=${lesson}>${t.recursiveWay}${icon("next")}</button>` : nothing}
    </div>`;
}
