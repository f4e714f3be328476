// Style sheets are constructed, not written as <style>, which a strict content security policy refuses.

import { inkStyles } from "../board/palette.js";
import base from "./base.css";

/** The shared look, followed by `more`. @param {string[]} more */
export function styleSheet(...more) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(base + inkStyles() + more.join(""));
  return sheet;
}
