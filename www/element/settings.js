// Everything that can be set, with its default and its range. Attributes, properties, controls and the
// page's link all come through `resolve`, so they agree.

/** @import { Camera, Labels, Order } from "#wasm" */

import { CLOSEST, confine, fit } from "../board/camera.js";
import { totalSteps } from "../engine.js";
import { languageOf } from "../i18n/index.js";

export const MAX_K = 30;
export const PANELS = ["narration", "legend", "code", "stack", "tree", "counts"];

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
 * @property {Camera} camera
 * @property {boolean} follow
 * @property {number | null} speed null suits the board's size
 * @property {boolean} autoplay
 * @property {boolean} loop
 * @property {"none" | "playback" | "full"} controls
 * @property {string | null} panels names with spaces between; null suits the controls
 * @property {"pseudocode" | "cpp" | "python" | "rust"} code
 * @property {"en" | "zh" | null} lang null follows the host page, then the browser
 * @property {"auto" | "light" | "dark"} theme
 */

/** @typedef {Exclude<keyof Settings, "total">} Name */
/** @typedef {Partial<Record<Name, unknown>>} Patch null restores a default */
/** @typedef {{ whole?: (number | bigint)[], positive?: boolean, camera?: number, words?: string[], many?: boolean }} Allowed */
/** @typedef {{ name: string, value: string, allowed: Allowed }} Problem */

/**
 * `read` gives undefined for bad text. `carry` adapts the old value when other settings change around it.
 * @typedef {object} Rule
 * @property {Allowed} allowed
 * @property {(text: string) => unknown} read
 * @property {unknown} initial
 * @property {(old: never, before: Settings) => unknown} [carry]
 */

/** Digits as people type them: perhaps full-width, or grouped in threes as the page prints them. @param {string} typed */
export function readWhole(typed) {
  const text = typed.normalize("NFKC").trim();
  if (/^\+?(\d{1,30}|\d{1,3}([, _]\d{3}){1,9})(\.0*)?$/.test(text))
    return BigInt(text.replace(/\.0*$|\D/g, ""));
}

/**
 * @template {number | bigint} T
 * @param {T} min @param {T} max @param {T} initial @param {string} [top] a word for the largest value
 * @returns {Rule}
 */
function whole(min, max, initial, top) {
  const capped = (/** @type {T} */ value) => (value > max ? max : value);
  return {
    allowed: { whole: [min, max], words: top ? [top] : [] },
    read(text) {
      const value = text === top ? max : readWhole(text);
      if (value !== undefined && value >= min && value <= max)
        return typeof min === "number" ? Number(value) : value;
    },
    initial: capped(initial),
    carry: capped,
  };
}

/** A rule whose value stays at the top of its range once there.
 * @template {number | bigint} T
 * @param {T} min @param {T} max @param {string} word @param {(before: Settings) => T} oldMax @returns {Rule} */
const upTo = (min, max, word, oldMax) => ({
  ...whole(min, max, max, word),
  carry: (/** @type {T} */ old, before) => (old === oldMax(before) || old > max ? max : old),
});

/** The first word is the default. @param {string[]} words @returns {Rule} */
const oneOf = (...words) => ({
  allowed: { words },
  read: (text) => words.find((word) => word === text),
  initial: words[0],
});

/** @type {Record<string, boolean | undefined>} */
const FLAG_WORDS = Object.assign(Object.create(null), {
  "": true,
  true: true,
  1: true,
  false: false,
  0: false,
});

/** As in HTML, the attribute's own name also means true. @param {string} name @returns {Rule} */
const flag = (name) => ({
  allowed: { words: ["true", "false"] },
  read: (text) => text === name || FLAG_WORDS[text],
  initial: false,
});

/** @param {Settings} settings @returns {Rule} */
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
    carry: (old, before) => (before.k === k ? old : fit(side)),
  };
}

