// The lesson: the element with all its controls.

/** @import { Settings } from "../model/settings.js" */
/** @import { App } from "./app.js" */

import { MAX_K } from "#names";
import { lessonKey } from "../lesson/keys.js";
import { LARGE_PANELS, togglePanel } from "../lesson/panels.js";
import { clamp } from "../model/camera.js";
import { attributesOf, panelsOf, RULES } from "../model/settings.js";

/** Panels open by themselves only where they have room beside the board. */
export const defaultPanels = () =>
  matchMedia("(min-width: 1200px) and (min-height: 640px)").matches ? "narration legend code stack" : null;

export class Watch {
  rules = RULES;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    app.player.set({ panels: defaultPanels() });
  }

  /** @param {Settings} settings @param {Set<string>} named */
  open({ lang: _lang, theme: _theme, ...settings }, named) {
    const panels = settings.panels ?? (named.has("controls") ? null : defaultPanels());
    this.#app.player.set({ ...settings, panels });
  }

  leave() {
    this.#app.player.pause();
  }

  link() {
    const { chosen } = this.#app.player;
    return { ...attributesOf(chosen), panels: panelsOf(chosen).join() || "none" };
  }

  view() {
    return this.#app.tiling;
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const { player, previousMode } = this.#app;
    const { settings } = player;
    const { key } = event;
    const panel = LARGE_PANELS["6789".indexOf(key)];
    const deeper = { "[": -1, "]": 1 }[key];
    const larger = { ",": -1, ".": 1 }[key];
    // A clicker that ran on from the proof can step back into it.
    if (key === "PageUp" && settings.step === 0n && previousMode === "proof") this.#app.switchTo("proof");
    else if (panel) togglePanel(player, panel);
    else if (deeper) player.set({ depth: clamp(settings.depth + deeper, 0, settings.k - 1) });
    else if (larger) player.set({ k: clamp(settings.k + larger, 1, MAX_K) });
    else return lessonKey(event, player);
    return true;
  }

  keyHelp() {
    return this.#app.t.watchKeys;
  }
}
