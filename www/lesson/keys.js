// The keyboard while watching.

/** @import { Player } from "../model/player.js" */

import { clamp } from "../model/camera.js";
import { cameraOf, goTo, steer } from "../model/steering.js";
import { ARROWS, direction } from "../ui/keys.js";

/** @type {Record<string, Parameters<Player["move"]>[0] | undefined>} */
const MOVES = { i: "into", o: "over", u: "out", n: "next-tile", p: "previous-tile" };
/** In a view of more cells than this, one cell would be too small a move to see. */
const WIDEST_CELL_BY_CELL = 128;

/** Shift and an arrow move the defect. @param {KeyboardEvent} event @param {Player} player */
export function moveDefect(event, player) {
  const arrow = event.shiftKey && ARROWS[event.key];
  if (!arrow) return false;
  const { k, row, col } = player.settings;
  const { span } = cameraOf(player.settings);
  const stride = span > WIDEST_CELL_BY_CELL ? 2 ** Math.ceil(Math.log2(span / 64)) : 1;
  const moved = (/** @type {number} */ at, /** @type {number} */ by) => clamp(at + by * stride, 1, 2 ** k);
  player.moveDefect({ row: moved(row, arrow[0]), col: moved(col, arrow[1]) });
  return true;
}

/** Acts on a key, and tells whether it meant anything. @param {KeyboardEvent} event @param {Player} player */
export function lessonKey(event, player) {
  const { key } = event;
  const { from, to, follow } = player.settings;
  const move = MOVES[key.toLowerCase()];
  if (moveDefect(event, player)) return true;
  if (direction(key)) player.stepBy(BigInt(direction(key)));
  else if (move) player.move(move);
  else if (key === " ") player.toggle();
  else if (key === "Home") player.seek(from);
  else if (key === "End") player.seek(to);
  else if (key.toLowerCase() === "g") goTo(player);
  else if (key.toLowerCase() === "c") player.set({ follow: !follow }, true);
  else return steer(player, key);
  return true;
}
