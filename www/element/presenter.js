// Joins a player to a shadow root: one frame ticks the clock, paints the board and renders the rest.

/** @import { Problem } from "./settings.js" */

import { render } from "lit-html";
import { prefersStillness } from "../board/surface.js";
import { chooseLanguage, describeProblem, WORDS } from "../i18n/index.js";
import captionStyles from "../lesson/captions.css";
import { revealCurrentLine } from "../lesson/code.js";
import panelStyles from "../lesson/panels.css";
import treeStyles from "../lesson/tree.css";
import { styleSheet } from "../ui/styles.js";
import elementStyles from "./element.css";
import { act, isTaken } from "./keys.js";
import { layout } from "./layout.js";
import { Player } from "./player.js";
import { Stage } from "./stage.js";

/**
 * On a deep board, the text of every panel costs more than a frame to lay out. So once more than a few
 * frames in a row have changed, panels take turns to update; all catch up in the first still frame.
 */
const [SHALLOW_K, UNHURRIED_FRAMES] = [5, 3];

/** @type {CSSStyleSheet | undefined} */
let sheet;

export class Presenter {
  player = new Player((changed, problems) => this.#announce(changed, problems));
  stage = new Stage(this.player, (now) => this.#frame(now));
  /** Whether a key press was the element's to use. The page swaps this in modes with keys of their own.
   * @type {(event: KeyboardEvent) => boolean} */
  keys = (event) => act(event, this.player, this.stage);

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

  /** @param {HTMLElement} host @param {ShadowRoot} shadow */
  constructor(host, shadow) {
    this.#host = host;
    sheet ??= styleSheet(elementStyles, captionStyles, panelStyles, treeStyles);
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(this.#root);
    this.#root.part.add("frame");
    this.stage.surface.canvas.part.add("board");
    // After a click on a button, Space should play, not press that button again.
    this.#root.addEventListener("click", ({ detail, target }) => {
      if (detail && target instanceof Element && target.closest("button"))
        this.#root.focus({ preventScroll: true });
    });
    this.#root.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && shadow.activeElement instanceof HTMLElement) shadow.activeElement.blur();
      else if (isTaken(event) || !this.keys(event)) return;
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
    return this.stage.surface.swatches.read(this.player.settings.theme === "dark");
  }

  #applyTheme() {
    const theme = this.#theme;
    if (this.#root.dataset.theme !== theme) this.#root.dataset.theme = theme;
  }

  /** `auto` follows a host page that has settled on one colour scheme, and otherwise the system. */
  get #theme() {
    const { theme } = this.player.settings;
    if (this.stage.surface.printing) return "light";
    return theme === "auto"
      ? (/^(?:only )?(light|dark)(?: only)?$/.exec(getComputedStyle(this.#host).colorScheme)?.[1] ?? theme)
      : theme;
  }

  connect() {
    // Rendered at once, so that the element has its final height before the page is first laid out.
    this.#render();
    this.stage.surface.connect(this.#host);
    this.#hostLook.observe(document.documentElement, { attributes: true });
    document.addEventListener("visibilitychange", this.#rest);
  }

  disconnect() {
    this.stage.surface.disconnect();
    this.#streak = 0;
    this.#hostLook.disconnect();
    document.removeEventListener("visibilitychange", this.#rest);
    this.player.rest();
  }

  /** @param {boolean} changed @param {Problem[]} problems */
  #announce(changed, problems) {
    this.stage.surface.invalidate();
    const emit = (/** @type {string} */ type, /** @type {object} */ detail) =>
      this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    for (const problem of problems) {
      const { name, value } = problem;
      emit("tromino-error", { name, value, message: describeProblem(WORDS[this.lang], problem) });
    }
    const { k, row, col, order, step } = this.player.settings;
    if (changed) emit("tromino-change", { k, row, col, order, step, playing: this.player.playing });
  }

  /** @param {number} now */
  #frame(now) {
    const { player, stage } = this;
    player.commit();
    const { autoplay, controls } = player.settings;
    if (!stage.surface.visible || stage.surface.printing) player.rest();
    else {
      // Someone who asks for less motion must at least have a way to stop it.
      if (autoplay && !this.#autoplayed && !(controls === "none" && prefersStillness())) player.play();
      this.#autoplayed = autoplay;
      player.tick(now);
      if (player.playing) stage.surface.keepTime();
    }
    const changed = stage.surface.takeChange();
    const wereBehind = this.#streak > UNHURRIED_FRAMES;
    this.#streak = changed && player.settings.k > SHALLOW_K ? this.#streak + 1 : 0;
    // Only another frame can tell whether the streak has ended.
    if (this.#streak > 0) stage.surface.keepTime();
    if (changed) {
      this.#applyTheme();
      stage.paint(now);
    }
    if (!changed && !wereBehind) return;
    this.#render();
    revealCurrentLine(this.#root);
  }

  #render() {
    const { lang } = this;
    if (this.#root.lang !== WORDS[lang].locale) this.#root.lang = WORDS[lang].locale;
    const turn = this.#streak > UNHURRIED_FRAMES ? this.#streak : undefined;
    render(layout(this.player, this.stage, WORDS[lang], turn), this.#root);
  }
}
