// The page's shell. It owns the one board, the language and the theme, and shows one mode at a time.

/** @import { Language } from "../model/languages.js" */
/** @import { Patch, Refusal, Rules } from "../model/rules.js" */
/** @import { Mode } from "./modes.js" */

import { html, nothing, render } from "lit-html";
import { browserLanguage, describeRefusal, quote, WORDS } from "../i18n/index.js";
import { Player } from "../model/player.js";
import { oneOf, resolve } from "../model/rules.js";
import { CONTROLS, LOOK_RULES, NAMES } from "../model/settings.js";
import { TrominoTiling } from "../module.js";
import { isTaken, releaseControls } from "../ui/keys.js";
import { styleSheet } from "../ui/styles.js";
import { printable } from "../ui/surroundings.js";
import { alertBox } from "../ui/widgets.js";
import { Address } from "./address.js";
import dialogStyles from "./dialogs.css";
import { Dialogs } from "./dialogs.js";
import headerStyles from "./header.css";
import { header, toggleFullScreen } from "./header.js";
import introStyles from "./intro.css";
import { intro } from "./intro.js";
import lazyStyles from "./lazy.css";
import { adoptStyles, Lazy } from "./lazy.js";
import { LATER_MODES, MODE_NAMES } from "./modes.js";
import pageStyles from "./page.css";
import { TABS, tabOf } from "./parts.js";
import { Watch } from "./watch.js";
import { PAGE_WORDS } from "./words.js";

/** What a link means in every mode. One that leaves these out keeps them as they are. */
const SHELL_RULES = { ...LOOK_RULES, controls: () => oneOf(CONTROLS) };
const MAX_COMPLAINTS = 3;

/** How a mode is come to: by a link, or from its tab as it was left.
 * @typedef {{ link?: Record<string, string>, part?: string }} Arrival */

export class App {
  modeName = "watch";
  /** The mode shown before this one. */
  previousMode = "";
  /** The mode on show, or nothing while it is downloaded. @type {Mode | undefined} */
  mode;
  /** The board of every mode that shows the recursion. @type {Player} */
  player = new Player((chosen) => this.mode?.lens?.(chosen));
  tiling = new TrominoTiling(this.player);
  dialogs = new Dialogs(this);

