// Moving the camera over a square board. Cameras are values: each move returns a new one.

/** @import { Camera, Cell } from "#wasm" */

/** The fewest cells across a view. */
export const CLOSEST = 2;

/** @param {number} value @param {number} min @param {number} max */
export const clamp = (value, min, max) => Math.min(max, Math.max(min, value));

/** @param {number} side @returns {Camera} */
export const fit = (side) => ({ top: 0, left: 0, span: side });

/** @param {Camera} a @param {Camera} b */
export const sameCamera = (a, b) => a.top === b.top && a.left === b.left && a.span === b.span;

/**
 * Kept on the board, and rounded to well under a pixel so that it reads shortly in a link.
 * @param {Camera} camera @param {number} side @returns {Camera}
 */
export function confine({ top, left, span }, side) {
  const round = (/** @type {number} */ cells) => Math.round(cells * 1000) / 1000;
  const across = round(clamp(span, CLOSEST, side));
  const edge = (/** @type {number} */ cells) => round(clamp(cells, 0, side - across));
  return { top: edge(top), left: edge(left), span: across };
}

/**
 * Zooms in by `factor`, keeping still the point `x`, `y` of the view, each from 0 to 1.
 * @param {Camera} camera @param {number} side @param {number} factor
 */
export function zoom(camera, side, factor, x = 0.5, y = 0.5) {
  const span = clamp(camera.span / factor, CLOSEST, side);
  const shrink = camera.span - span;
  return confine({ top: camera.top + y * shrink, left: camera.left + x * shrink, span }, side);
}

/** Moves by shares of the view. @param {Camera} camera @param {number} side @param {number} x @param {number} y */
export const pan = ({ top, left, span }, side, x, y) =>
  confine({ top: top + y * span, left: left + x * span, span }, side);

/** A close view of one cell. @param {number} row @param {number} col @param {number} side */
export function closeOn(row, col, side) {
  const span = clamp(side / 2, Math.min(side, 4), 16);
  return confine({ top: row - span / 2, left: col - span / 2, span }, side);
}

/**
 * Part of the way from one camera to another: at a steady rate of zoom, about a point that stays still.
 * @param {Camera} from @param {Camera} to @param {number} share @returns {Camera}
 */
function between(from, to, share) {
  const [least, most] = [Math.min(from.span, to.span), Math.max(from.span, to.span)];
  const span = clamp(from.span * (to.span / from.span) ** share, least, most);
  const moved = most > least * 1.01 ? (from.span - span) / (from.span - to.span) : share;
  const mix = (/** @type {number} */ a, /** @type {number} */ b) => Math.max(0, a + (b - a) * moved);
  return { top: mix(from.top, to.top), left: mix(from.left, to.left), span };
}

/** The least view that holds two others. @param {Camera} a @param {Camera} b @returns {Camera} */
function above(a, b) {
  const [bottom, right] = [
    Math.max(a.top + a.span, b.top + b.span),
    Math.max(a.left + a.span, b.left + b.span),
  ];
  const span = Math.max(bottom - Math.min(a.top, b.top), right - Math.min(a.left, b.left));
  return { top: Math.max(0, bottom - span), left: Math.max(0, right - span), span };
}

/**
 * The way from one camera to another, and how many times it doubles or halves the zoom. To a far place, it
 * rises until both are in view, so that the way is seen.
 * @param {Camera} from @param {Camera} to
 */
export function flight(from, to) {
  const whole = above(from, to);
  const top = whole.span > 3 * Math.max(from.span, to.span) ? whole : from;
  const [up, down] = [from, to].map(({ span }) => Math.abs(Math.log2(top.span / span)));
  const turn = up && up / (up + down);
  return {
    doublings: up + down,
    at: (/** @type {number} */ share) =>
      share < turn ? between(from, top, share / turn) : between(top, to, (share - turn) / (1 - turn)),
  };
}

/** How far across and down the view a cell's centre is, or nothing if it is outside.
 * @param {Cell} cell @param {Camera} camera */
function placeInView([row, col], { top, left, span }) {
  const shares = [(col - 0.5 - left) / span, (row - 0.5 - top) / span];
  return shares.every((share) => share > 0 && share < 1) ? shares : [];
}

/** Where a key takes the camera, if it is a camera key.
 * @param {string} key @param {Camera} camera @param {number} side
 * @param {Cell} [toward] a cell that zooming keeps still, if it is in view */
export function cameraAfter(key, camera, side, toward) {
  const [x, y] = { w: [0, -1], a: [-1, 0], s: [0, 1], d: [1, 0] }[key.toLowerCase()] ?? [];
  if (x !== undefined && y !== undefined) return pan(camera, side, x / 4, y / 4);
  const about = toward ? placeInView(toward, camera) : [];
  if (key === "+" || key === "=") return zoom(camera, side, 2, ...about);
  if (key === "-" || key === "_") return zoom(camera, side, 0.5, ...about);
  if (key === "0") return fit(side);
}
