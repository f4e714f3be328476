// Settings that the prose lends to a board for a while, and takes back.

/** @import { Player } from "./player.js" */
/** @import { Patch } from "./rules.js" */

import { resolve, spell } from "./rules.js";
import { NAMES, RULES } from "./settings.js";

export class Cues {
  #player;
  /** What each cue in force replaced, from the first applied. It has `playback` if it took that over.
   * @type {{ key: string, before: Patch, playback: false | { playing: boolean, autoplayed: boolean } }[]} */
  #layers = [];

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
  }

  /** Puts exactly these in force, each over the one before. What the reader did to other settings stays.
   * @param {Patch[]} patches */
  show(patches) {
    const layers = this.#layers;
    while (layers.some(({ key }, nth) => key !== JSON.stringify(patches[nth]))) this.#takeBack();
    for (const patch of patches.slice(layers.length)) this.#lend(patch);
  }

  /** A value that the author sets while a cue is in force outlasts the cue. @param {string} name */
  forget(name) {
    for (const { before } of this.#layers) delete before[name];
  }

  /** @param {Patch} patch */
  #lend(patch) {
    const player = this.#player;
    const { chosen, playing, autoplayed } = player;
    const playback = ("step" in patch || "autoplay" in patch) && { playing, autoplayed };
    /** @type {Patch} */
    const before = playback ? { step: chosen.step } : {};
    this.#layers.push({ key: JSON.stringify(patch), before, playback });
    if (playback) {
      player.pause();
      player.autoplayed = !("autoplay" in patch);
    }
    player.request(patch);
    // One setting can move others, as a smaller k does.
    for (const name of NAMES)
      if (name in patch || spell(player.chosen[name]) !== spell(chosen[name])) before[name] = chosen[name];
    player.commit();
  }

  #takeBack() {
    const player = this.#player;
    const [{ before, playback }] = this.#layers.splice(-1);
    if (playback) player.pause();
    // An old value that no longer fits, as the reader has changed k, is nobody's fault.
    player.request(resolve(RULES, player.chosen, [before]).values);
    player.commit();
    if (!playback) return;
    player.autoplayed = playback.autoplayed;
    if (playback.playing) player.play();
  }
}
