// What the page around an element looks like, and when that may have changed.

/** The element and all that it is inside, through any shadow roots. @param {Element | null | undefined} element
 * @returns {Element[]} */
const lineage = (element) =>
  element
    ? [element, ...lineage(element.parentElement ?? /** @type {ShadowRoot} */ (element.parentNode)?.host)]
    : [];

/** A computed colour's lightness and opacity, from 0 to 1. @param {string} colour */
function measure(colour) {
  const [first, second, third, opacity = 1] = (colour.match(/(?<=[ (])-?[\d.]+/g) ?? []).map(Number);
  const grey = (first + 2 * second + third) / 4;
  /** By first letter: rgb(), color(), oklab() and oklch(), lab() and lch(). @type {Record<string, number>} */
  const lightness = { r: grey / 255, c: grey, o: first, l: first / 100 };
  return { isLight: lightness[colour[0]] > 0.5, opacity };
}

/**
 * The theme that suits what an element sits on, and the colour of that ground if it has just one. Where the
 * ground is an image or the browser's own, the page's text or its `color-scheme` tells which.
 * @param {Element} element
 */
export function groundOf(element) {
  let paper = "Canvas";
  const styles = lineage(element).map((each) => getComputedStyle(each));
  for (const { backgroundColor, backgroundImage } of styles) {
    const { isLight, opacity } = measure(backgroundColor);
    if (opacity > 0.8)
      return { theme: isLight ? "light" : "dark", paper: opacity < 1 ? "" : backgroundColor };
    if (backgroundImage !== "none") {
      paper = "";
      break;
    }
  }
  const [{ color, colorScheme }] = styles;
  const isDark = measure(color).isLight || /^(only )?dark( only)?$/.test(colorScheme);
  return { theme: isDark ? "dark" : "light", paper };
}

/** Paper is white, so a page that is printed is light, unless it is line art.
 * @param {string} theme @param {boolean} printing */
export const printable = (theme, printing) => (printing && theme !== "print" ? "light" : theme);

/**
 * Calls back whenever the element's language, ground or scale may have changed. No observer reports those,
 * so it watches their causes: an attribute of anything around it, and the end of what that sets moving.
 * @param {Element} element @param {() => void} changed
 */
export function watchSurroundings(element, changed) {
  const around = lineage(element);
  const check = () => {
    changed();
    for (const animation of around.flatMap((each) => each.getAnimations()))
      animation.addEventListener("finish", changed);
  };
  const observer = new MutationObserver(check);
  for (const each of around) observer.observe(each, { attributes: true });
  return { check, stop: () => observer.disconnect() };
}
