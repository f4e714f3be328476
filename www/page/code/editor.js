// CodeMirror, with marks on the lines that a replay points at.

/** @import { DecorationSet } from "@codemirror/view" */
/** @import { Language } from "./program.js" */

import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, ChangeSet, Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** A line of the text as it was run, a class for it, and a few words to stand after it.
 * @typedef {{ line: number, role: "current" | "wrong" | "caller" | "test" | "source", note?: string }} LineMark */

/** @type {import("@codemirror/state").StateEffectType<DecorationSet>} */
const setMarks = StateEffect.define();
const marksField = StateField.define({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) =>
    effects.find((effect) => effect.is(setMarks))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});
/** On a change that is not the user's typing. */
const loaded = Annotation.define();

/** @typedef {{ edit: (text: string) => void, run: () => void, adopt: (text: string) => boolean, maxLength: number, refuse: () => void }} Handlers
 *   `adopt` may take over a paste that is a whole program */

/** Code copied from a web page is often indented with spaces that do not break, which Python refuses.
 * @param {string} text */
export const tidy = (text) => text.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");

export class Editor {
  #view;
  #settings = new Compartment();
  #on;
  #configured = "";
  #marked = "";
  /** The text that was run, and the edits since. */
  #run;

  /** @param {Handlers} on */
  constructor(on) {
    this.#on = on;
    this.#view = new EditorView({ state: this.#state("") });
    this.#run = { doc: this.#view.state.doc, edits: ChangeSet.empty(0) };
  }

  get element() {
    return this.#view.dom;
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /** @param {string} doc */
  #state(doc) {
    const on = this.#on;
    const run = () => {
      on.run();
      return true;
    };
    const extensions = [
      this.#settings.of([]),
      marksField,
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      highlightSpecialChars(),
      syntaxHighlighting(classHighlighter),
      keymap.of([{ key: "Mod-Enter", run }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      EditorState.changeFilter.of(({ newDoc }) => {
        if (newDoc.length > on.maxLength) on.refuse();
        return newDoc.length <= on.maxLength;
      }),
      EditorView.clipboardInputFilter.of(tidy),
      EditorView.domEventHandlers({
        paste: (event) => on.adopt(event.clipboardData?.getData("text/plain") ?? ""),
        // The page opens a dropped file; the editor would insert it.
        drop: (event) => !!event.dataTransfer?.files.length,
      }),
      EditorView.updateListener.of(({ docChanged, changes, transactions }) => {
        if (!docChanged) return;
        this.#run.edits = this.#run.edits.compose(changes);
        if (!transactions.some((transaction) => transaction.annotation(loaded))) on.edit(this.text);
      }),
    ];
    return EditorState.create({ doc, extensions });
  }

  /** @param {string} text @param {boolean} isUndoable whether Undo brings back the text before */
  load(text, isUndoable) {
    if (isUndoable) {
      const changes = { from: 0, to: this.#view.state.doc.length, insert: text };
      const annotations = [loaded.of(true), isolateHistory.of("full")];
      this.#view.dispatch({ changes, annotations, selection: { anchor: 0 }, scrollIntoView: true });
    } else {
      this.#view.setState(this.#state(text));
      this.#configured = "";
    }
    this.beginRun();
  }

  /** @param {Language} language @param {string} label */
  configure(language, label) {
    // New lines are indented as the text's first indented line is.
    const unit = this.text.match(/^(\t| {2,4})(?=\S)/m)?.[1] ?? "    ";
    const key = [language, label, unit].join();
    if (key === this.#configured) return;
    this.#configured = key;
    const syntax = language === "python" ? python() : cpp();
    const settings = [
      syntax,
      indentUnit.of(unit),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    ];
    this.#view.dispatch({ effects: this.#settings.reconfigure(settings) });
  }

  /** From now on, line numbers are those of the present text. */
  beginRun() {
    const { doc } = this.#view.state;
    this.#run = { doc, edits: ChangeSet.empty(doc.length) };
    this.#marked = "";
    this.mark([]);
  }

  /** Scrolls to the first. @param {LineMark[]} marks */
  mark(marks) {
    if (JSON.stringify(marks) === this.#marked) return;
    this.#marked = JSON.stringify(marks);
    const decorations = marks.map(({ line, role, note }) =>
      Decoration.line({ class: `line-${role}`, attributes: note ? { "data-note": note } : {} }).range(
        this.#find(line).from,
      ),
    );
    this.#view.dispatch({ effects: setMarks.of(Decoration.set(decorations, true)) });
    if (marks.length > 0) this.#reveal(marks[0].line);
  }

  /** Puts the cursor on a line. @param {number} line @param {number} [column] */
  goTo(line, column) {
    const { from, to, text } = this.#find(line);
    const anchor = Math.min(to, from + (column ? column - 1 : text.length - text.trimStart().length));
    this.#view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    this.#view.focus();
  }

  /** Scrolls the editor alone, since the page may be showing the board. @param {number} line */
  #reveal(line) {
    this.#view.requestMeasure({
      read: (view) => view.lineBlockAt(this.#find(line).from),
      write({ top, height }, { scrollDOM }) {
        const spare = scrollDOM.clientHeight - 3 * height;
        if (top - height < scrollDOM.scrollTop || top - height > scrollDOM.scrollTop + spare)
          scrollDOM.scrollTop = top - 0.6 * spare;
      },
    });
  }

  /** Where a line of the text that was run has gone. @param {number} line */
  #find(line) {
    const { doc, edits } = this.#run;
    return this.#view.state.doc.lineAt(
      edits.mapPos(doc.line(Math.max(1, Math.min(line, doc.lines))).from, 1),
    );
  }
}
