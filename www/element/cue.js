// <tromino-cue>: words that drive a figure while they are pointed at, focused or tapped, or being read.

import { prefersStillness } from "../board/motion.js";
import { whyNoEngine } from "../engine.js";
import { NAMES } from "../model/settings.js";
import cueStyles from "./cue.css";
import { CUES } from "./tiling.js";

/** Those in a document. @type {Set<Element>} */
const cues = new Set();
/** The first of these that is for a figure drives it. @type {Record<"pointed" | "focused" | "tapped", Element | null>} */
const touched = { pointed: null, focused: null, tapped: null };
/** The figures that had cues at the last update. @type {(Element | null)[]} */
let driven = [];
/** The step of each figure's story that was being read then. @type {WeakMap<Element, Element | undefined>} */
const reading = new WeakMap();
let queued = false;
/** @type {CSSStyleSheet | undefined} */
let sheet;

/** @param {Element} cue */
const figureOf = (cue) =>
  /** @type {Document} */ (cue.getRootNode()).getElementById?.(cue.getAttribute("for") ?? "");

/** @param {Element} cue */
const isScrolled = (cue) => cue.matches("[on=scroll]");

/** @param {Element} cue */
const patchOf = (cue) =>
  Object.fromEntries(
    NAMES.filter((name) => cue.hasAttribute(name)).map((name) => [name, cue.getAttribute(name)]),
  );

/**
 * The last to have reached the reading line. That is the middle of the window, or of what a figure above
 * the words leaves of it. At the end of a page, it goes down to meet the cues that can never come up to it.
 * @param {Element[]} own @param {Element} figure
 */
function beingRead(own, figure) {
  const placed = own
    .filter(isScrolled)
    .map((cue) => ({ cue, box: cue.getBoundingClientRect() }))
    .filter(({ box }) => box.height)
    .sort((a, b) => a.box.top - b.box.top);
  const last = placed.at(-1)?.box;
  if (!last) return;
  const { left, right, bottom } = figure.getBoundingClientRect();
  const isAbove = left < last.right && right > last.left && bottom > 0 && bottom < 0.7 * innerHeight;
  const line = (innerHeight + (isAbove ? bottom : 0)) / 2;
  const toScroll = document.documentElement.scrollHeight - innerHeight - scrollY;
  const lowered = Math.min(scrollY, Math.max(0, last.top - line - 2 * toScroll + 4));
  return placed.findLast(({ box }) => box.top <= line + lowered)?.cue;
}

/** @param {Partial<typeof touched>} [change] */
function update(change) {
  Object.assign(touched, change);
  for (const cue of Object.values(change ?? {}))
    if (cue && !figureOf(cue)) console.warn("No figure for", cue);
  const all = [...cues];
  const figures = all.map(figureOf);
  const active = [...new Set([...driven, ...figures])].flatMap((figure) => {
    const target = figure && CUES.get(figure);
    if (!target) return [];
    const own = all.filter((_, nth) => figures[nth] === figure);
    const read = beingRead(own, figure);
    // A tap ends when its story moves on, or the figure would go on showing words that have scrolled away.
    if (read !== reading.get(figure) && own.some((cue) => cue === touched.tapped && !read?.contains(cue)))
      touched.tapped = null;
    reading.set(figure, read);
    const top = Object.values(touched).find((cue) => cue && own.includes(cue));
    const around = top && own.find((cue) => cue !== top && cue.contains(top));
    const shown = [around ?? read, top].filter((cue) => !!cue);
    target.show(shown.map(patchOf));
    return shown;
  });
  driven = figures;
  for (const cue of all) cue.toggleAttribute("active", active.includes(cue));
}

function updateSoon() {
  if (queued) return;
  queued = true;
  requestAnimationFrame(() => {
    queued = false;
    update();
  });
}

/** A tap lasts while the reader works its figure, and until they turn to something else. @param {Event} event */
function release(event) {
  const { tapped } = touched;
  if (tapped && !event.composedPath().some((node) => node === tapped || node === figureOf(tapped)))
    update({ tapped: null });
}

/** Server-side rendering imports this file where there is no HTMLElement. */
const Base = /** @type {new () => HTMLElement} */ (globalThis.HTMLElement ?? Object);

export class TrominoCue extends Base {
  static observedAttributes = ["for", ...NAMES];

  constructor() {
    super();
    // With no figure to drive, the words stay plain.
    if (whyNoEngine()) return;
    const shadow = this.attachShadow({ mode: "open" });
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(cueStyles);
      for (const type of ["scroll", "resize", "DOMContentLoaded"]) addEventListener(type, updateSoon, true);
      for (const type of ["pointerup", "focusin"]) addEventListener(type, release, true);
    }
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(document.createElement("slot"));
    /** @type {<Type extends keyof HTMLElementEventMap>(type: Type, act: (event: HTMLElementEventMap[Type]) => unknown) => void} */
    const on = (type, act) => this.addEventListener(type, (event) => isScrolled(this) || act(event));
    on("pointerenter", ({ pointerType }) => pointerType === "touch" || update({ pointed: this }));
    on("pointerleave", () => update({ pointed: null }));
    on("focus", () => update({ focused: this }));
    on("blur", () => update({ focused: null }));
    on("click", () => {
      const tapped = touched.tapped === this ? null : this;
      update({ tapped, focused: null });
      const behavior = prefersStillness() ? "auto" : "smooth";
      if (tapped) figureOf(this)?.scrollIntoView({ block: "nearest", behavior });
    });
    on("keydown", (event) => {
      if (event.key === "Escape") update({ tapped: null, focused: null });
      else if (event.key === "Enter" || event.key === " ") this.click();
      else return;
      event.preventDefault();
      event.stopPropagation();
    });
  }

  connectedCallback() {
    if (this.shadowRoot && !isScrolled(this)) {
      this.role = "button";
      this.tabIndex = 0;
    }
    cues.add(this);
    updateSoon();
  }

  disconnectedCallback() {
    cues.delete(this);
    updateSoon();
  }

  attributeChangedCallback() {
    updateSoon();
  }
}
