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

/** Whether a button's layout is one column, with room for only one panel under its board. @param {Event} event */
export const isNarrow = ({ target }) =>
  !!getComputedStyle(/** @type {Element} */ (target)).getPropertyValue("--narrow");

/** In one column, what a button opens is under the board, and may be far above the button. @param {Event} event */
export function keepBoardInView(event) {
  const layout = /** @type {Element} */ (event.target).closest(".layout");
  if (isNarrow(event)) requestAnimationFrame(() => layout?.scrollIntoView());
}