/** @type {Rule} */
const panels = {
  allowed: { words: PANELS, many: true },
  read(text) {
    const names = text === "all" ? PANELS : text.split(/[\s,+]+/).filter((name) => name && name !== "none");
    if (names.every((name) => PANELS.includes(name)))
      return PANELS.filter((name) => names.includes(name)).join(" ");
  },
  initial: null,
};

/** @type {Rule} */
const speed = {
  allowed: { positive: true, words: ["auto"] },
  read: (text) =>
    text === "auto" ? null : Number(text) > 0 && Number(text) <= 1e19 ? Number(text) : undefined,
  initial: null,
};

/** In the sequence resolved: a rule may depend on the settings above it.
 * @type {Record<Name, (settings: Settings) => Rule>} */
const RULES = {
  k: () => whole(1, MAX_K, 4),
  row: ({ k }) => whole(1, 2 ** k, 3),
  col: ({ k }) => whole(1, 2 ** k, 6),
  order: () => oneOf("rows", "columns", "defect-first"),
  step: ({ total }) => upTo(0n, total, "end", (before) => before.total),
  to: ({ total }) => upTo(0n, total, "end", (before) => before.total),
  from: ({ to }) => whole(0n, to, 0n),
  depth: ({ k }) => upTo(0, k - 1, "all", (before) => before.k - 1),
  labels: () => oneOf("none", "depth", "order", "p1911", "shape"),
  camera,
  follow: () => flag("follow"),
  speed: () => speed,
  autoplay: () => flag("autoplay"),
  loop: () => flag("loop"),
  controls: () => oneOf("full", "playback", "none"),
  panels: () => panels,
  code: () => oneOf("pseudocode", "cpp", "python", "rust"),
  lang: () => ({
    allowed: { words: ["en", "zh"] },
    read: (text) => (text ? languageOf(text) : null),
    initial: null,
  }),
  theme: () => oneOf("auto", "light", "dark"),
};

export const NAMES = /** @type {Name[]} */ (Object.keys(RULES));

/** A value as an attribute would spell it. @param {unknown} value */
export function spell(value) {
  if (typeof value !== "object" || !value || !("span" in value)) return String(value);
  const { top, left, span } = /** @type {Camera} */ (value);
  return `${top},${left},${span}`;
}

/**
 * Applies `patches` together, so that their sequence does not matter across names. A bad value is
 * reported, and leaves the last good one.
 * @param {Settings | undefined} before @param {Patch[]} patches
 */
export function resolve(before, patches) {
  const settings = /** @type {Settings} */ ({});
  /** @type {Problem[]} */
  const problems = [];
  for (const name of NAMES) {
    if (name === "step") settings.total = totalSteps(settings);
    const { allowed, read, initial, carry } = RULES[name](settings);
    let value;
    for (let i = patches.length - 1; i >= 0 && value === undefined; i--) {
      if (!(name in patches[i])) continue;
      const given = patches[i][name];
      const text = spell(given);
      value =
        given === null || given === undefined ? initial : read(text.normalize("NFKC").trim().toLowerCase());
      if (value === undefined && problems.at(-1)?.name !== name)
        problems.push({ name, value: text, allowed });
    }
    if (value === undefined) {
      const old = /** @type {never} */ (before?.[name]);
      value = before ? (carry ? carry(old, before) : old) : initial;
    }
    Object.assign(settings, { [name]: value });
  }
  return { settings, problems };
}

/** The panels on show. @param {Settings} settings */
export const panelsOf = ({ panels, controls }) =>
  (panels ?? (controls === "none" ? "" : "narration legend")).split(" ").filter(Boolean);

/** Events a second: slow enough for a class on a small board, and about a minute in all on a large one.
 * @param {Settings} settings */
export function speedOf({ speed, k, follow, from, to }) {
  const steps = Number(to - from);
  return (
    speed ??
    (k <= 3 || steps <= 90 ? 1 : follow || k === 4 ? 3 : Math.max(3, Number((steps / 60).toPrecision(1))))
  );
}

/** Whether rows and columns can have more than four digits, and need more room. @param {Settings} settings */
export const hasLongNumbers = ({ k }) => k > 13;
