// The one way to read a value. Attributes, properties, controls and every mode's link go through a table
// of rules and `resolve`, so they agree on what is allowed and on what a bad value does.

/** @import { Camera } from "#wasm" */

/** What a rule allows, for its message.
 * @typedef {{ whole?: (number | bigint)[], positive?: boolean, camera?: number, words?: readonly string[], many?: boolean }} Allowed */
/** A value that was not taken; `inBox`, if it was typed into a control.
 * @typedef {{ name: string, value: string, allowed: Allowed, inBox?: boolean }} Refusal */
/** Values to set, as text or as themselves. `null` restores a default. @typedef {Record<string, unknown>} Patch */

/**
 * @template T, [Values=never]
 * @typedef {object} Rule
 * @property {Allowed} allowed
 * @property {(text: string, typed: string) => T | undefined} read gives undefined for a bad value. `text`
 *   is trimmed and in lower case; `typed` is as it was given
 * @property {T} initial
 * @property {(old: T, before: Values) => T} [adapt] fits the old value to the new ones around it
 * @property {boolean} [needed] whether leaving it out is a fault
 */

/**
 * In the sequence resolved: a rule may depend on the values above it, and on which names are given.
 * @template Values
 * @typedef {{ [Name in keyof Values]-?: (above: Values, isGiven: (name: string) => boolean) => Rule<Values[Name], Values> }} Rules
 */

/** Digits as people type them: perhaps full-width, or grouped in threes as the page prints them. @param {string} typed */
export function readWhole(typed) {
  const text = typed.normalize("NFKC").trim();
  if (/^\+?(\d{1,30}|\d{1,3}([, _]\d{3}){1,9})(\.0*)?$/.test(text))
    return BigInt(text.replace(/\.0*$|\D/g, ""));
}

/**
 * @template {number | bigint} T @template {number | bigint | undefined} Initial
 * @param {T} min @param {T} max @param {Initial} initial @param {string} [top] a word for the largest value
 * @returns {Rule<(T extends number ? number : bigint) | Extract<Initial, undefined>, unknown>}
 */
export function whole(min, max, initial, top) {
  const capped = (/** @type {unknown} */ value) =>
    /** @type {never} */ (/** @type {T} */ (value) > max ? max : value);
  return {
    allowed: { whole: [min, max], words: top ? [top] : [] },
    read(text) {
      const value = text === top ? max : readWhole(text);
      if (value === undefined || value < min || value > max) return undefined;
      return /** @type {never} */ (typeof min === "number" ? Number(value) : value);
    },
    initial: capped(initial),
    adapt: capped,
  };
}

/** The first word is the default. @template {string} Word @param {readonly Word[]} words @returns {Rule<Word, unknown>} */
export const oneOf = (words) => ({
  allowed: { words },
  read: (text) => words.find((word) => word === text),
  initial: words[0],
});

/** One of some words, or nothing.
 * @template {string} Word @param {readonly Word[]} words @returns {Rule<Word | undefined, unknown>} */
export const maybeOneOf = (words) => ({ ...oneOf(words), initial: undefined, adapt: undefined });

/** As in HTML, the attribute's own name also means true. @param {string} name @returns {Rule<boolean, unknown>} */
export const flag = (name) => ({
  allowed: { words: ["true", "false"] },
  read(text) {
    if (["", "true", "1", name].includes(text)) return true;
    if (["false", "0"].includes(text)) return false;
  },
  initial: false,
});

/** Text that its mode reads for itself. @type {Rule<string, unknown>} */
export const anyText = { allowed: {}, read: (_, typed) => typed, initial: "" };

/**
 * A defect that a link may leave out. Half of one is a fault.
 * @template {{ row?: number, col?: number }} Values
 * @param {(above: Values) => { rows: number, cols: number }} sizeOf
 */
export function optionalDefect(sizeOf) {
  /** @param {"rows" | "cols"} lines @returns {(above: Values, isGiven: (name: string) => boolean) => Rule<number | undefined, unknown>} */
  const line = (lines) => (above, isGiven) => {
    const needed = isGiven("row") || isGiven("col");
    return { ...whole(1, sizeOf(above)[lines], needed ? 1 : undefined), needed };
  };
  return { row: line("rows"), col: line("cols") };
}

/** A value as an attribute would spell it. @param {unknown} value */
export function spell(value) {
  if (typeof value !== "object" || !value || !("span" in value)) return String(value);
  const { top, left, span } = /** @type {Camera} */ (value);
  return `${top},${left},${span}`;
}

/**
 * Applies `patches` together, so that their sequence does not matter across names. A bad value is
 * refused, and leaves the last good one.
 * @template {object} Values
 * @param {Rules<Values>} rules @param {Values | undefined} before @param {Patch[]} patches
 */
export function resolve(rules, before, patches) {
  const values = /** @type {Values} */ ({});
  /** @type {Refusal[]} */
  const refusals = [];
  const isGiven = (/** @type {string} */ name) => patches.some((patch) => (patch[name] ?? null) !== null);

  /** @template {keyof Values & string} Name @param {Name} name */
  function settle(name) {
    const { allowed, read, initial, adapt, needed } = rules[name](values, isGiven);
    for (const patch of patches.filter((patch) => name in patch).reverse()) {
      if ((patch[name] ?? null) === null && !needed) return initial;
      const typed = spell(patch[name] ?? "");
      const value = read(typed.normalize("NFKC").trim().toLowerCase(), typed);
      if (value !== undefined) return value;
      if (refusals.at(-1)?.name !== name) refusals.push({ name, value: typed, allowed });
    }
    if (before?.[name] === undefined) return initial;
    return adapt ? adapt(before[name], before) : before[name];
  }

  for (const name of /** @type {(keyof Values & string)[]} */ (Object.keys(rules)))
    values[name] = settle(name);
  return { values, refusals };
}
