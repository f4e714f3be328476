// The position, kept in the tab across a reload. The address holds it only while the puzzle is on show,
// and can be a move behind, since browsers ration its changes.

/** @import { Puzzle } from "#tools" */

import { puzzleProgress } from "../../tools.js";
import { stored } from "../storage.js";

const KEY = "tromino-puzzle";

/** Frames share their tab's storage, but each has a board of its own, so they keep nothing.
 * @template T @param {(storage: Storage) => T} use */
const inTab = (use) => (window.parent === window ? stored(use) : undefined);

/** @param {() => Puzzle} current */
export function keepOnLeaving(current) {
  const keep = () =>
    inTab((storage) => storage.setItem(KEY, JSON.stringify({ puzzle: current(), hash: location.hash })));
  addEventListener("pagehide", keep);
  // A phone may drop a hidden tab without a word.
  document.addEventListener("visibilitychange", keep);
}

/** The last position, and whether the address is the one that went with it.
 * @returns {{ puzzle: Puzzle, isReload: boolean } | undefined} */
export const kept = () =>
  inTab((storage) => {
    const { puzzle, hash } = JSON.parse(storage.getItem(KEY) ?? "");
    // This throws unless it is a position.
    puzzleProgress(puzzle);
    return { puzzle, isReload: hash === location.hash };
  });
