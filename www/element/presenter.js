// Joins a player to a shadow root: one frame ticks the clock, paints the board and renders the rest.

/** @import { News, Player } from "../model/player.js" */

import { render } from "lit-html";
import { prefersStillness } from "../board/motion.js";
import { chooseLanguage, describeRefusal, WORDS } from "../i18n/index.js";
import captionStyles from "../lesson/captions.css";
import { revealCurrentLines } from "../lesson/code.js";
import { lessonKey } from "../lesson/keys.js";
import panelStyles from "../lesson/panels.css";
import treeStyles from "../lesson/tree.css";
import { isTaken, releaseControls } from "../ui/keys.js";
import { styleSheet } from "../ui/styles.js";
import { BoardView } from "./board-view.js";
import controlStyles from "./controls.css";
import elementStyles from "./element.css";
import { layout } from "./layout.js";

/**
 * On a deep board, the text of every panel costs more than a frame to lay out. So once more than a few
 * frames in a row have changed, panels take turns to update; all catch up in the first still frame.
 */
const SHALLOW_K = 5;
const UNHURRIED_FRAMES = 3;

/** @type {CSSStyleSheet | undefined} */
let sheet;

export class Presenter {
  #host;
  #root = Object.assign(document.createElement("div"), { className: "themed", tabIndex: -1 });
  #hostLook = new MutationObserver(() => {
    if (this.#root.lang !== WORDS[this.lang].locale || this.#root.dataset.theme !== this.#theme)
      this.player.refresh();
  });
  #rest = () => this.player.rest();
  #autoplayed = false;
  /** How many frames in a row have had a change. */
  #streak = 0;

  /** @param {HTMLElement} host @param {ShadowRoot} shadow @param {Player} player */
  constructor(host, shadow, player) {
    this.player = player;
    this.board = new BoardView(player, (now) => this.#frame(now));
    player.listen((news) => this.#announce(news));
    this.#host = host;
    sheet ??= styleSheet(controlStyles, elementStyles, captionStyles, panelStyles, treeStyles);
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(this.#root);
    this.#root.part.add("frame");
    this.board.surface.canvas.part.add("board");
    releaseControls(this.#root, "button", () => this.#root.focus({ preventScroll: true }));
  }

  /** Answers the lesson's keys while the focus is inside. @param {ShadowRoot} shadow */
  takeKeys(shadow) {
    this.#root.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && shadow.activeElement instanceof HTMLElement) shadow.activeElement.blur();
      else if (isTaken(event) || !lessonKey(event, this.player)) return;
      event.preventDefault();
      // A slide deck around the element must not turn its page on the same key.
      event.stopPropagation();
    });
  }

  get lang() {
    return this.player.settings.lang ?? chooseLanguage(this.#host);
  }

  /** The inks as they look now. */
  palette() {
    this.#applyTheme();
    return this.board.surface.swatches.read(this.player.settings.theme);
  }

  #applyTheme() {
    const theme = this.#theme;
    if (this.#root.dataset.theme !== theme) this.#root.dataset.theme = theme;
  }

  /** `auto` follows a host page that has settled on one colour scheme, and otherwise the system. */
  get #theme() {
    const { theme } = this.player.settings;
    if (this.board.surface.printing && theme !== "print") return "light";
    return theme === "auto"
      ? (/^(?:only )?(light|dark)(?: only)?$/.exec(getComputedStyle(this.#host).colorScheme)?.[1] ?? theme)
      : theme;
  }

  connect() {
    // Rendered at once, so that the element has its final height before the page is first laid out.
    this.#render();
    this.board.surface.connect(this.#host);
    this.#hostLook.observe(document.documentElement, { attributes: true });
    document.addEventListener("visibilitychange", this.#rest);
  }

  disconnect() {
    this.board.surface.disconnect();
    this.#streak = 0;
    this.#hostLook.disconnect();
    document.removeEventListener("visibilitychange", this.#rest);
    this.player.rest();
  }

  /** @param {News} news */
  #announce({ changed, refusals = [] }) {
    this.board.surface.invalidate();
    const emit = (/** @type {string} */ type, /** @type {object} */ detail) =>
      this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    for (const refusal of refusals) {
      const { name, value } = refusal;
      emit("tromino-error", { name, value, message: describeRefusal(WORDS[this.lang], refusal) });
    }
    const { k, row, col, order, step } = this.player.settings;
    if (changed) emit("tromino-change", { k, row, col, order, step, playing: this.player.playing });
  }

  /** @param {number} now */
  #frame(now) {
    const { player, board } = this;
    const { autoplay, controls } = player.settings;
    if (!board.surface.visible || board.surface.printing) player.rest();
    else {
      // Someone who asks for less motion must at least have a way to stop it.
      if (autoplay && !this.#autoplayed && !(controls === "none" && prefersStillness())) player.play();
      this.#autoplayed = autoplay;
      player.tick(now);
      if (player.playing || player.built !== undefined) board.surface.requestFrame();
    }
    const changed = board.surface.takeChange();
    const wereBehind = this.#streak > UNHURRIED_FRAMES;
    this.#streak = changed && player.settings.k > SHALLOW_K ? this.#streak + 1 : 0;
    // Only another frame can tell whether the streak has ended.
    if (this.#streak > 0) board.surface.requestFrame();
    if (changed) {
      this.#applyTheme();
      board.paint(now);
    }
    if (!changed && !wereBehind) return;
    this.#render();
    revealCurrentLines(this.#root);
  }

  #render() {
    const { lang } = this;
    if (this.#root.lang !== WORDS[lang].locale) this.#root.lang = WORDS[lang].locale;
    const turn = this.#streak > UNHURRIED_FRAMES ? this.#streak : undefined;
    render(layout(this.player, this.board, WORDS[lang], turn), this.#root);
  }
}
