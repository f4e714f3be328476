// The controls, the buttons and the preview beside the answers' board.

/** @import { Format, Run } from "#tools" */
/** @import { Answers } from "./answers.js" */

import { html, nothing } from "lit-html";
import { describeRefusal, WORDS } from "../../i18n/index.js";
import { defaultOrder } from "../../tools.js";
import { sliderField } from "../../ui/fields.js";
import { alertBox, icon, select } from "../../ui/widgets.js";
import { FORMATS, inputFor, LIMITS } from "../judging.js";
import { describeFailure } from "../worker/background.js";
import { ICONS, shapes } from "./pieces.js";
import { wordsOf } from "./words.js";

/** The next size is over 100 MB, which is more than a clipboard should be given. */
export const MAX_COPY_K = 11;

/** @param {Answers} answers @param {Run} run @param {{ lines: string[], lineCount: number }} preview */
export function answerPanel(answers, run, { lines, lineCount }) {
  const { app, player, format, outcome } = answers;
  const [t, words, maxK] = [wordsOf(app).answers, WORDS[app.lang], LIMITS.k];
  const tooLarge = run.k > maxK;
  // While a box holds a refused value, the board on show is not the one that was asked for.
  const isHeld = tooLarge || player.refusals.length > 0;
  const orders = Object.entries(words.orders).map(([order, name]) => [
    order,
    order === defaultOrder(format) ? t.usual(name) : name,
  ]);
  /** @type {Partial<Record<typeof outcome & string, string>>} */
  const failures = {
    copyLimit: t.copyLimit(MAX_COPY_K),
    copy: t.failed.copy,
    write: `${t.failed.write} ${describeFailure(answers.failure, app.t)}`,
  };
  const failure = (outcome && failures[outcome]) ?? "";
  const progress =
    outcome === "working" || outcome === "copied" || outcome === "saved" ? t.progress[outcome] : "";
  const problems = player.refusals.map((problem) => describeRefusal(words, problem));
  return html`<div class="given even">
      <label><span>${t.problem}</span>${select(
        t.problem,
        format,
        FORMATS.map((name) => [name, name.toUpperCase()]),
        (name) => answers.choose(/** @type {Format} */ (name)),
      )}</label>
      <label><span>${words.order}</span>${select(words.order, run.order, orders, (order) => answers.choose(format, /** @type {Run["order"]} */ (order)))}</label>
    </div>
    <p>${t.formats[format]} <span class="muted">${format === "p1911" ? t.anyOrder : t.samples(words.orders.rows)}</span></p>
    ${format === "p1228" ? shapes() : nothing}
    <div class="fields">
      ${sliderField(player, "k", words.k, 1, Math.max(maxK, run.k))}
      ${sliderField(player, "row", words.row, 1, 2 ** run.k)}
      ${sliderField(player, "col", words.col, 1, 2 ** run.k)}
    </div>
    ${alertBox([...problems, tooLarge ? t.tooLarge(maxK, run.k) : "", failure].filter(Boolean))}
    <div class="row">
      <button class="primary" ?disabled=${isHeld} @click=${() => answers.deliver("copy")}>${icon(outcome === "copied" ? "done" : "copy")}${t.copy}</button>
      <button class="outlined" ?disabled=${isHeld} @click=${() => answers.deliver("download")}>${icon(ICONS.download)}${t.download}</button>
      <span class="limits muted" role="status" data-outcome=${outcome ?? nothing}>${progress || t.limits(MAX_COPY_K, maxK)}</span>
    </div>
    <div class="output" ?hidden=${tooLarge}>
      <div class="heading"><span id="answer-name">${t.preview(inputFor(run))}</span><span class="muted">${t.extent(lines.length, lineCount)}</span></div>
      <pre class="preview scroll" tabindex="0" role="region" aria-labelledby="answer-name" translate="no">${lines.join("\n")}</pre>
    </div>`;
}
