// Joins a player to a shadow root: one frame ticks the clock, paints the board and renders the rest.

/** @import { News, Player } from "../model/player.js" */

import { render } from "lit-html";
import { prefersStillness } from "../board/motion.js";
import { chooseLanguage, describeRefusal, WORDS } from "../i18n/index.js";
import captionStyles from "../lesson/captions.css";
import { revealCurrentLines } from "../lesson/code.js";
import panelStyles from "../lesson/panels.css";
import treeStyles from "../lesson/tree.css";
import { releaseControls } from "../ui/keys.js";
import { styleSheet } from "../ui/styles.js";
import { groundOf, printable, watchSurroundings } from "../ui/surroundings.js";
import { BoardView } from "./board-view.js";
import controlStyles from "./controls.css";
import elementStyles from "./element.css";
import { layout } from "./layout.js";
import { yieldKeys } from "./manners.js";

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
  #shadow;
  #root = Object.assign(document.createElement("div"), { className: "themed", tabIndex: -1 });
  #rest = () => this.player.rest();
  /** @type {ReturnType<typeof watchSurroundings> | undefined} */
  #surroundings;
  /** The language, theme and ground last applied, and the cell last told of. */
  #look = "";
  /** The settings that the look was worked out from, and its words. */
  #asked = "";
  #words = WORDS.en;
  #hovered = "null";
  #wasWatched = false;
  /** Whether a script began the playback under way, which then goes on unseen. */
  #unattended = false;
  /** How many frames in a row have had a change. */
  #streak = 0;

  /** @param {HTMLElement} host @param {ShadowRoot} shadow @param {Player} player */
  constructor(host, shadow, player) {
    this.player = player;
    this.board = new BoardView(player, (now) => this.#frame(now));
    player.listen((news) => this.#announce(news));
    this.#host = host;
    this.#shadow = shadow;
    sheet ??= styleSheet(controlStyles, elementStyles, captionStyles, panelStyles, treeStyles);
    shadow.adoptedStyleSheets = [sheet];
    // This inherits the page's text colour. However a page goes dark, that starts its transition.
    const sensor = document.createElement("i");
    sensor.style.transition = "color 1ms";
    sensor.ontransitionend = () => this.#surroundings?.check();
    shadow.append(this.#root, sensor);
    this.#root.part.add("frame");
    this.board.surface.canvas.part.add("board");
    releaseControls(this.#root, "button", () => this.#root.focus({ preventScroll: true }));
  }

  play() {
    this.#unattended = true;
    this.player.play();
    this.board.surface.requestFrame();
  }

  get lang() {
    return this.player.settings.lang ?? chooseLanguage(this.#host);
  }

  /** The inks as they look now. */
  palette() {
    this.#applyLanguageAndTheme();
    return this.board.surface.swatches.read(this.player.settings.theme);
  }

  /** Takes on the language and the theme. `auto` matches the page's ground. */
  #applyLanguageAndTheme() {
    const [root, { surface }] = [this.#root, this.board];
    const wanted = printable(this.player.settings.theme, surface.printing);
    const { theme, paper } = wanted === "auto" ? groundOf(this.#host) : { theme: wanted, paper: "" };
    this.#words = WORDS[this.lang];
    const look = this.#words.locale + theme + paper + surface.printing;
    if (look === this.#look) return;
    this.#look = look;
    root.lang = this.#words.locale;
    root.dataset.theme = theme;
    root.classList.toggle("printed", surface.printing);
    root.style.setProperty("--ground", paper || "initial");
    surface.restyle();
  }

  connect() {
    // Rendered at once, so that the element has its final height before the page is first laid out.
    this.#applyLanguageAndTheme();
    this.#render();
    this.board.surface.connect(this.#host);
    this.#surroundings = watchSurroundings(this.#host, () => this.board.surface.watchSize());
    document.addEventListener("visibilitychange", this.#rest);
  }

  disconnect() {
    this.board.surface.disconnect();
    this.#streak = 0;
    this.#surroundings?.stop();
    document.removeEventListener("visibilitychange", this.#rest);
    this.player.rest();
  }

  /** @param {string} type @param {object | null} detail */
  #emit(type, detail) {
    this.#host.dispatchEvent(new CustomEvent(`tromino-${type}`, { detail, bubbles: true, composed: true }));
  }

  /** @param {News} news */
  #announce({ changed, refusals = [] }) {
    this.board.surface.invalidate();
    for (const refusal of refusals) {
      const { name, value } = refusal;
      this.#emit("error", { name, value, message: describeRefusal(WORDS[this.lang], refusal) });
    }
    const { k, row, col, order, step } = this.player.settings;
    const { playing } = this.player;
    if (changed) this.#emit("change", { k, row, col, order, step, playing });
    else this.#announceHover();
  }

  #announceHover() {
    const { hovered } = this.board;
    const key = String(hovered && [hovered.row, hovered.col, hovered.tile?.step, hovered.tile?.cells]);
    if (key === this.#hovered) return;
    this.#hovered = key;
    this.#emit("hover", hovered);
  }

  /** @param {number} now */
  #frame(now) {
    const { player, board } = this;
    const { autoplay, controls, to, lang, theme } = player.settings;
    const { watched } = board.surface;
    if (watched && !this.#wasWatched) this.#surroundings?.check();
    if (this.#wasWatched && !watched) yieldKeys(this.#shadow);
    this.#wasWatched = watched;
    this.#unattended &&= player.playing;
    if (watched) {
      if (autoplay && !player.autoplayed) {
        // Someone who asks for less motion, and would have no way to stop it, is shown how it ends.
        if (controls === "none" && prefersStillness()) player.seek(to);
        else player.play();
      }
      player.autoplayed = autoplay;
    }
    if (watched || this.#unattended) {
      player.tick(now);
      if (player.playing || player.built !== undefined) board.surface.requestFrame();
    } else player.rest();
    // The surroundings are styles too, and are read no more often than the inks.
    if (!board.surface.palette || this.#asked !== lang + theme) this.#applyLanguageAndTheme();
    this.#asked = lang + theme;
    const changed = board.surface.takeChange();
    const wereBehind = this.#streak > UNHURRIED_FRAMES;
    this.#streak = changed && player.settings.k > SHALLOW_K ? this.#streak + 1 : 0;
    // Only another frame can tell whether the streak has ended.
    if (this.#streak > 0) board.surface.requestFrame();
    if (changed) {
      board.paint(now);
      this.#announceHover();
    }
    if (!changed && !wereBehind) return;
    this.#render();
    revealCurrentLines(this.#root);
  }

  #render() {
    const turn = this.#streak > UNHURRIED_FRAMES ? this.#streak : undefined;
    render(layout(this.player, this.board, this.#words, turn), this.#root);
  }
}
