// <tromino-tiling>: the public face of a presenter. docs/embedding.md is its manual.

/** @import { Camera, Frame, Labels, Order, StepEvent, Theme, TileInfo } from "#wasm" */
/** @import { Name } from "../model/settings.js" */

import { checkSize, pngOf, viewOf } from "../board/pictures.js";
import { MAX_CANVAS } from "../board/surface.js";
import { eventAt, paint, stackAt, tileAt, whyNoEngine } from "../engine.js";
import { chooseLanguage, WORDS } from "../i18n/index.js";
import { Player } from "../model/player.js";
import { NAMES, panelsOf, speedOf } from "../model/settings.js";
import { cameraOf } from "../model/steering.js";
import { Presenter } from "./presenter.js";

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
 *   theme: "auto" | Theme,
 *   highlight: string, explode: number, marks: "all" | "none", transition: number,
 * }} Properties
 */

/** Server-side rendering imports this file where there is no HTMLElement. */
const Base = /** @type {new () => HTMLElement & Properties} */ (
  /** @type {unknown} */ (globalThis.HTMLElement ?? Object)
);

export class TrominoTiling extends Base {
  static observedAttributes = /** @type {string[]} */ (NAMES);

  /** Resolves once the element can be used, even while hidden. Rejects where wasm is unavailable.
   * @readonly @type {Promise<void>} */
  ready;
  /** Properties set before the script loaded, which win over the attributes read after this constructor.
   * @type {Set<string>} */
  #early = new Set();

  /** Nothing where the engine cannot run. @type {Presenter | undefined} */
  #started;
  /** @type {Error | undefined} */
  #failure;

  /** @param {object} [player] for tromino's own page, which owns the board and answers its keys */
  constructor(player) {
    super();
    const shadow = this.attachShadow({ mode: "open", delegatesFocus: true });
    const why = whyNoEngine();
    if (why) {
      const message = WORDS[chooseLanguage(this)][why];
      shadow.append(Object.assign(document.createElement("p"), { role: "alert", textContent: message }));
      this.#failure = new Error(message);
      this.ready = Promise.reject(this.#failure);
      this.ready.catch(() =>
        this.dispatchEvent(new CustomEvent("tromino-error", { detail: { message }, bubbles: true })),
      );
      return;
    }
    this.#started = new Presenter(this, shadow, player instanceof Player ? player : new Player());
    if (!player) this.#started.takeKeys(shadow);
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
          const presenter = this.#started;
          if (!presenter) return undefined;
          const { settings } = presenter.player;
          if (name === "lang") return presenter.lang;
          if (name === "speed") return speedOf(settings);
          if (name === "panels") return panelsOf(settings).join(" ");
          return name === "camera" ? { ...cameraOf(settings) } : settings[name];
        },
        /** @this {TrominoTiling} @param {unknown} value */
        set(value) {
          this.#request(name, value);
          this.#commitSoon();
        },
      });
    }
  }

  get #presenter() {
    if (!this.#started) throw this.#failure;
    return this.#started;
  }

  /** @param {Name} name @param {unknown} value */
  #request(name, value) {
    this.#started?.player.request({ [name]: value });
  }

  #commitSoon() {
    queueMicrotask(() => this.#started?.player.commit());
  }

  /** @param {string} name @param {string | null} _old @param {string | null} value */
  attributeChangedCallback(name, _old, value) {
    if (!this.#early.delete(name)) this.#request(/** @type {Name} */ (name), value);
    // The parser runs microtasks between attributes, so those of a new element wait until it is connected.
    if (this.isConnected) this.#commitSoon();
  }

  connectedCallback() {
    this.#started?.connect();
    this.#commitSoon();
  }

  disconnectedCallback() {
    this.#started?.disconnect();
  }

  /** The last step: four for each tile. @returns {bigint} */
  get totalSteps() {
    return this.#presenter.player.settings.total;
  }

  /** The last event applied; null at step 0. @returns {StepEvent | null} */
  get event() {
    return eventAt(this.#presenter.player.settings);
  }

  /** The calls under way, outermost first, down to the one whose event this is. @returns {Frame[]} */
  get stack() {
    return stackAt(this.#presenter.player.settings);
  }

  /** @returns {boolean} */
  get playing() {
    return this.#presenter.player.playing;
  }

  /** Plays on to `to`, starting again at `from` if already there. */
  play() {
    this.#presenter.player.play();
  }

  pause() {
    this.#presenter.player.pause();
  }

  /** Pauses, one event on. */
  next() {
    this.#presenter.player.stepBy(1n);
  }

  /** Pauses, one event back. */
  previous() {
    this.#presenter.player.stepBy(-1n);
  }

  /**
   * The tile on a cell of the finished board, or null for the defect. Throws a RangeError off the board.
   * @param {number} row @param {number} col @returns {TileInfo | null}
   */
  tileAt(row, col) {
    return tileAt(this.#presenter.player.settings, row, col);
  }

  /** @param {boolean | undefined} rulers @param {number} [size] */
  #view(rulers, size) {
    const { player, board } = this.#presenter;
    const view = viewOf(cameraOf(player.settings), this.#presenter.palette(), board.surface.width, size);
    return { ...view, rulers, explode: player.settings.explode, marks: player.marks };
  }

  /**
   * The view as a standalone SVG document; with `rulers`, it has row and column numbers.
   * @param {{ rulers?: boolean }} [options] @returns {string}
   */
  toSVG({ rulers } = {}) {
    return /** @type {string} */ (paint("svg", this.#presenter.player.settings, this.#view(rulers)).svg);
  }

  /**
   * The view as a PNG, `size` pixels square: from 16 to 4096, and 1024 by default.
   * @param {{ size?: number, rulers?: boolean } | number} [options] @returns {Promise<Blob>}
   */
  async toPNG(options = {}) {
    const { lang, player } = this.#presenter;
    const { size, rulers } = typeof options === "object" ? options : { size: options, rulers: false };
    checkSize(WORDS[lang], size ?? 1024, MAX_CANVAS);
    const view = this.#view(rulers, size ?? 1024);
    return pngOf(view.width, (context) => paint(context, player.settings, view));
  }
}
