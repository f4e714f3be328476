// The puzzle's keys.

/** @import { Hand } from "../../board/hand.js" */
/** @import { Game } from "./game.js" */

import { ARROWS } from "../../ui/keys.js";

/** The page leaves keys with Ctrl or ⌘ to the browser, but these two are expected of any editor.
 * @param {KeyboardEvent} event @param {Game} game */
export function undoShortcut(event, game) {
  const key = event.key?.toLowerCase();
  const typing = event.target instanceof Element && event.target.closest("input, dialog");
  if (typing || !(event.ctrlKey || event.metaKey)) return;
  if (key === "z" && !event.shiftKey) game.undo();
  else if (key === "z" || key === "y") game.redo();
  else return;
  event.preventDefault();
}

/** What each key does to the tiles. @param {Game} game @param {Hand} hand */
export function tileKeys(game, hand) {
  const target = hand.pointed ?? game.latest;
  const lift = () => target && game.lift(target);
  return {
    r: () => game.turn(target),
    delete: lift,
    backspace: lift,
    z: () => game.undo(),
    y: () => game.redo(),
  };
}

/** Tells whether the key was Shift with an arrow. @param {KeyboardEvent} event @param {Game} game */
export function moveDefect(event, game) {
  const [arrow, { defect }] = [event.shiftKey && ARROWS[event.key], game];
  if (arrow && defect) game.reshape({ row: defect[0] + arrow[0], col: defect[1] + arrow[1] });
  return !!arrow;
}
