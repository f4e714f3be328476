// Code mode's screen: the program on one side, and what came of it on the other.

/** @import { Format } from "#tools" */
/** @import Code from "./code.js" */
/** @import { Language } from "./program.js" */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { ORDERS } from "#names";
import { WORDS } from "../../i18n/index.js";
import { alertBox, icon, iconButton, select, textOf } from "../../ui/widgets.js";
import { partSwitch } from "../parts.js";
import { MAX_PROGRAM_LENGTH } from "./desk.js";
import { boardMap } from "./map.js";
import { runtimeOf } from "./program.js";
import { callStack, replayView, runDetails } from "./replay-view.js";
import { verdict } from "./verdict.js";

const LANGUAGE_NAMES = { cpp: "C++", c: "C", python: "Python" };
const FOLDER = "M4 6h6l2 2h8v10H4z";
const FIRST_TEMPLATE = "{k} {row} {col}";

/** @param {Code} code */
function choices({ t, desk }) {
  const chooseProblem = (/** @type {string} */ value) =>
    desk.choose({
      format: value === "any" || value === "spelled" ? undefined : /** @type {Format} */ (value),
      input: value === "spelled" ? FIRST_TEMPLATE : undefined,
    });
  return html`
    ${select(t.language, desk.language, LANGUAGE_NAMES, (value) => desk.choose({ language: /** @type {Language} */ (value) }))}
    ${select(t.problem, desk.format ?? (desk.input === undefined ? "any" : "spelled"), t.problems, chooseProblem)}`;
}

/** Examples, the student's earlier texts, and a file. @param {Code} code */
function openers({ t, desk, app }) {
  const { shelf } = desk.drafts;
  const when = new Intl.DateTimeFormat(WORDS[app.lang].locale, { dateStyle: "short", timeStyle: "short" });
  const load = (/** @type {Event} */ event) => {
    const shelved = shelf[Number(textOf(event))];
    if (shelved) desk.load(shelved.language, { text: shelved.text });
    else desk.loadExample(textOf(event));
  };
  const pick = (/** @type {Event} */ { target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    if (input.files?.[0]) desk.openFile(input.files[0]);
    input.value = "";
  };
  return html`<select class="examples" aria-label=${t.examples} @change=${load}>
      <option hidden .selected=${live(true)}>${t.examples}</option>
      <option value="starter">${t.starterName}</option>
      <optgroup label=${t.lessonListings}>${ORDERS.map((order) => html`<option value=${order}>${WORDS[app.lang].orders[order]}</option>`)}</optgroup>
      <optgroup label=${t.earlierPrograms} ?hidden=${shelf.length === 0}>${shelf.map(
        ({ text, language, time }, index) =>
          html`<option value=${index}>${t.shelved(LANGUAGE_NAMES[language], text.trimEnd().split("\n").length, when.format(time || 0))}</option>`,
      )}</optgroup>
    </select>
    ${iconButton(FOLDER, t.openFile, () => document.getElementById("program-file")?.click())}
    <input type="file" id="program-file" hidden accept=".cpp,.cc,.cxx,.c,.py,.txt" @change=${pick}>`;
}

/** @param {Code} code */
function notices({ t, desk }) {
  const { drafts, refusal, language, input } = desk;
  const last = drafts.shelf.find((shelved) => runtimeOf(shelved.language) === runtimeOf(language));
  const spell = (/** @type {Event} */ event) => desk.choose({ input: textOf(event) });
  return html`${
    input === undefined
      ? nothing
      : html`<label class="template">${t.template}<input .value=${live(input)} spellcheck="false" autocapitalize="off" @input=${spell}><small class="muted">${t.placeholders}</small></label>`
  }${
    last && drafts.get(language).example
      ? html`<p class="kept muted">${t.kept} <button class="link" @click=${() => desk.load(last.language, { text: last.text })}>${t.restore}</button></p>`
      : nothing
  }${alertBox([...(refusal ? [t.refusals[refusal](MAX_PROGRAM_LENGTH)] : []), ...(drafts.isUnsaved ? [t.unsaved] : [])])}`;
}

/** @param {Code} code */
export function layout(code) {
  const { app, t, desk, trial } = code;
  const isRunning = !!trial?.isBusy;
  const accept = (/** @type {DragEvent} */ event) =>
    event.dataTransfer?.types.includes("Files") && event.preventDefault();
  const drop = (/** @type {DragEvent} */ event) => {
    accept(event);
    if (event.dataTransfer?.files[0]) desk.openFile(event.dataTransfer.files[0]);
  };
  return html`<div class="code" @dragover=${accept} @drop=${drop}>
    <div class="desk">
      ${partSwitch(app, "program")}
      <div class="row tools">${choices(code)}${openers(code)}</div>
      ${notices(code)}
      <div class="sheet">${desk.editor.element}</div>
      <button class="primary run" title=${isRunning ? nothing : "Ctrl+Enter"} @click=${() => (isRunning ? code.stop() : code.run())}>
        ${icon(isRunning ? "M7 7h10v10H7z" : "play")}${isRunning ? t.stop : t.run}
      </button>
    </div>
    <div class="results ${code.isStale ? "stale" : ""}">
      ${verdict(code)}${boardMap(code)}${replayView(code)}${runDetails(code)}
    </div>
    ${callStack(code)}
  </div>`;
}
