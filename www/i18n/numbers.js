// Numbers and places, written the same way in both languages.

/** Grouped in threes. Building an Intl.NumberFormat would cost a cold start more than the engine does.
 * @param {number | bigint} value */
export const number = (value) =>
  String(value).replace(/^\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));

/** As in 2³⁰. @param {number} base @param {number} exponent */
export const power = (base, exponent) =>
  base + String(exponent).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]);

/** Two figures and a power of ten, once the digits are too many to take in. @param {number | bigint} value */
export function brief(value) {
  const [mantissa, exponent] = Number(value).toExponential(1).split("e+");
  return value < 1e7
    ? number(value)
    : `${mantissa === "1.0" ? "" : `${Number(mantissa)}×`}${power(10, Number(exponent))}`;
}

/** A square's side, a power of two. @param {number} size */
export const side = (size) => (size > 1024 ? power(2, Math.log2(size)) : String(size));

/** @param {number} size */
export const square = (size) => `${side(size)}×${side(size)}`;

/** With a space that no line breaks at. @param {number[]} position */
export const cell = ([row, col]) => `(${row},\u00a0${col})`;

/** A formula that stays on one line. @param {string} text */
export const unbroken = (text) => text.replaceAll(" ", "\u00a0");
