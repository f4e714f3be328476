// Everything that can be set on a board, with its default and its range.

/** @import { Camera, Labels, Order, Theme } from "#wasm" */
/** @import { Language } from "./languages.js" */
/** @import { Rule, Rules } from "./rules.js" */

import { LABELS, MAX_EXPLODE, MAX_K, ORDERS, THEMES } from "#names";
import { isHighlight, totalSteps } from "../engine.js";
import { CLOSEST, confine, fit } from "./camera.js";
import { LANGUAGE_TAGS, languageOf } from "./languages.js";
import { flag, oneOf, resolve, spell, whole } from "./rules.js";

export const DEFAULT_K = 4;
const PANELS = ["narration", "legend", "code", "stack", "tree", "counts"];
export const CONTROLS = /** @type {const} */ (["full", "playback", "none"]);
const CODES = /** @type {const} */ (["pseudocode", "cpp", "python", "rust"]);
const LONGEST_TRANSITION_MS = 10_000;

/**
 * @typedef {object} Settings
 * @property {number} k
 * @property {number} row
 * @property {number} col
 * @property {Order} order
 * @property {bigint} total the last step
 * @property {bigint} step
 * @property {bigint} from
 * @property {bigint} to
 * @property {number} depth
 * @property {Labels} labels
 * @property {string} highlight
 * @property {number} explode
 * @property {"all" | "none"} marks
 * @property {number} transition the milliseconds over which a script's change is eased
 * @property {Camera} camera
 * @property {boolean} follow
 * @property {number | null} speed null suits the board's size
 * @property {boolean} autoplay
 * @property {boolean} loop
 * @property {boolean} locked
 * @property {typeof CONTROLS[number]} controls
 * @property {string | null} panels names with spaces between; null suits the controls
 * @property {typeof CODES[number]} code
 * @property {Language | null} lang null follows the host page, then the browser
 * @property {"auto" | Theme} theme
 */

/** @typedef {Exclude<keyof Settings, "total">} Name */

/** A rule whose value stays at the top of its range once there.
 * @template {number | bigint} T
 * @param {T} min @param {T} max @param {string} word @param {(before: Settings) => T} oldMax @returns {Rule<T, Settings>} */
const upTo = (min, max, word, oldMax) => ({
  .../** @type {Rule<T, Settings>} */ (/** @type {unknown} */ (whole(min, max, max, word))),
  adapt: (old, before) => (old === oldMax(before) || old > max ? max : old),
});

/** A value that follows from the others, and cannot be set. @template T @param {T} value @returns {Rule<T, Settings>} */
const derived = (value) => ({ allowed: {}, read: () => value, initial: value, adapt: () => value });

/** @param {{ k: number }} board @returns {Rule<Camera, { k: number }>} */
function camera({ k }) {
  const side = 2 ** k;
  return {
    allowed: { camera: side, words: ["fit"] },
    read(text) {
      if (text === "fit") return fit(side);
      const [top, left, span, extra] = text.split(/[\s,]+/).map(Number.parseFloat);
      const inside = span >= CLOSEST && Math.min(top, left) >= 0 && Math.max(top, left) + span <= side + 0.01;
      if (inside && extra === undefined && !/[^\d\s,.]/.test(text)) return confine({ top, left, span }, side);
    },
    initial: fit(side),
    adapt: (old, before) => (before.k === k ? old : fit(side)),
  };
}

/** Any step can be asked for. Left to itself, it keeps to the range that is played.
 * @type {Rules<Settings>["step"]} */
function step({ from, to, total }, isGiven) {
  const rule = upTo(0n, total, "end", (before) => before.total);
  const inRange = (/** @type {bigint} */ old) => (old < from ? from : old > to ? to : old);
  return {
    ...rule,
    initial: to,
    adapt(old, before) {
      const kept = rule.adapt?.(old, before) ?? old;
      return isGiven("from") || isGiven("to") ? inRange(kept) : kept;
    },
  };
}

/** @param {{ k: number }} board @returns {Rule<string, Settings>} */
function highlight({ k }) {
  const [line, depth] = [`1–${2 ** k}`, `0–${k - 1}`];
  const words = [
    `cell(${line},${line})`,
    `tile(${line},${line})`,
    "square(top,left,size)",
    `depth(${depth})`,
  ];
  return {
    allowed: { words, many: true },
    read(text) {
      if (text === "none") return "";
      if (isHighlight(text, k)) return text;
    },
    initial: "",
    adapt: (old) => (isHighlight(old, k) ? old : ""),
  };
}

