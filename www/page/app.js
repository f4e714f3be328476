// The page's shell: the header, the current mode, the language and theme, and the address bar.

/** @import { Patch, Problem } from "../element/settings.js" */
/** @import { Language } from "../i18n/index.js" */
/** @import { TrominoTiling } from "../module.js" */
/** @import { Mode } from "./modes.js" */

import { html, render } from "lit-html";
import { isTaken } from "../element/keys.js";
import { resolve } from "../element/settings.js";
import { presenterOf } from "../element/tiling.js";
import en from "../i18n/en/page.js";
import { browserLanguage, describeProblem, quote, WORDS } from "../i18n/index.js";
import zh from "../i18n/zh/page.js";
import { styleSheet } from "../ui/styles.js";
import { alertBox } from "../ui/widgets.js";
import { Address } from "./address.js";
import { header, toggleFullScreen } from "./header.js";
import { Help } from "./help.js";
import { MODE_STYLES, MODES } from "./modes.js";
import pageStyles from "./page.css";
import shareStyles from "./share/share.css";
import { Share } from "./share/share.js";

/** The names in a link that mean the same in every mode. */
const SHELL_NAMES = ["mode", "lang", "theme"];
const MAX_COMPLAINTS = 3;

export class App {
  modeName = "watch";
  /** @type {Language} */
  lang = browserLanguage();
  /** @type {"auto" | "light" | "dark"} */
  theme = "auto";
  help = new Help(this);
  share = new Share(this);

  /** @type {Map<string, Mode>} */
  #modes = new Map();
  /** What was wrong with the link, in any language. @type {((lang: Language) => string)[]} */
  #complaints = [];
  #address = new Address(
    () => this.link(),
    (link) => this.#open(link),
  );
  #root = document.body.appendChild(Object.assign(document.createElement("div"), { className: "page" }));
  #queued = false;
  /** The `controls` of a frame that asks for few: it is someone's illustration, and needs no header. */
  #plain = "";
  /** The mode shown before this one. */
  previousMode = "";

  /** @param {TrominoTiling} tiling the lesson's element, whose board the other modes may share */
  constructor(tiling) {
    this.tiling = tiling;
    this.presenter = presenterOf(tiling);
    this.player = this.presenter.player;
    document.adoptedStyleSheets = [styleSheet(pageStyles, shareStyles, ...MODE_STYLES)];
    document.documentElement.classList.add("themed");
    addEventListener("keydown", (event) => this.#key(event));
    document.addEventListener("fullscreenchange", () => this.update());
    this.#address.start();
  }

  /** The page's own words. */
  get t() {
    return { en, zh }[this.lang];
  }

  get mode() {
    const mode = this.#modes.get(this.modeName) ?? new MODES[this.modeName](this);
    this.#modes.set(this.modeName, mode);
    return mode;
  }

  /** The whole view, as a link holds it. @returns {Record<string, string>} */
  link() {
    return {
      ...(this.modeName !== "watch" && { mode: this.modeName }),
      ...(this.#plain && { controls: this.#plain }),
      ...this.mode.link(),
      lang: this.lang,
      ...(this.theme !== "auto" && { theme: this.theme }),
    };
  }

  /** Renders again, before the next frame. */
  update() {
    if (this.#queued) return;
    this.#queued = true;
    queueMicrotask(() => {
      this.#queued = false;
      this.#render();
    });
  }

  /** Says that the user changed something that the link holds. */
  save() {
    if (this.#address.opening) return;
    this.#address.save();
    if (this.#complaints.length === 0) return;
    this.#complaints = [];
    this.update();
  }

  /** Shows a fault in the link until the next change. @param {(lang: Language) => string} message */
  complain(message) {
    if (this.#complaints.length < MAX_COMPLAINTS) this.#complaints.push(message);
    this.update();
  }

  /** Complains of a value that a name does not allow. @param {Problem} problem */
  refuse(problem) {
    this.complain((lang) => describeProblem(WORDS[lang], problem));
  }

  /** Checks values by the element's rules, complaining of bad ones. @param {Patch} patch */
  check(patch) {
    const { settings, problems } = resolve(this.player.settings, [patch]);
    for (const problem of problems) this.refuse(problem);
    return settings;
  }

  /** Goes to another view, as a new history entry. @param {Record<string, string>} link */
  go(link) {
    this.#address.visit(() => this.#open(new URLSearchParams(link)));
    scrollTo(0, 0);
  }

  /** Goes to a mode as it was left. @param {string} name */
  switchTo(name) {
    if (name !== this.modeName) this.#address.visit(() => this.#enter(name));
  }

  /** @param {{ lang?: Language, theme?: App["theme"] }} look */
  restyle(look) {
    Object.assign(this, look);
    this.save();
    this.update();
  }

  /** Gives an element the page's theme. Its language follows the document's. @param {TrominoTiling} tiling */
  dress(tiling) {
    presenterOf(tiling).player.adjust({ theme: this.theme });
  }

  /** A link that names no language or theme keeps the ones in use. @param {URLSearchParams} link */
  #open(link) {
    const controls = link.get("controls") ?? this.#plain;
    this.#plain = window.parent !== window && ["none", "playback"].includes(controls) ? controls : "";
    const asked = link.get("mode") ?? "watch";
    const known = Object.hasOwn(MODES, asked);
    this.#enter(known ? asked : "watch", link);
    const { lang, theme } = this.check({
      lang: link.get("lang") ?? "",
      theme: link.get("theme") ?? this.theme,
    });
    this.lang = lang ?? this.lang;
    this.theme = theme;
    if (!known) {
      this.complain((lang) =>
        WORDS[lang].badValue("mode", WORDS[lang].allowed.one(Object.keys(MODES)), quote(asked)),
      );
    }
    const stray = [...link.keys()].find(
      (name) => ![...SHELL_NAMES, ...this.mode.names, ...Object.keys(this.player.settings)].includes(name),
    );
    if (known && stray !== undefined) this.complain((lang) => ({ en, zh })[lang].unknownName(quote(stray)));
  }

  /** @param {string} name @param {URLSearchParams} [link] */
  #enter(name, link) {
    this.#complaints = [];
    if (name !== this.modeName) {
      this.#modes.get(this.modeName)?.leave?.();
      this.previousMode = this.modeName;
    }
    this.modeName = name;
    this.mode.enter(link);
    this.update();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (isTaken(event) || document.querySelector("dialog[open]")) return;
    if (event.key === "?" || event.key === "？") this.help.open();
    else if (this.mode.key?.(event)) return event.preventDefault();
    else if (event.key.toLowerCase() === "f") toggleFullScreen();
    else if (/^[1-5]$/.test(event.key) && !this.#plain)
      this.switchTo(Object.keys(MODES)[Number(event.key) - 1]);
  }

  #render() {
    const root = document.documentElement;
    root.lang = WORDS[this.lang].locale;
    root.dataset.theme = this.theme;
    document.title = `${this.t.modes[this.modeName]} · ${this.t.title}`;
    this.dress(this.tiling);
    this.#root.className = this.#plain ? `page plain ${this.#plain}` : "page";
    render(
      html`${header(this)}
        <main>${alertBox(this.#complaints.map((message) => message(this.lang)))}${this.mode.view()}</main>
        ${this.help.view()}${this.share.view()}`,
      this.#root,
    );
  }
}
