// A puzzle from a link. Whatever is wrong with the link is complained of, and the rest is kept.

/** @import { Puzzle } from "#wasm" */
/** @import { App } from "../app.js" */

import { clamp } from "../../board/camera.js";
import { readWhole } from "../../element/settings.js";
import { largestPuzzle, puzzleLadder, salvageTiles } from "../../engine.js";
import en from "../../i18n/en/puzzle.js";
import zh from "../../i18n/zh/puzzle.js";

/** A whole number in range, else the nearest one or nothing, with a complaint.
 * @param {App} app @param {string} name @param {string} value @param {number} min @param {number} max */
function wholeNumber(app, name, value, min, max) {
  const number = Number(readWhole(value));
  if (number >= min && number <= max) return number;
  app.refuse({ name, value, allowed: { whole: [min, max] } });
  return Number.isNaN(number) ? undefined : clamp(number, min, max);
}

/** Reads a link's numbers by name; an absent one is undefined. @param {App} app @param {URLSearchParams} link
 * @returns {(name: string, min: number, max: number) => number | undefined} */
export const numbersIn = (app, link) => (name, min, max) =>
  link.has(name) ? wholeNumber(app, name, link.get(name) ?? "", min, max) : undefined;

/** The defect, if the link names one. Half of one is an error.
 * @param {App} app @param {URLSearchParams} link @param {number} rows @param {number} cols */
export function defectIn(app, link, rows, cols) {
  if (!link.has("row") && !link.has("col")) return;
  /** @param {string} name @param {number} max */
  const line = (name, max) => wholeNumber(app, name, link.get(name) ?? "", 1, max) ?? 1;
  return { row: line("row", rows), col: line("col", cols) };
}

/** @param {App} app @param {URLSearchParams} link @returns {Puzzle} */
export function readPuzzle(app, link) {
  const [read, most, [first]] = [numbersIn(app, link), largestPuzzle(), puzzleLadder()];
  const [k, height, width] = [read("k", 1, Math.log2(most)), read("rows", 1, most), read("cols", 1, most)];
  const side = k ? 2 ** k : (height ?? width ?? first.rows);
  const [rows, cols] = [height ?? side, width ?? side];
  // Only a board that is given by its rows and columns can be without a defect.
  const usual = height || width ? {} : { row: first.row, col: first.col };
  const board = { rows, cols, ...(defectIn(app, link, rows, cols) ?? usual) };
  const { tiles, damage } = salvageTiles({ ...board, tiles: link.get("tiles") ?? "" });
  if (damage) app.complain((lang) => ({ en, zh })[lang].damaged(damage));
  return { ...board, tiles };
}