/** @type {Rule<string | null, Settings>} */
const panels = {
  allowed: { words: PANELS, many: true },
  read(text) {
    const names = text === "all" ? PANELS : text.split(/[\s,+]+/).filter((name) => name && name !== "none");
    if (names.every((name) => PANELS.includes(name)))
      return PANELS.filter((name) => names.includes(name)).join(" ");
  },
  initial: null,
};

/** @type {Rule<number | null, Settings>} */
const speed = {
  allowed: { positive: true, words: ["auto"] },
  read(text) {
    if (text === "auto") return null;
    if (Number(text) > 0 && Number(text) <= 1e19) return Number(text);
  },
  initial: null,
};

/** @typedef {Pick<Settings, "k" | "row" | "col" | "camera">} Board which board it is, and the part of it in view */

/** @type {Rules<Board>} */
export const BOARD_RULES = {
  k: () => whole(1, MAX_K, DEFAULT_K),
  row: ({ k }) => whole(1, 2 ** k, 3),
  col: ({ k }) => whole(1, 2 ** k, 6),
  camera,
};

/** @type {Rules<Pick<Settings, "lang" | "theme">>} */
export const LOOK_RULES = {
  lang: () => ({
    allowed: { words: LANGUAGE_TAGS },
    read: (text) => (text ? languageOf(text) : null),
    initial: null,
  }),
  theme: () => oneOf(/** @type {const} */ (["auto", ...THEMES])),
};

/** @type {Rules<Settings>} */
export const RULES = {
  ...BOARD_RULES,
  order: () => oneOf(ORDERS),
  total: (run) => derived(totalSteps(run)),
  to: ({ total }) => upTo(0n, total, "end", (before) => before.total),
  from: ({ to }) => whole(0n, to, 0n),
  step,
  depth: ({ k }) => upTo(0, k - 1, "all", (before) => before.k - 1),
  labels: () => oneOf(LABELS),
  highlight,
  explode: () => whole(0, MAX_EXPLODE, 0),
  marks: () => oneOf(/** @type {const} */ (["all", "none"])),
  transition: () => whole(0, LONGEST_TRANSITION_MS, 0),
  follow: () => flag("follow"),
  speed: () => speed,
  autoplay: () => flag("autoplay"),
  loop: () => flag("loop"),
  locked: () => flag("locked"),
  controls: () => oneOf(CONTROLS),
  panels: () => panels,
  code: () => oneOf(CODES),
  ...LOOK_RULES,
};

export const NAMES = /** @type {Name[]} */ (Object.keys(RULES).filter((name) => name !== "total"));

/** The board, and whichever other settings differ from their defaults, as attributes spell them.
 * @param {Settings} settings @returns {Record<string, string>} */
export function attributesOf(settings) {
  const defaults = { ...resolve(RULES, undefined, [{ k: settings.k }]).values, step: settings.to };
  const isWorthWriting = (/** @type {Name} */ name) =>
    ["k", "row", "col"].includes(name) || spell(settings[name]) !== spell(defaults[name]);
  return Object.fromEntries(
    NAMES.filter(isWorthWriting).map((name) => [name, spell(settings[name]) || "none"]),
  );
}

/** The panels on show. @param {Settings} settings */
export const panelsOf = ({ panels, controls }) =>
  (panels ?? (controls === "none" ? "" : "narration legend")).split(" ").filter(Boolean);

/** Events a second: slow enough for a class on a small board, under half a minute in all on the default
 * one, and about a minute on a large one.
 * @param {Settings} settings */
export function speedOf({ speed, k, follow, from, to }) {
  const steps = Number(to - from);
  if (speed !== null) return speed;
  if (k <= 3 || steps <= 90) return 1;
  if (follow) return 3;
  return k === 4 ? 12 : Math.max(12, Number((steps / 60).toPrecision(1)));
}

/** Whether rows and columns can have more than four digits, and need more room. @param {Settings} settings */
export const hasLongNumbers = ({ k }) => k > 13;
