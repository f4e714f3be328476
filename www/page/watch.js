// The lesson: the element with all its controls.

/** @import { Settings } from "../element/settings.js" */
/** @import { App } from "./app.js" */

import { clamp } from "../board/camera.js";
import { MAX_K, NAMES, panelsOf, resolve, spell } from "../element/settings.js";
import { LARGE_PANELS, togglePanel } from "../lesson/panels.js";

/** The page itself looks after these. */
const OWN = NAMES.filter((name) => name !== "lang" && name !== "theme");

/** The board, and whichever other settings differ from their defaults, as attributes spell them.
 * @param {Settings} settings @returns {Record<string, string>} */
export function attributesOf(settings) {
  const defaults = resolve(undefined, [{ k: settings.k }]).settings;
  const telling = OWN.filter(
    (name) => ["k", "row", "col"].includes(name) || spell(settings[name]) !== spell(defaults[name]),
  );
  return Object.fromEntries(telling.map((name) => [name, spell(settings[name]) || "none"]));
}

/** Panels open by themselves only where they have room beside the board. */
export const defaultPanels = () =>
  matchMedia("(min-width: 1200px) and (min-height: 640px)").matches ? "narration legend code stack" : null;

export class Watch {
  names = OWN;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    app.player.set({ panels: defaultPanels() });
    app.tiling.addEventListener("tromino-change", () => app.save());
  }

  /** @param {URLSearchParams} [link] */
  enter(link) {
    if (!link) return;
    const { player } = this.#app;
    const panels = link.get("panels") ?? (link.has("controls") ? null : defaultPanels());
    player.pause();
    player.set({ ...Object.fromEntries(OWN.map((name) => [name, link.get(name)])), panels });
  }

  leave() {
    this.#app.player.pause();
  }

  link() {
    const { settings } = this.#app.player;
    return { ...attributesOf(settings), panels: panelsOf(settings).join() || "none" };
  }

  view() {
    return this.#app.tiling;
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const { presenter, player, previousMode } = this.#app;
    const { settings } = player;
    const { key } = event;
    const panel = LARGE_PANELS["6789".indexOf(key)];
    const [deeper, larger] = [{ "[": -1, "]": 1 }[key], { ",": -1, ".": 1 }[key]];
    // A clicker that ran on from the proof can step back into it.
    if (key === "PageUp" && settings.step === 0n && previousMode === "proof") this.#app.switchTo("proof");
    else if (panel) togglePanel(player, panel);
    else if (deeper) player.set({ depth: clamp(settings.depth + deeper, 0, settings.k - 1) });
    else if (larger) player.set({ k: clamp(settings.k + larger, 1, MAX_K) });
    else return presenter.keys(event);
    return true;
  }

  keyHelp() {
    return this.#app.t.watchKeys;
  }
}
