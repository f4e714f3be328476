// The boxes for the judge's input and the program's output, and what stands in for an output too large for its box.

/** @import { Checker } from "./checker.js" */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { alertBox, iconButton, select, textOf } from "../../ui/widgets.js";
import { download } from "../download.js";
import { FINDINGS, FORMATS } from "../judging.js";
import { canReadClipboard } from "./intake.js";
import { ICONS, quotation } from "./pieces.js";

/** Lines shown before and after the one pointed at, in a large output. */
const CONTEXT = 2;

/** @param {Blob} blob */
const sizeOf = ({ size }) => (size < 1e6 ? `${Math.ceil(size / 1e3)} kB` : `${(size / 1e6).toFixed(1)} MB`);

const box = () => /** @type {HTMLTextAreaElement | null} */ (document.querySelector("textarea[name=output]"));

/** Scrolls the box to a line. The focus stays put, or a phone would raise its keyboard. @param {number} line */
export function revealLine(line) {
  const area = box();
  if (!area) return;
  const leading = Number.parseFloat(getComputedStyle(area).lineHeight);
  area.scrollTo(0, (line - 0.5) * leading - area.clientHeight / 2);
}

/** @param {Checker} checker @param {string} text */
function editor(checker, text) {
  const { t, submission } = checker;
  const numbers = text.split("\n").map((_, i) => i + 1);
  const follow = (/** @type {Event & { target: HTMLElement }} */ { target }) =>
    target.previousElementSibling?.scrollTo(0, target.scrollTop);
  return html`<div class="editor">
    <pre aria-hidden="true">${numbers.join("\n")}</pre>
    <textarea name="output" aria-labelledby="output-name" placeholder=${t.outputHint} wrap="off" spellcheck="false"
      autocomplete="off" autocapitalize="off" autocorrect="off" translate="no" .value=${live(text)}
      .style=${`--line:${checker.litLine || -1}`} @scroll=${follow}
      @input=${(/** @type {Event} */ event) => submission.edit(textOf(event))}></textarea>
  </div>`;
}

/** @param {Checker} checker @param {Blob} blob */
function summary(checker, blob) {
  const { t, result, submission } = checker;
  const quoted = result?.excerpts;
  // Only some lines of a large output are at hand.
  const lit = quoted?.lines.some(([line]) => line === checker.litLine) ? checker.litLine : 0;
  const first = Math.max(1, lit - CONTEXT);
  const lines = Array.from({ length: 2 * CONTEXT + 1 }, (_, i) => first + i);
  return html`<div class="editor large" role="group" aria-labelledby="output-name">
    ${quotation(quoted, lines, lit)}
    <p class="muted">${t.large(sizeOf(blob), quoted?.lineCount, submission.kept)}</p>
  </div>`;
}

/** @param {Checker} checker */
function tools({ t, submission, intake, app }) {
  const { output } = submission;
  const choose = () => /** @type {HTMLElement} */ (document.querySelector(".check [type=file]")).click();
  const open = (/** @type {Event & { target: HTMLInputElement }} */ { target }) => {
    if (target.files?.[0]) intake.open(target.files[0]);
    // The same file can then be chosen again, after the next run.
    target.value = "";
  };
  const thenType = (/** @type {() => void} */ change) => () => {
    change();
    app.update();
    queueMicrotask(() => matchMedia("(hover: hover)").matches && box()?.focus());
  };
  return html`<div class="group">
    ${
      submission.replaced
        ? iconButton(
            ICONS.undo,
            t.undo,
            thenType(() => submission.undo()),
          )
        : nothing
    }
    ${typeof output === "string" ? nothing : iconButton(ICONS.download, t.save, () => download("output.txt", output))}
    ${
      output === ""
        ? nothing
        : iconButton(
            ICONS.clear,
            t.clear,
            thenType(() => submission.replace("")),
          )
    }
    ${canReadClipboard() ? html`<button class="outlined" @click=${() => intake.readClipboard()}>${t.paste}</button>` : nothing}
    <button class="outlined" @click=${choose}>${t.open}</button>
    <input type="file" hidden @change=${open}>
  </div>`;
}

/** @param {Checker} checker */
export function form(checker) {
  const { t, submission, intake, app } = checker;
  const { output, base } = submission;
  const { input, format } = submission.given;
  const { error } = checker.input;
  const isRefused = !!error && input.trim() !== "" && !(checker.typing && error.kind === "not-three-numbers");
  const type = (/** @type {Event} */ event) => {
    checker.typing = event.type === "input";
    if (textOf(event) === input) app.update();
    else submission.setGiven({ input: textOf(event) });
  };
  const problems = [["", t.anyProblem], ...FORMATS.map((name) => [name, name.toUpperCase()])];
  const setFormat = (/** @type {string} */ name) =>
    submission.setGiven({ format: FORMATS.find((known) => known === name) });
  const setBase = (/** @type {string} */ name) =>
    submission.setGiven({ base: name === "zero" ? name : "one" });
  return html`<div class="given">
      <label><span>${t.input}</span>
        <input name="input" placeholder=${t.inputHint} maxlength="200" autocomplete="off" spellcheck="false"
          aria-invalid=${isRefused} .value=${live(input)} @input=${type} @change=${type} @blur=${type}></label>
      <label><span>${t.problem}</span>${select(t.problem, format ?? "", problems, setFormat)}</label>
      ${
        format
          ? nothing
          : html`<label><span>${t.base}</span>${select(
              t.base,
              base,
              [
                ["one", "1"],
                ["zero", "0"],
              ],
              setBase,
            )}</label>`
      }
    </div>
    ${alertBox(isRefused ? [FINDINGS[app.lang].inputError(checker.input)] : [])}
    <div class="output ${intake.dragging ? "dragging" : ""}">
      <div class="heading"><span id="output-name">${t.output}</span>${tools(checker)}</div>
      ${typeof output === "string" ? editor(checker, output) : summary(checker, output)}
    </div>
    ${alertBox(intake.failed ? [t.failed[intake.failed]] : [])}`;
}
