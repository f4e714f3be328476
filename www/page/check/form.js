// The boxes for the judge's input and the program's output, and what stands in for an output too large for its box.

/** @import { Checker } from "./checker.js" */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { readInput } from "../../tools.js";
import { alertBox, iconButton, select, textOf } from "../../ui/widgets.js";
import { download } from "../download.js";
import { ICONS, quotation } from "./pieces.js";
import { FORMATS, say } from "./words.js";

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

/** The line to light up: the one pointed at, or the one that could not be read. @param {Checker} checker */
function litLine({ spotlight, result }) {
  return (
    spotlight?.lines[0] ?? (result && "reason" in result && "line" in result.reason ? result.reason.line : 0)
  );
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
      .style=${`--line:${litLine(checker) || -1}`} @scroll=${follow}
      @input=${(/** @type {Event} */ event) => submission.edit(textOf(event))}></textarea>
  </div>`;
}

/** @param {Checker} checker @param {Blob} blob */
function summary(checker, blob) {
  const { t, result, submission } = checker;
  const quoted = result && "excerpts" in result ? result : undefined;
  const lit = litLine(checker);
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
    ${"clipboard" in navigator ? html`<button class="outlined" @click=${() => intake.readClipboard()}>${t.paste}</button>` : nothing}
    <button class="outlined" @click=${choose}>${t.open}</button>
    <input type="file" hidden @change=${open}>
  </div>`;
}

/** @param {Checker} checker */
export function form(checker) {
  const { t, submission, intake, app } = checker;
  const { input, output, format } = submission;
  const read = input.trim() ? readInput(input) : undefined;
  const error =
    read && "kind" in read && !(checker.typing && read.kind === "not-three-numbers") ? read : undefined;
  const type = (/** @type {Event} */ event) => {
    checker.typing = event.type === "input";
    if (textOf(event) === input) app.update();
    else submission.give({ input: textOf(event) });
  };
  const problems = [["", t.anyProblem], ...FORMATS.map((name) => [name, name.toUpperCase()])];
  return html`<div class="given">
      <label><span>${t.input}</span>
        <input name="input" placeholder=${t.inputHint} maxlength="200" autocomplete="off" spellcheck="false"
          aria-invalid=${!!error} .value=${live(input)} @input=${type} @change=${type} @blur=${type}></label>
      <label><span>${t.problem}</span>
        ${select(t.problem, format ?? "", problems, (name) => submission.give({ format: FORMATS.find((known) => known === name) }))}</label>
    </div>
    ${alertBox(error ? [say(t.inputErrors, error)] : [])}
    <div class="output ${intake.dragging ? "dragging" : ""}">
      <div class="heading"><span id="output-name">${t.output}</span>${tools(checker)}</div>
      ${typeof output === "string" ? editor(checker, output) : summary(checker, output)}
    </div>
    ${alertBox(intake.failed ? [t.failed[intake.failed]] : [])}`;
}
