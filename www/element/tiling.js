// <tromino-tiling>: the public face of a presenter. docs/embedding.md is its manual.

/** @import { Camera, Frame, Labels, Order, StepEvent, TileInfo } from "#wasm" */
/** @import { Name, Settings } from "../model/settings.js" */

import { checkSize, pngOf, viewOf } from "../board/pictures.js";
import { MAX_CANVAS } from "../board/surface.js";
import { eventAt, paint, stackAt, tileAt, whyNoEngine } from "../engine.js";
import { chooseLanguage, WORDS } from "../i18n/index.js";
import { Cues } from "../model/cues.js";
import { Player } from "../model/player.js";
import { readWhole } from "../model/rules.js";
import { NAMES, panelsOf, speedOf } from "../model/settings.js";
import { cameraOf } from "../model/steering.js";
import { takeInput } from "./manners.js";
import { Presenter } from "./presenter.js";

/**
 * One property for each attribute. Setting `null` restores the default.
 * @typedef {{
 *   get k(): number, set k(value: number | null),
 *   get row(): number, set row(value: number | null),
 *   get col(): number, set col(value: number | null),
 *   get order(): Order, set order(value: Order | null),
 *   get step(): bigint, set step(value: bigint | number | string | null),
 *   get from(): bigint, set from(value: bigint | number | string | null),
 *   get to(): bigint, set to(value: bigint | number | string | null),
 *   get depth(): number, set depth(value: number | "all" | null),
 *   get labels(): Labels, set labels(value: Labels | null),
 *   get highlight(): string, set highlight(value: string | null),
 *   get explode(): number, set explode(value: number | null),
 *   get marks(): Settings["marks"], set marks(value: Settings["marks"] | null),
 *   get transition(): number, set transition(value: number | null),
 *   get speed(): number, set speed(value: number | "auto" | null),
 *   get camera(): Camera, set camera(value: Camera | string | null),
 *   get follow(): boolean, set follow(value: boolean | null),
 *   get autoplay(): boolean, set autoplay(value: boolean | null),
 *   get loop(): boolean, set loop(value: boolean | null),
 *   get locked(): boolean, set locked(value: boolean | null),
 *   get controls(): Settings["controls"], set controls(value: Settings["controls"] | null),
 *   get panels(): string, set panels(value: string | string[] | null),
 *   get code(): Settings["code"], set code(value: Settings["code"] | null),
 *   get lang(): string, set lang(value: string | null),
 *   get theme(): Settings["theme"], set theme(value: Settings["theme"] | null),
 * }} Properties
 */

/** The way in for each figure's cues. @type {WeakMap<Element, Cues>} */
export const CUES = new WeakMap();

/** Server-side rendering imports this file where there is no HTMLElement. */
const Base = /** @type {new () => Properties & HTMLElement} */ (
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
      const alert = Object.assign(document.createElement("p"), { role: "alert", textContent: message });
      // A picture that the author put inside the tag stands in for the board.
      shadow.append(document.createElement("slot"), alert);
      this.#failure = new Error(message);
      this.ready = Promise.reject(this.#failure);
      this.ready.catch(() =>
        this.dispatchEvent(new CustomEvent("tromino-error", { detail: { message }, bubbles: true })),
      );
      return;
    }
    this.#started = new Presenter(this, shadow, player instanceof Player ? player : new Player());
    if (!player) takeInput(shadow, this.#started.player);
    CUES.set(this, new Cues(this.#started.player));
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
    CUES.get(this)?.forget(name);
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

  /** Plays on to `to`, in view or not, starting again at `from` if already there. */
  play() {
    this.#presenter.play();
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
   * @param {number | string} row @param {number | string} col @returns {TileInfo | null}
   */
  tileAt(row, col) {
    // What is not a number goes on as it is, to be named in the error.
    const line = (/** @type {unknown} */ given) =>
      /** @type {number} */ (Number(readWhole(String(given))) || given);
    return tileAt(this.#presenter.player.settings, line(row), line(col));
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
