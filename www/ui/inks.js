// The engine's inks as CSS custom properties, so that authors can restyle them and panels can share them.

import { inks } from "../engine.js";

/** `light-dark()` as the build rewrites it in style sheets. @param {string} light @param {string} dark */
const byTheme = (light, dark) => `var(--lightningcss-light,${light})var(--lightningcss-dark,${dark})`;

/** Declares `--ink-NAME` for each ink, from the author's `--tromino-NAME` or the standard colour. */
export function inkStyles() {
  const declarations = inks().map(
    ({ name, light, dark }) => `--ink-${name}:var(--tromino-${name},${byTheme(light, dark)})`,
  );
  return `.themed{${declarations.join(";")}}`;
}

/** How many colours the depths cycle through. */
export const DEPTH_COLOURS = 6;

/** @param {number} depth */
export const depthColour = (depth) => `var(--ink-depth-${depth % DEPTH_COLOURS})`;

/** Unseen elements, one in each ink, through which the browser resolves the colours. */
export class Swatches {
  element = Object.assign(document.createElement("span"), { className: "swatches" });
  #inks = inks();

  /** @param {() => void} onChange called when a theme or an author changes a colour */
  constructor(onChange) {
    for (const { name } of this.#inks) {
      // Mixing makes any CSS colour compute to `color(srgb r g b / a)`.
      const swatch = this.element.appendChild(document.createElement("i"));
      swatch.style.color = `color-mix(in srgb, var(--ink-${name}) 100%, red)`;
      // The colour that is read must not be the one in transition, which computes in another space.
      swatch.style.backgroundColor = `var(--ink-${name})`;
    }
    this.element.addEventListener("transitionrun", onChange);
  }

  /** RGBA bytes for each ink. A translucent one is laid over the first, the empty cell's, so that every
   * export agrees with the screen. @param {boolean} [dark] the theme to assume outside a document */
  read(dark) {
    const colours = this.#inks.map((ink, i) => {
      const computed = getComputedStyle(this.element.children[i]).color.match(/-?\d[\d.e-]*/g);
      const hex = Number.parseInt((dark ? ink.dark : ink.light).slice(1), 16);
      return computed?.map(Number) ?? [hex >> 16, (hex >> 8) & 255, hex & 255].map((byte) => byte / 255);
    });
    const bytes = colours.flatMap(([r, g, b, alpha = 1]) =>
      [r, g, b].map((share, i) => 255 * (share * alpha + colours[0][i] * (1 - alpha))).concat(255),
    );
    return new Uint8Array(Uint8ClampedArray.from(bytes).buffer);
  }
}
