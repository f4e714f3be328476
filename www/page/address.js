// Keeps the view in the address bar without flooding the history. docs/links.md describes the format.

/** Browsers throttle history writes; Safari has allowed as few as 100 in 30 seconds. */
const WRITE_GAP_MS = 500;
/** A click or a key press may jump that queue, so that a reload just after it loses nothing, but only so often. */
const PROMPT_WRITES = { count: 36, withinMs: 30_000 };
/** Quick edits leave these for a change of view, which would otherwise lose the last of them. */
const WRITES_KEPT_FOR_VISITS = 6;
/** Changes this close together are one edit, and share one history entry. */
const EDIT_GAP_MS = 800;
/** A change in any of these is a new place to come Back to. Others only update the current entry. */
const PLACE_NAMES = ["mode", "k", "row", "col", "order", "rows", "cols", "seed"];

/** Commas are left bare, as they are legal in a fragment and easier to read. @param {Record<string, string>} link */
export const hashOf = (link) => `#${String(new URLSearchParams(link)).replaceAll("%2C", ",")}`;

/** Values as a link spells them, less those that are absent or empty. @param {object} values
 * @returns {Record<string, string>} */
export function linkOf(values) {
  const given = Object.entries(values).filter(([, value]) => value !== undefined && value !== "");
  return Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
}

export class Address {
  #current;
  #open;
  /** The place that the current history entry holds. */
  #place = "";
  /** Whether the edit under way has yet to make a history entry of its own. */
  #mayPush = true;
  #lastPlace = { key: "", time: Number.NEGATIVE_INFINITY };
  #dirty = false;
  #incomplete = false;
  #pressed = false;
  #timer = 0;
  /** When the recent prompt writes were. @type {number[]} */
  #prompt = [];
  /** The addresses that this page has had. @type {Set<string>} */
  #known = new Set();
  /** While a link is being applied, changes are its doing and not the user's. */
  opening = false;

  /** @param {() => Record<string, string>} current @param {(link: Record<string, string>) => void} open */
  constructor(current, open) {
    this.#current = current;
    this.#open = open;
  }

  start() {
    const read = () => this.settle(() => this.#read());
    addEventListener("hashchange", read);
    const press = (/** @type {PointerEvent} */ event) => {
      this.#pressed = event.type === "pointerdown";
      if (!this.#timer) this.#flush();
    };
    for (const type of /** @type {const} */ (["pointerdown", "pointerup", "pointercancel"]))
      addEventListener(type, press, true);
    // A native menu can swallow the release of the press that opened it.
    addEventListener("pointermove", (event) => this.#pressed && event.buttons === 0 && press(event), true);
    for (const type of ["click", "keyup", "change"]) addEventListener(type, () => this.#writePromptly());
    read();
  }

  #read() {
    const link = new URLSearchParams(location.hash.slice(1));
    // Back and Forward go between views. The language and the theme are the reader's, and stay.
    if (this.#known.has(location.hash)) {
      const { lang, theme = "auto" } = this.#current();
      if ((link.get("lang") ?? lang) !== lang || (link.get("theme") ?? "auto") !== theme) this.complete();
      for (const name of ["lang", "theme"]) link.delete(name);
    }
    this.#known.add(location.hash);
    this.#open(Object.fromEntries([...link].reverse()));
  }

  /** Notes a change. It is written at once if the last write was long enough ago, and never mid-drag.
   * @param {boolean} [samePlace] known not to be a new place, which spares building the link */
  save(samePlace) {
    const key = samePlace ? this.#lastPlace.key : this.#placeKey();
    if (key !== this.#lastPlace.key) {
      const time = performance.now();
      this.#mayPush ||= time - this.#lastPlace.time > EDIT_GAP_MS;
      this.#lastPlace = { key, time };
    }
    this.#dirty = true;
    if (!this.#timer) this.#flush();
  }

  /** Has the current entry rewritten once the link that is being opened has settled. */
  complete() {
    this.#incomplete = true;
  }

  /** Makes a change that always gets a history entry of its own. @param {() => void} change */
  visit(change) {
    this.#writePromptly(0);
    this.#apply(change);
    this.#incomplete = false;
    // Past the browser's limit, the entry waits its turn.
    if (this.#mayWriteNow(0)) this.#record("pushState");
    else {
      this.#place = "";
      this.#mayPush = true;
      this.save();
    }
  }

  /** Makes a change that belongs to the current entry. @param {() => void} change */
  settle(change) {
    this.#apply(change);
    if (this.#incomplete) {
      this.#incomplete = false;
      this.#dirty = true;
      this.#writePromptly();
      if (!this.#timer) this.#flush();
    }
  }

  /** @param {() => void} change */
  #apply(change) {
    this.opening = true;
    try {
      change();
    } finally {
      this.opening = this.#dirty = false;
    }
    this.#place = this.#placeKey();
    this.#lastPlace = { key: this.#place, time: Number.NEGATIVE_INFINITY };
  }

  #placeKey() {
    const link = this.#current();
    return PLACE_NAMES.map((name) => link[name]).join();
  }

  #flush() {
    this.#timer = 0;
    if (!this.#dirty || this.#pressed) return;
    this.#write();
    this.#timer = window.setTimeout(() => this.#flush(), WRITE_GAP_MS);
  }

  /** Takes one of the writes that may jump the queue, if more than `kept` are left. @param {number} kept */
  #mayWriteNow(kept) {
    const now = performance.now();
    this.#prompt = this.#prompt.filter((time) => now - time < PROMPT_WRITES.withinMs);
    if (this.#prompt.length >= PROMPT_WRITES.count - kept) return false;
    this.#prompt.push(now);
    return true;
  }

  #writePromptly(kept = WRITES_KEPT_FOR_VISITS) {
    if (this.#dirty && this.#mayWriteNow(kept)) this.#write();
  }

  /** @param {"pushState" | "replaceState"} how */
  #record(how) {
    history[how](null, "", hashOf(this.#current()));
    this.#known.add(location.hash);
  }

  #write() {
    const place = this.#placeKey();
    // A frame shares its host's Back button, and leaves it alone.
    const push = place !== this.#place && this.#mayPush && window.parent === window;
    this.#record(push ? "pushState" : "replaceState");
    this.#place = place;
    this.#mayPush &&= !push;
    this.#dirty = false;
  }
}
