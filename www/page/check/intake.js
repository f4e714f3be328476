// The ways in for an output other than typing: a paste or a drop anywhere on the page, a file, the clipboard.

/** @import { Submission } from "./submission.js" */

import { LIMITS } from "../judging.js";
import { fitsBox } from "./submission.js";

/** Pages on plain HTTP have no clipboard, and Firefox before 127 cannot hand over its items. */
export const canReadClipboard = () => !!navigator.clipboard?.read;

/** Whether pasted text could be the judge's input, and not an output. @param {string} text */
const couldBeInput = (text) =>
  fitsBox(text) && text.trim().split("\n").length <= 3 && (text.match(/\d+/g) ?? []).length <= 3;

/** Characters that are encoded in a few milliseconds. */
const SLICE = 1 << 21;

/** Encodes a slice in each task, so that the page can answer between. @param {string} text */
async function encoded(text) {
  const slices = [];
  for (let at = 0; at < text.length; at += SLICE) {
    await new Promise((resume) => setTimeout(resume));
    slices.push(new Blob([text.slice(at, at + SLICE)]));
  }
  return new Blob(slices);
}

export class Intake {
  /** Whether a file is being dragged over the page. */
  dragging = false;
  /** The way in that last failed. @type {"file" | "clipboard" | undefined} */
  failed;
  #submission;
  #update;
  #listening = new AbortController();

  /** @param {Submission} submission @param {() => void} update */
  constructor(submission, update) {
    this.#submission = submission;
    this.#update = update;
  }

  start() {
    this.stop();
    const options = { signal: this.#listening.signal };
    addEventListener("paste", (event) => this.#receive(event, event.clipboardData), options);
    // A phone's keyboard pastes by inserting, with no paste event.
    addEventListener("beforeinput", (event) => this.#insert(event, event.data ?? ""), options);
    addEventListener("dragover", (event) => this.#drag(event), options);
    addEventListener("dragleave", (event) => event.relatedTarget ?? this.#drag(), options);
    const drop = (/** @type {DragEvent} */ event) => {
      this.#drag();
      this.#receive(event, event.dataTransfer);
    };
    addEventListener("drop", drop, options);
  }

  stop() {
    this.#listening.abort();
    this.#listening = new AbortController();
  }

  /** @param {Blob | Promise<Blob>} file */
  open(file) {
    this.#submission.open(file, LIMITS.bytes).catch(() => this.#fail("file"));
  }

  /** As a file, so that megabytes of it never become a string on the page's thread. */
  async readClipboard() {
    const text = await navigator.clipboard
      .read()
      .then(([item]) => item.getType("text/plain"))
      .catch(() => undefined);
    if (text?.size) this.open(text);
    else this.#fail("clipboard");
  }

  /** @param {string} text */
  #take(text) {
    if (fitsBox(text)) this.#submission.replace(text);
    else this.open(encoded(text));
  }

  /** @param {Intake["failed"]} way */
  #fail(way) {
    this.failed = way;
    this.#update();
  }

  /** @param {DragEvent} [over] */
  #drag(over) {
    const dragging = !!over?.dataTransfer?.types.includes("Files");
    if (dragging) over?.preventDefault();
    if (dragging !== this.dragging) this.#update();
    this.dragging = dragging;
  }

  /** @param {Event} event @param {DataTransfer | null} data */
  #receive(event, data) {
    if (!data || document.querySelector("dialog[open]")) return;
    // A spreadsheet copies a picture of its cells along with their text.
    const text = event.type === "drop" && data.files[0] ? "" : data.getData("text/plain");
    if (!text && data.files[0]) {
      event.preventDefault();
      this.open(data.files[0]);
    } else if (text && event.target instanceof HTMLTextAreaElement) this.#insert(event, text);
    else if (text && !(event.target instanceof HTMLInputElement && couldBeInput(text))) {
      event.preventDefault();
      this.#take(text);
    }
  }

  /** Lets the box take `text` itself, unless that is too much for it or takes an example's place.
   * @param {Event} event @param {string} text */
  #insert(event, text) {
    if (!(event.target instanceof HTMLTextAreaElement)) return;
    const { value, selectionStart, selectionEnd } = event.target;
    const [before, after] = [value.slice(0, selectionStart), value.slice(selectionEnd)];
    const supplants = this.#submission.isExample && text !== "" && before + after === "";
    if (fitsBox(text) && !supplants) return;
    event.preventDefault();
    this.#take(before + text + after);
  }
}