  #watch = new Watch(this);
  /** @type {Map<string, Lazy<Mode>>} */
  #later = new Map();
  /** For the mode that is being downloaded. @type {Arrival | undefined} */
  #awaited;
  /** The mode that each tab last showed. @type {Record<string, string>} */
  #lastInTab = {};
  /** What was wrong with the link, in any language. @type {(() => string)[]} */
  #complaints = [];
  #address = new Address(
    () => this.link(),
    (link) => this.#open(link),
  );
  #root = document.body.appendChild(document.createElement("div"));
  #queued = false;
  #printing = false;
  /** The `controls` of a frame that asks for few: it is someone's illustration, and needs no header. */
  #plain = "";

  constructor() {
    document.adoptedStyleSheets = [
      styleSheet(headerStyles, introStyles, lazyStyles, dialogStyles, pageStyles),
    ];
    document.documentElement.classList.add("themed");
    addEventListener("keydown", (event) => this.#key(event));
    releaseControls(this.#root, ".top button", (control) => control.blur());
    document.addEventListener("fullscreenchange", () => this.player.refresh());
    // Canvases are painted for paper before the print styles apply.
    for (const type of ["beforeprint", "afterprint"])
      addEventListener(type, () => {
        this.#printing = type === "beforeprint";
        this.#applyTheme();
      });
    this.player.set({ lang: browserLanguage() });
    this.player.listen(({ changed, played }) => {
      if (changed) this.save(played);
      if (!played) this.update();
    });
    this.#address.start();
  }

  /** @returns {Language} */
  get lang() {
    return this.player.chosen.lang ?? browserLanguage();
  }

  get theme() {
    return this.player.chosen.theme;
  }

  /** The shell's own words. */
  get t() {
    return PAGE_WORDS[this.lang];
  }

  /** The whole view, as a link holds it. @returns {Record<string, string>} */
  link() {
    const { lang: _lang, theme: _theme, ...own } = this.mode?.link() ?? this.#awaited?.link ?? {};
    return {
      ...(this.modeName !== "watch" && { mode: this.modeName }),
      ...(this.#plain && { controls: this.#plain }),
      ...own,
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

  /** Says that the user changed something that the link holds. @param {boolean} [played] only the step */
  save(played) {
    if (this.#address.opening) return;
    this.#address.save(played);
    if (this.#complaints.length === 0) return;
    this.#complaints = [];
    this.update();
  }

  /** Writes what a mode added to the link that it was given, so that it can be shared and reloaded. */
  completeLink() {
    this.#address.complete();
  }

  /** Shows a fault in the link until the next change. @param {() => string} message in the language of the moment */
  complain(message) {
    if (this.#complaints.length < MAX_COMPLAINTS) this.#complaints.push(message);
    this.update();
  }

  /** Goes to another view, as a new history entry. @param {Record<string, string>} link */
  go(link) {
    this.#address.visit(() => this.#open(link));
    scrollTo(0, 0);
  }

  /** Goes to a moment of the lesson, whose panels, labels, speed and order stay as they were set.
   * @param {Patch} moment */
  watch(moment) {
    this.#address.visit(() => {
      this.#show("watch", {});
      const wholeView = { depth: null, camera: null, follow: null, highlight: null, locked: null };
      this.player.set({ ...wholeView, from: null, to: null, ...moment });
    });
    scrollTo(0, 0);
  }

  /** Goes to a mode as it was left. @param {string} name @param {string} [part] */
  switchTo(name, part) {
    if (name !== this.modeName) this.#address.visit(() => this.#show(name, { part }));
    else if (part) this.mode?.turnTo?.(part);
  }

  /** @param {string} tab */
  openTab(tab) {
    this.switchTo(this.#lastInTab[tab] ?? tab);
  }

  /** @param {Record<string, string>} link */
  #open(link) {
    const asked = this.#read({ mode: () => oneOf(MODE_NAMES) }, { mode: this.modeName }, link);
    const { theme, lang } = this;
    const kept = { theme, lang, controls: this.#plain || "full" };
    const shell = this.#read(SHELL_RULES, kept, { ...kept, ...link });
    const { controls, ...look } = shell.values;
    this.#plain = window.parent !== window && controls !== "full" ? controls : "";
    this.player.set({ ...look, lang: look.lang ?? lang });
    this.dialogs.close();
    this.#show(asked.values.mode, { link }, [...asked.refusals, ...shell.refusals]);
  }

  /** A name that the link leaves out takes its default, and a bad value leaves the last good one.
   * @template {object} Values @param {Rules<Values>} rules @param {Patch} lastGood @param {Patch} link */
  #read(rules, lastGood, link) {
    const named = Object.fromEntries(Object.keys(rules).map((name) => [name, link[name]]));
    return resolve(rules, resolve(rules, undefined, [lastGood]).values, [named]);
  }

  /** @param {Refusal[]} refusals */
  #refuse(refusals) {
    for (const refusal of refusals) this.complain(() => describeRefusal(WORDS[this.lang], refusal));
  }

  /** @param {string} name @param {Arrival} arrival @param {Refusal[]} refusals */
  #show(name, arrival, refusals = []) {
    this.#complaints = [];
    this.#refuse(refusals);
    this.mode?.leave?.();
    this.mode = undefined;
    this.player.refresh();
    if (name !== this.modeName) this.previousMode = this.modeName;
    this.modeName = this.#lastInTab[tabOf(name)] = name;
    this.#awaited = arrival;
    if (name === "watch") this.#enter(this.#watch);
    else if (this.#lazy.value) this.#enter(this.#lazy.value);
    else this.#lazy.request();
    this.update();
  }

  /** The current mode, if it is one that comes later. */
  get #lazy() {
    const name = this.modeName;
    const make = async () => {
      const file = await LATER_MODES[name]();
      adoptStyles(file.styles);
      return new file.default(this);
    };
    const lazy = this.#later.get(name) ?? new Lazy(make, () => this.#downloaded());
    this.#later.set(name, lazy);
    return lazy;
  }

  #downloaded() {
    const mode = !this.mode && this.#lazy.value;
    if (mode) this.#address.settle(() => this.#enter(mode));
    this.update();
  }

  /** @param {Mode} mode */
  #enter(mode) {
    const { link, part } = this.#awaited ?? {};
    this.#awaited = undefined;
    if (link) {
      const { values, refusals } = this.#read(mode.rules, mode.link(), link);
      this.#refuse(refusals.filter(({ name }) => !(name in SHELL_RULES)));
      const known = ["mode", ...NAMES, ...Object.keys(mode.rules)];
      const stray = Object.keys(link).find((name) => !known.includes(name));
      if (stray !== undefined) this.complain(() => this.t.unknownName(quote(stray)));
      mode.open(/** @type {never} */ (values), new Set(Object.keys(link)));
    } else this.completeLink();
    this.mode = mode;
    this.player.refresh();
    mode.enter?.();
    if (part) mode.turnTo?.(part);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (isTaken(event) || this.dialogs.isOpen) return;
    if (event.key === "?" || event.key === "？") this.dialogs.open("help");
    else if (this.mode?.key?.(event)) event.preventDefault();
    else if (event.key.toLowerCase() === "f") toggleFullScreen();
    else if (/^[1-5]$/.test(event.key) && !this.#plain) this.openTab(TABS[Number(event.key) - 1]);
  }

  #applyTheme() {
    const { dataset } = document.documentElement;
    const theme = printable(this.theme, this.#printing);
    if (dataset.theme !== theme) dataset.theme = theme;
  }

  #render() {
    const root = document.documentElement;
    const { locale } = WORDS[this.lang];
    // Writing an attribute its own value would still wake every board that watches the document.
    if (root.lang !== locale) root.lang = locale;
    this.#applyTheme();
    const title = `${this.t.modes[tabOf(this.modeName)]} · ${this.t.title}`;
    if (document.title !== title) document.title = title;
    // A board alone may fill its frame, but one with panels leaves them room.
    const hasPanels = this.modeName === "watch" && this.player.settings.panels;
    const classes = this.#plain ? `page plain ${hasPanels ? "" : this.#plain}` : "page";
    if (this.#root.className !== classes) this.#root.className = classes;
    render(this.#plain || this.modeName !== "watch" ? nothing : intro(this.t), this.tiling);
    render(
      html`${header(this)}
        <main>${alertBox(this.#complaints.map((message) => message()))}${this.mode ? this.mode.view() : this.#lazy.view(this.t)}</main>
        ${this.dialogs.view()}`,
      this.#root,
    );
  }
}
