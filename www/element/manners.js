// What the element uses of the keyboard and of touches, the page around it must not act on too: a slide
// deck would turn its page.

/** @import { Player } from "../model/player.js" */

import { lessonKey } from "../lesson/keys.js";
import { isTaken } from "../ui/keys.js";

/** Gives the keys back to the page if the element is out of view, and tells whether it was.
 * @param {ShadowRoot} shadow */
export function yieldKeys(shadow) {
  const { top, bottom } = shadow.host.getBoundingClientRect();
  const isAway = bottom <= 0 || top >= innerHeight;
  if (isAway) /** @type {HTMLElement | null} */ (shadow.activeElement)?.blur();
  return isAway;
}

/** Answers the lesson's keys while the focus is inside. @param {ShadowRoot} shadow @param {Player} player */
export function takeInput(shadow, player) {
  let used = "";
  /** @type {<Type extends keyof HTMLElementEventMap>(type: Type, isUsed: (event: HTMLElementEventMap[Type]) => unknown) => void} */
  const keep = (type, isUsed) =>
    shadow.addEventListener(
      type,
      (event) => isUsed(/** @type {never} */ (event)) && event.stopPropagation(),
      {
        passive: type !== "keydown",
      },
    );

  keep("keydown", (event) => {
    const { key, ctrlKey, metaKey, altKey } = event;
    used = "";
    if (key === "Tab" || ctrlKey || metaKey || altKey || yieldKeys(shadow)) return false;
    if (key === "Escape") /** @type {HTMLElement} */ (event.target).blur();
    else if (!isTaken(event)) {
      if (!lessonKey(event, player)) return false;
      event.preventDefault();
    }
    used = key;
    return true;
  });
  keep("keyup", ({ key }) => key === used);
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "touchstart", "touchmove"]))
    keep(type, ({ target }) => /** @type {Element} */ (target).closest("input, .scroll"));
}
