// What the user gave the checker. It outlasts a reload, and anything that replaces it can be undone.

/** @import { Base, Format } from "#tools" */

import { stored } from "../storage.js";

/** The judge's input as typed, the problem, and what the input counts from.
 * @typedef {{ input: string, format?: Format, base: Base }} Given */

/** A text box lays out all of its text at each change, which past these sizes would stall the page. */
const BOX = { characters: 24_000, lines: 1400 };
/** Well within every browser's quota, and quick to write. */
const MAX_KEPT_BYTES = 1 << 20;
const KEYS = { output: "tromino-check-output", given: "tromino-check-given" };

/** @param {string} text @param {number} [slack] */
export const fitsBox = (text, slack = 1) =>
  text.length <= slack * BOX.characters && text.split(/\r\n?|\n/).length <= slack * BOX.lines;

/** Text that fits the box is a string, with the box's own line endings. @param {string} text */
const hold = (text) => (fitsBox(text) ? text.replace(/\r\n?/g, "\n") : new Blob([text]));

/** Unlike `blob.text()`, a FileReader honours a UTF-16 byte-order mark. @param {Blob} blob @returns {Promise<string>} */
const decode = (blob) =>
  new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), {
      onload: () => resolve(String(reader.result)),
      onerror: reject,
    });
    reader.readAsText(blob);
  });

export class Submission {
  /** The program's output. @type {string | Blob} */
  output = hold(stored((storage) => storage.getItem(KEYS.output)) ?? "");
  /** @type {Given} */
  given = { input: "", base: "one" };
  /** Whether a reload would bring the output back. */
  kept = true;
  /** What the last replacement replaced. @type {{ output: string | Blob, example?: Given } | undefined} */
  replaced;
  /** The input and the problem from before an example. @type {Given | undefined} */
  #own;
  #changed;
  /** Counts changes of the output, so that a slow file cannot overwrite a later one. */
  #version = 0;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
    const kept = stored((storage) => JSON.parse(storage.getItem(KEYS.given) ?? ""));
    this.given = kept?.given ?? this.given;
    this.#own = kept?.own;
  }

  /** A judge counts from 1. */
  get base() {
    return this.given.format ? "one" : this.given.base;
  }

  get isEmpty() {
    return typeof this.output === "string" && this.output.trim() === "";
  }

  /** Whether the input and the problem came with an example, and will go when it does. */
  get isExample() {
    return !!this.#own;
  }

  /** What the user sets is theirs, even over an example's. @param {Partial<Given>} given */
  setGiven(given) {
    this.#own = undefined;
    this.#keepGiven({ ...this.given, ...given });
    this.#changed();
  }

  /** Follows the box. The slack keeps it from vanishing under someone who adds a line. @param {string} text */
  edit(text) {
    if (text === "" && this.isExample) this.replace(text);
    else this.#set(fitsBox(text, 2) ? text : hold(text));
  }

  /** @param {string | Blob} output @param {Given} [example] the input and the problem, if it is an example */
  replace(output, example) {
    const { given } = this;
    const own = this.#own ?? given;
    if (!this.isEmpty) this.replaced = { output: this.output, example: this.#own && given };
    this.#own = example && own;
    this.#keepGiven(example ?? own);
    this.#set(typeof output === "string" ? hold(output) : output);
  }

  /** Goes back to what was replaced. Doing so again comes forward. */
  undo() {
    const { replaced } = this;
    this.replaced = undefined;
    if (replaced) this.replace(replaced.output, replaced.example);
  }

  /** Rejects if the file cannot be read. @param {Blob | Promise<Blob>} source @param {number} maxBytes */
  async open(source, maxBytes) {
    const version = ++this.#version;
    const file = await source;
    /** @type {string | Blob} */
    let output = file;
    // UTF-16 takes two bytes to a character. A larger file is copied, as the next run will overwrite it.
    if (file.size <= 2 * BOX.characters) output = await decode(file);
    else if (file instanceof File && file.size <= maxBytes) output = await new Response(file.stream()).blob();
    if (version === this.#version) this.replace(output);
  }

  /** @param {Given} given */
  #keepGiven(given) {
    this.given = given;
    stored((storage) => storage.setItem(KEYS.given, JSON.stringify({ given, own: this.#own })));
  }

  /** @param {string | Blob} output */
  #set(output) {
    this.output = output;
    this.kept = typeof output === "string" || output.size <= MAX_KEPT_BYTES;
    this.#keep(++this.#version);
    this.#changed();
  }

  /** @param {number} version */
  async #keep(version) {
    const { output } = this;
    stored((storage) => storage.removeItem(KEYS.output));
    if (!this.kept) return;
    const text = typeof output === "string" ? output : await decode(output);
    if (version === this.#version) stored((storage) => storage.setItem(KEYS.output, text));
  }
}
