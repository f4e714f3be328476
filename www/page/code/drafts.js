// The student's text, kept in this browser. Nothing that they wrote is ever overwritten by loading another text.

/** @import { Language } from "./program.js" */

const PREFIX = "tromino-code:";
const MAX_SHELVED = 30;

/** `example` names the text until it is edited. @typedef {{ text: string, example?: string }} Draft */
/** @typedef {{ text: string, language: Language, time: number }} Shelved */

/** C and C++ share one, so that a program can be tried as either. @param {Language} language */
const nameOf = (language) => (language === "python" ? "python" : "cpp");

export class Drafts {
  /** Whether the browser refused the last write, so that the text will not outlast the page. */
  isUnsaved = false;
  /** What could not be written. @type {Map<string, unknown>} */
  #unsaved = new Map();

  /** @param {() => void} changedElsewhere called when another tab has edited a draft */
  constructor(changedElsewhere) {
    addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && changedElsewhere());
  }

  /** @param {Language} language @returns {Draft} */
  get(language) {
    const draft = /** @type {Partial<Draft> | undefined} */ (this.#read(nameOf(language)));
    return typeof draft?.text === "string"
      ? { ...draft, text: draft.text }
      : { text: "", example: "starter" };
  }

  /** @param {Language} language @param {string} text */
  edit(language, text) {
    this.#write(nameOf(language), { text });
  }

  /** Shelves the student's own text, and puts another in its place. @param {Language} language @param {Draft} draft */
  replace(language, draft) {
    const { text, example } = this.get(language);
    const others = this.shelf.filter((shelved) => shelved.text !== text && shelved.text !== draft.text);
    const isOwn = !example && text.trim() !== "" && text !== draft.text;
    this.#write(
      "shelf",
      [...(isOwn ? [{ text, language, time: Date.now() }] : []), ...others].slice(0, MAX_SHELVED),
    );
    this.#write(nameOf(language), draft);
  }

  /** The latest first. @returns {Shelved[]} */
  get shelf() {
    const shelf = this.#read("shelf");
    return Array.isArray(shelf) ? shelf.filter((shelved) => typeof shelved?.text === "string") : [];
  }

  /** The language and the problem last chosen, as a link spells them. @returns {Record<string, string | undefined>} */
  get choices() {
    return { .../** @type {object} */ (this.#read("choices")) };
  }

  set choices(choices) {
    this.#write("choices", choices);
  }

  /** @param {string} name @returns {unknown} */
  #read(name) {
    try {
      return this.#unsaved.get(name) ?? JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
    } catch {
      return undefined;
    }
  }

  /** @param {string} name @param {unknown} value */
  #write(name, value) {
    try {
      localStorage.setItem(PREFIX + name, JSON.stringify(value));
      this.#unsaved.delete(name);
    } catch {
      this.#unsaved.set(name, value);
    }
    this.isUnsaved = this.#unsaved.size > 0;
  }
}
