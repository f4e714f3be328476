// The lesson: the element with all its controls.

/** @import { Settings } from "../model/settings.js" */
/** @import { App } from "./app.js" */

import { MAX_K } from "#names";
import { prefersStillness } from "../board/motion.js";
import { lessonKey } from "../lesson/keys.js";
import { LARGE_PANELS, togglePanel } from "../lesson/panels.js";
import { clamp } from "../model/camera.js";
import { attributesOf, LOOK_RULES, RULES } from "../model/settings.js";

export class Watch {
  rules = RULES;
  #app;
  #built = false;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** @param {Settings} settings @param {Set<string>} named */
  open({ lang: _lang, theme: _theme, ...settings }, named) {
    const { player } = this.#app;
    player.set(settings);
    // A link that asks for a view gets that view at once.
    const asksForView = [...named].some((name) => name in RULES && !(name in LOOK_RULES));
    if (!asksForView && !this.#built && !prefersStillness()) player.build();
    this.#built = true;
  }

  leave() {
    this.#app.player.sought = undefined;
    this.#app.player.pause();
  }

  link() {
    const link = attributesOf(this.#app.player.chosen);
    return link.panels ? { ...link, panels: link.panels.replaceAll(" ", ",") } : link;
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
