// The engine's inks as CSS custom properties, so that authors can restyle them and panels can share them.

import { THEMES } from "#names";
import { inks } from "../engine.js";

/**
 * Declares `--ink-NAME` for each ink, from the author's `--tromino-NAME` or the theme's colour. A board
 * replaces those of the depths with the ones that it has fitted to its view.
 */
export function inkStyles() {
  const [light, dark, print] = THEMES.map((theme, nth) => {
    const colours = inks().map(({ name, colours }) => {
      const standard = name === "grid" ? "var(--paper)" : colours[nth];
      return `--ink-${name}:${theme === "print" ? colours[nth] : `var(--tromino-${name},${standard})`}`;
    });
    return `{--theme:${nth};${colours.join(";")}}`;
  });
  return `.themed${light}@media(prefers-color-scheme:dark){.themed${dark}}
.themed[data-theme=light]${light}.themed[data-theme=dark]${dark}.themed[data-theme=print]${print}`;
}

/** @param {number} depth */
export const depthColour = (depth) => `var(--ink-depth-${depth},var(--ink-plain))`;

/** What to write with on a depth's colour. @param {number} depth */
export const depthWriting = (depth) => `var(--on-depth-${depth})`;

/** A depth's colour and that of writing on it. @param {string} colours as a painting gives them @param {number} depth */
export const paintedInks = (colours, depth) => [0, 7].map((at) => colours.slice(14 * depth + at).slice(0, 7));

const PAUSE_MS = 80;

/** Unseen elements, one for each ink, through which the browser resolves an author's colours. */
export class Swatches {
  element = Object.assign(document.createElement("span"), { className: "swatches" });
  #inks = inks();
  #shared = "";
  /** The timer that runs until the colours have stopped changing. */
  #pause = 0;

  /** @param {() => void} onChange called when a theme or an author changes a colour */
  constructor(onChange) {
    for (const { name } of this.#inks) {
      const colour = name.startsWith("depth") ? `var(--tromino-${name},#0000)` : `var(--ink-${name})`;
      // Mixing makes any CSS colour compute to `color(srgb r g b / a)`.
      const swatch = this.element.appendChild(document.createElement("i"));
      swatch.style.color = `color-mix(in srgb, ${colour} 100%, red)`;
      // The colour that is read must not be the one in transition, which computes in another space.
      swatch.style.backgroundColor = colour;
    }
    this.element.addEventListener("transitionrun", onChange);
  }

  /** A view's palette. A translucent colour is laid over the empty cell's, so that every export agrees
   * with the screen. @param {string} [assumed] the theme to assume outside a document */
  read(assumed) {
    const style = getComputedStyle(this.element);
    const named = Math.max(0, /** @type {readonly unknown[]} */ (THEMES).indexOf(assumed));
    const theme = Number(style.getPropertyValue("--theme") || named);
    const bytes = new Uint8ClampedArray(4 * this.#inks.length + 1);
    /** @type {number[]} */
    let empty = [];
    for (const [nth, { name, colours }] of this.#inks.entries()) {
      const isChosen = name === "grid" || style.getPropertyValue(`--tromino-${name}`);
      const computed = isChosen && getComputedStyle(this.element.children[nth]).color.match(/-?\d[\d.e-]*/g);
      const standard = [1, 3, 5].map((at) => Number.parseInt(colours[theme].slice(at, at + 2), 16));
      const under = nth === 0 || name === "grid" ? standard : empty;
      const [r, g, b, alpha = 1] = computed ? computed.map(Number) : [0, 0, 0, 0];
      const colour = [r, g, b].map((share, i) => 255 * share * alpha + under[i] * (1 - alpha));
      if (nth === 0) empty = colour;
      if (computed) bytes.set([...colour, 255], 4 * nth);
    }
    bytes[bytes.length - 1] = theme;
    return new Uint8Array(bytes.buffer);
  }

  /** Has the next colours shared at once: for paper, or for a board that leaves and may come back to others. */
  reset() {
    clearTimeout(this.#pause);
    [this.#pause, this.#shared] = [0, ""];
  }

  /**
   * Gives the panels around a board its colours. That restyles all of them, so while a zoom changes the
   * colours in every frame, they wait for it to pause.
   * @param {string} colours as a painting gives them
   */
  share(colours) {
    const themed = /** @type {HTMLElement | null} */ (this.element.closest(".themed"));
    const declare = () => {
      for (let depth = 0; ; depth++) {
        const [ink, writing] = paintedInks(colours, depth);
        if (!ink) return;
        themed?.style.setProperty(`--ink-depth-${depth}`, ink);
        themed?.style.setProperty(`--on-depth-${depth}`, writing);
      }
    };
    if (!themed || colours === this.#shared) return;
    this.#shared = colours;
    if (!this.#pause) declare();
    clearTimeout(this.#pause);
    this.#pause = window.setTimeout(() => {
      this.#pause = 0;
      declare();
    }, PAUSE_MS);
  }
}
