// Style sheets are constructed, not written as <style>, which a strict content security policy refuses.

import base from "./base.css";
import board from "./board.css";
import { inkStyles } from "./inks.js";

/** The shared look, followed by `more`. @param {string[]} more */
export function styleSheet(...more) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(base + board + inkStyles() + more.join(""));
  return sheet;
}
