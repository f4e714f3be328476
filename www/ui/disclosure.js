// Parts of a board's controls that stay folded away until they are asked for.

/** @import { Player } from "../model/player.js" */

/** @type {WeakMap<Player, Record<string, boolean>>} */
const opened = new WeakMap();

/** @param {Player} player @param {string} name */
export const isOpen = (player, name) => !!opened.get(player)?.[name];

/** @param {Player} player @param {string} name */
export function toggleOpen(player, name) {
  opened.set(player, { ...opened.get(player), [name]: !isOpen(player, name) });
  player.refresh();
}
