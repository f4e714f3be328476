// Numbers and places, written the same way in both languages.

/** @type {Intl.NumberFormat | undefined} */
let grouped;

/** Small numbers skip the formatter, which is slow to build on a cold start. @param {number | bigint} value */
export function number(value) {
  if (value < 1000) return String(value);
  grouped ??= new Intl.NumberFormat("en");
  return grouped.format(value);
}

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
