// <tromino-tiling>: the public face of a presenter. docs/embedding.md is its manual.

/** @import { Camera, Frame, Labels, Order, StepEvent, Tile } from "#wasm" */
/** @import { Name } from "./settings.js" */

import { eventAt, stackAt, startEngine, tileAt } from "../engine.js";
import { chooseLanguage, WORDS } from "../i18n/index.js";
import { toPNG, toSVG } from "./pictures.js";
import { Presenter } from "./presenter.js";
import { NAMES, panelsOf, speedOf } from "./settings.js";

/**
 * One property for each attribute. Setting `null` restores the default.
 * @typedef {{
 *   k: number, row: number, col: number, order: Order, labels: Labels,
 *   get step(): bigint, set step(value: bigint | number | string),
 *   get from(): bigint, set from(value: bigint | number | string),
 *   get to(): bigint, set to(value: bigint | number | string),
 *   get depth(): number, set depth(value: number | "all"),
 *   get speed(): number, set speed(value: number | "auto"),
 *   get camera(): Camera, set camera(value: Camera | string),
 *   get panels(): string, set panels(value: string | string[]),
 *   follow: boolean, autoplay: boolean, loop: boolean,
 *   controls: "none" | "playback" | "full",
 *   code: "pseudocode" | "cpp" | "python" | "rust",
 *   theme: "auto" | "light" | "dark",
 * }} Properties
 */

/** Server-side rendering imports this file where there is no HTMLElement. */
const Base = /** @type {new () => HTMLElement & Properties} */ (
  /** @type {unknown} */ (globalThis.HTMLElement ?? Object)
);

/** @type {WeakMap<object, Presenter>} */
const presenters = new WeakMap();

/** An element's inner workings, for the page that is built on it. @param {TrominoTiling} element */
export function presenterOf(element) {
  const presenter = presenters.get(element);
  if (!presenter) throw new Error(WORDS[chooseLanguage(element)].noWasm);
  return presenter;
}

export class TrominoTiling extends Base {
  static observedAttributes = /** @type {string[]} */ (NAMES);

  /** Resolves once the element can be used, even while hidden. Rejects where wasm is unavailable.
   * @readonly @type {Promise<void>} */
  ready;
  /** Properties set before the script loaded, which win over the attributes read after this constructor.
   * @type {Set<string>} */
  #early = new Set();

  constructor() {
    super();
    const shadow = this.attachShadow({ mode: "open", delegatesFocus: true });
    try {
      startEngine();
    } catch (cause) {
      const message = WORDS[chooseLanguage(this)].noWasm;
      shadow.append(Object.assign(document.createElement("p"), { role: "alert", textContent: message }));
      this.ready = Promise.reject(new Error(message, { cause }));
      this.ready.catch(() =>
        this.dispatchEvent(new CustomEvent("tromino-error", { detail: { message }, bubbles: true })),
      );
      return;
    }
    presenters.set(this, new Presenter(this, shadow));
    this.ready = Promise.resolve();
    for (const name of NAMES.filter((name) => Object.hasOwn(this, name))) {
      const value = this[name];
      delete this[name];
      if (this.hasAttribute(name)) this.#early.add(name);
      this.#request(name, value);
    }
  }

  static {
    for (const name of NAMES) {
      Object.defineProperty(TrominoTiling.prototype, name, {
        configurable: true,
        /** @this {TrominoTiling} */
        get() {
          const presenter = presenters.get(this);
          if (!presenter) return undefined;
          const { settings } = presenter.player;
          if (name === "lang") return presenter.lang;
          if (name === "speed") return speedOf(settings);
          if (name === "panels") return panelsOf(settings).join(" ");
          return name === "camera" ? { ...presenter.stage.camera } : settings[name];
        },
        /** @this {TrominoTiling} @param {unknown} value */
        set(value) {
          this.#request(name, value);
          this.#commitSoon();
        },
      });
    }
  }

  /** @param {Name} name @param {unknown} value */
  #request(name, value) {
    presenters.get(this)?.player.request({ [name]: value });
  }

  #commitSoon() {
    queueMicrotask(() => presenters.get(this)?.player.commit());
  }

  /** @param {string} name @param {string | null} _old @param {string | null} value */
  attributeChangedCallback(name, _old, value) {
    if (!this.#early.delete(name)) this.#request(/** @type {Name} */ (name), value);
    // The parser runs microtasks between attributes, so those of a new element wait until it is connected.
    if (this.isConnected) this.#commitSoon();
  }

  connectedCallback() {
    presenters.get(this)?.connect();
    this.#commitSoon();
  }

  disconnectedCallback() {
    presenters.get(this)?.disconnect();
  }

  /** The last step: four for each tile. @returns {bigint} */
  get totalSteps() {
    return presenterOf(this).player.settings.total;
  }

  /** The last event applied; null at step 0. @returns {StepEvent | null} */
  get event() {
    return eventAt(presenterOf(this).player.settings);
  }

  /** The calls under way, outermost first, down to the one whose event this is. @returns {Frame[]} */
  get stack() {
    return stackAt(presenterOf(this).player.settings);
  }

  /** @returns {boolean} */
  get playing() {
    return presenterOf(this).player.playing;
  }

  /** Plays on to `to`, starting again at `from` if already there. */
  play() {
    presenterOf(this).player.play();
  }

  pause() {
    presenterOf(this).player.pause();
  }

  /** Pauses, one event on. */
  next() {
    presenterOf(this).player.stepBy(1n);
  }

  /** Pauses, one event back. */
  previous() {
    presenterOf(this).player.stepBy(-1n);
  }

  /**
   * The tile on a cell of the finished board, or null for the defect. Throws a RangeError off the board.
   * @param {number} row @param {number} col @returns {Tile | null}
   */
  tileAt(row, col) {
    return tileAt(presenterOf(this).player.settings, row, col);
  }

  /** The view as a standalone SVG document. @returns {string} */
  toSVG() {
    return toSVG(presenterOf(this));
  }

  /**
   * The view as a PNG, `size` pixels square: from 16 to 4096, and 1024 by default.
   * @param {{ size?: number } | number} [options] @returns {Promise<Blob>}
   */
  async toPNG(options = {}) {
    return toPNG(presenterOf(this), (typeof options === "object" ? options.size : options) ?? 1024);
  }
}
