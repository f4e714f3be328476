// The program being written: its language, its problem, and the ways in which a text gets into the editor.

/** @import { Format } from "#tools" */
/** @import { App } from "../app.js" */
/** @import { Draft } from "./drafts.js" */
/** @import { Language } from "./program.js" */

import { Drafts } from "./drafts.js";
import { Editor, tidy } from "./editor.js";
import { exampleText, languageOfText } from "./examples.js";
import { runtimeOf } from "./program.js";
import { wordsOf } from "./words.js";

/** Many times any solution, and small enough that a shelf of them fits in the browser's storage. */
export const MAX_PROGRAM_LENGTH = 65_536;

/** @type {Record<string, Language | undefined>} */
const EXTENSIONS = { c: "c", cc: "cpp", cpp: "cpp", cxx: "cpp", py: "python" };

export class Desk {
  /** @type {Language} */
  language = "cpp";
  /** @type {Format | undefined} */
  format;
  /** The template for the input, if the student spells it out. @type {string | undefined} */
  input;
  /** Why a text was last turned away. @type {"tooLong" | "notText" | undefined} */
  refusal;
  drafts = new Drafts(() => this.refresh());
  editor = new Editor({
    maxLength: MAX_PROGRAM_LENGTH,
    edit: (text) => this.#edited(text),
    run: () => this.#on.run(),
    adopt: (text) => this.#adopt(text),
    refuse: () => this.#refuse("tooLong"),
  });
  #app;
  #on;

  /** @param {App} app @param {{ run: () => void, edited: () => void, replaced: () => void }} on */
  constructor(app, on) {
    this.#app = app;
    this.#on = on;
  }

  get isStarter() {
    return this.drafts.get(this.language).example === "starter";
  }

  /** @param {{ language?: Language, format?: Format, input?: string }} choices */
  choose(choices) {
    Object.assign(this, choices);
    this.#remember();
    this.refresh();
    this.#on.edited();
    this.#app.save();
  }

  /** Shows the language's draft. An example that is untouched follows the problem and the page's language. */
  refresh(isUndoable = false) {
    const { text, example } = this.drafts.get(this.language);
    const wanted = example ? exampleText(this.#app, example, this.language, this.format) : text;
    if (wanted !== this.editor.text) {
      this.editor.load(wanted, isUndoable);
      this.#on.replaced();
    }
    this.editor.configure(this.language, wordsOf(this.#app).program);
  }

  /** @param {string} name */
  loadExample(name) {
    const isLesson = name !== "starter";
    const language = isLesson && this.language === "c" ? "cpp" : this.language;
    // The lesson's listings print the plain grid that B2163 asks for.
    if (isLesson && this.format !== "b2163") this.format = undefined;
    this.input = undefined;
    this.load(language, { text: "", example: name });
  }

  /** @param {Language} language @param {Draft} draft */
  load(language, draft) {
    const isSameDraft = runtimeOf(language) === runtimeOf(this.language);
    this.refusal = undefined;
    this.drafts.replace(language, { ...draft, text: tidy(draft.text) });
    this.language = language;
    this.refresh(isSameDraft);
    this.choose({});
  }

  /** @param {File} file */
  async openFile(file) {
    if (file.size > 4 * MAX_PROGRAM_LENGTH) return this.#refuse("tooLong");
    const text = await file.arrayBuffer().then(decode, () => "\0");
    if (text.includes("\0")) return this.#refuse("notText");
    if (text.length > MAX_PROGRAM_LENGTH) return this.#refuse("tooLong");
    const plain = languageOfText(text);
    // Students' .c files are often C++.
    const named = EXTENSIONS[file.name.toLowerCase().replace(/.*\./, "")];
    this.load(plain === "cpp" ? plain : (named ?? plain ?? this.language), { text });
  }

  /** A whole program takes the place of the one that is there, in its own language. @param {string} text */
  #adopt(text) {
    const plain = languageOfText(text);
    const isWhole = plain === "python" ? /\b(input|stdin|open\(0)/.test(text) : /\bmain\s*\(/.test(text);
    if (!plain || !isWhole || text.length > MAX_PROGRAM_LENGTH) return false;
    this.loadText(text);
    return true;
  }

  /** In the language that it is plainly in. @param {string} text */
  loadText(text) {
    const plain = languageOfText(text) ?? this.language;
    // Most C is also C++, and may have been written as that.
    this.load(plain === "c" && this.language !== "c" ? "cpp" : plain, { text });
  }

  /** @param {string} text */
  #edited(text) {
    this.refusal = undefined;
    this.drafts.edit(this.language, text);
    this.#remember();
    this.#on.edited();
  }

  /** So that the next visit opens on this text. */
  #remember() {
    const { language: code, format, input } = this;
    this.drafts.choices = { code, format, input };
  }

  /** @param {Desk["refusal"]} refusal */
  #refuse(refusal) {
    this.refusal = refusal;
    this.#app.update();
  }
}

/** Editors on Windows save UTF-16, or GBK where Chinese is written. @param {ArrayBuffer} buffer */
function decode(buffer) {
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[new Uint8Array(buffer)[0]] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(buffer);
  } catch {
    return new TextDecoder("gb18030").decode(buffer);
  }
}
