// What keys mean in every mode.

/** Rows down and columns across. @type {Record<string, number[] | undefined>} */
export const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** A box for one setting's number. Those of a form keep all keys until it is sent. */
const NUMBER_BOX = ":is([type=number], [inputmode=numeric]):not(form *)";

/**
 * Whether a key is spoken for by a shortcut of the browser's, an input method, or the control that has the focus.
 * A clicker's PageUp and PageDown get past every control but a text box.
 * @param {KeyboardEvent} event
 */
export function isTaken(event) {
  const { key } = event;
  const [target] = event.composedPath();
  if (event.defaultPrevented || event.isComposing || event.ctrlKey || event.metaKey || event.altKey)
    return true;
  if (!(target instanceof HTMLElement)) return false;
  if (target.matches(NUMBER_BOX)) return key !== " " && !key.startsWith("Page");
  if (target.isContentEditable || target.matches("textarea, input:not([type=range], [type=checkbox])"))
    return true;
  if (key.startsWith("Page")) return false;
  if (target.matches("select")) return true;
  if (target.matches("[type=range]")) return key in ARROWS || key === "Home" || key === "End";
  if (target.matches(".scroll")) return key === "ArrowUp" || key === "ArrowDown";
  if (key === "Enter") return target.matches("a, button, summary");
  return key === " " && target.matches("button, summary, [type=checkbox]");
}

/** 1 for a key that means "on", −1 for "back", else 0. @param {string} key */
export function direction(key) {
  const [down, across] = ARROWS[key] ?? [Number(key === "PageDown"), -Number(key === "PageUp")];
  return down + across;
}

/**
 * A control that was worked by the pointer, or a number that was entered, has done its job: the next
 * Space or arrow is meant for the lesson.
 * @param {HTMLElement} root @param {string} buttons a selector for those that let go after a click
 * @param {(control: HTMLElement) => void} release takes the focus from it
 */
export function releaseControls(root, buttons, release) {
  /** @type {EventTarget | null} */
  let pressed = null;
  /** @param {Event} event @param {string} selector */
  const done = ({ target }, selector) => {
    const control = target instanceof Element && target.closest(selector);
    if (control instanceof HTMLElement && control.matches(":focus")) release(control);
  };
  root.addEventListener("pointerdown", ({ target }) => {
    pressed = target;
  });
  root.addEventListener("click", (event) => event.detail && done(event, buttons));
  root.addEventListener(
    "change",
    (event) => event.target === pressed && done(event, `select, ${NUMBER_BOX}`),
  );
  root.addEventListener("keydown", (event) => {
    pressed = null;
    if (event.key === "Enter" && !event.isComposing) done(event, NUMBER_BOX);
  });
}
