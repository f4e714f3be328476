// The keyboard while watching.

/** @import { Player } from "./player.js" */
/** @import { Stage } from "./stage.js" */

import { clamp } from "../board/camera.js";

/** Rows down and columns across. @type {Record<string, number[] | undefined>} */
export const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** @type {Record<string, Parameters<Player["move"]>[0] | undefined>} */
const MOVES = { i: "into", o: "over", u: "out", n: "next-tile", p: "previous-tile" };

/**
 * Whether a key is spoken for by a shortcut of the browser's, or by the control that has the focus.
 * A clicker's PageUp and PageDown get past every control but a text box.
 * @param {KeyboardEvent} event
 */
export function isTaken(event) {
  const { key } = event;
  const [target] = event.composedPath();
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
  if (!(target instanceof HTMLElement)) return false;
  if (target.isContentEditable || target.matches("textarea, input:not([type=range], [type=checkbox])"))
    return true;
  if (key.startsWith("Page")) return false;
  if (target.matches("select")) return true;
  if (target.matches("[type=range]")) return key in ARROWS || key === "Home" || key === "End";
  if (target.matches(".scroll")) return key === "ArrowUp" || key === "ArrowDown";
  if (key === "Enter") return target.matches("a, button, summary");
  return key === " " && target.matches("button, summary, [type=checkbox]");
}

/** Shift and an arrow move the defect by one drawn cell.
 * @param {KeyboardEvent} event @param {Player} player @param {Stage} stage */
export function moveDefect(event, player, stage) {
  const arrow = event.shiftKey && ARROWS[event.key];
  if (!arrow) return false;
  const { row, col } = player.settings;
  const moved = (/** @type {number} */ at, /** @type {number} */ by) =>
    clamp(at + by * 2 ** stage.painted.coarseness, 1, stage.side);
  player.set({ row: moved(row, arrow[0]), col: moved(col, arrow[1]) });
  return true;
}

/** 1 for a key that means "on", −1 for "back", else 0. @param {string} key */
export function direction(key) {
  const [down, across] = ARROWS[key] ?? [Number(key === "PageDown"), -Number(key === "PageUp")];
  return down + across;
}

/** Acts on a key, and tells whether it meant anything.
 * @param {KeyboardEvent} event @param {Player} player @param {Stage} stage */
export function act(event, player, stage) {
  const { key } = event;
  const { from, to, follow } = player.settings;
  const move = MOVES[key.toLowerCase()];
  if (moveDefect(event, player, stage)) return true;
  if (direction(key)) player.stepBy(BigInt(direction(key)));
  else if (move) player.move(move);
  else if (key === " ") player.toggle();
  else if (key === "Home") player.seek(from);
  else if (key === "End") player.seek(to);
  else if (key.toLowerCase() === "g") stage.goToDefect();
  else if (key.toLowerCase() === "c") player.set({ follow: !follow }, true);
  else return stage.steer(key);
  return true;
}
