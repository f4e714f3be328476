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
    }
    this.element.addEventListener("transitionrun", onChange);
  }

  /** RGBA bytes for each ink. @param {boolean} [dark] the theme to assume outside a document */
  read(dark) {
    const colours = this.#inks.flatMap((ink, i) => {
      const computed = getComputedStyle(this.element.children[i]).color.match(/-?\d[\d.e-]*/g);
      if (computed) return [0, 1, 2, 3].map((channel) => Number(computed[channel] ?? 1) * 255);
      const hex = Number.parseInt((dark ? ink.dark : ink.light).slice(1), 16);
      return [hex >> 16, (hex >> 8) & 255, hex & 255, 255];
    });
    return new Uint8Array(Uint8ClampedArray.from(colours).buffer);
  }
}
