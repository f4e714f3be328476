// One-token slips of right programs: another operator, a number that is one off, or a like name.

import { solutions } from "./solutions.js";

export { solutions };

/**
 * `source` has the slip: `to` in place of `from`, at `line` and `column` (both from 1). It may be harmless.
 * `inMain` tells a slip in the reading and printing from one in the tiling.
 * @typedef {import("./solutions.js").Solution & {
 *   line: number, column: number, from: string, to: string, inMain: boolean }} Slip
 */

const OPERATORS = new Map([
  ["+", ["-"]],
  ["-", ["+"]],
  ["*", ["+"]],
  ["+=", ["="]],
  ["<", ["<=", ">"]],
  ["<=", ["<"]],
  [">", [">=", "<"]],
  [">=", [">"]],
  ["==", ["!="]],
  ["!=", ["=="]],
  ["&&", ["||"]],
  ["and", ["or"]],
]);

/** A quoted text is one token, so nothing in it slips. */
const TOKEN = /"[^"]*"|'[^']*'|\w+|[-+*<>=!&|]+/g;
/** A slip in an import or a signature would stop the program before it lays a tile. */
const HEADING = /^\s*(#include|import|def|class|struct|global|explicit|(static )?(void|int) [\w:]+\()/;
/** What stands before and after a name where it is declared or assigned. */
const DECLARES = /\b(int|bool|Point|for) (\w+, )*$/;
const ASSIGNED = /^(, \w+)* = /;

function replacements(token, before, after, alike) {
  if (/^\d+$/.test(token)) return [+token - 1, +token + 1].filter((number) => number >= 0).map(String);
  // The solutions put spaces around every binary operator, and around no other use of its symbol.
  if (OPERATORS.has(token)) return before.endsWith(" ") && after.startsWith(" ") ? OPERATORS.get(token) : [];
  if (DECLARES.test(before) || (before.trim() === "" && ASSIGNED.test(after))) return [];
  return alike.find((group) => group.includes(token))?.filter((name) => name !== token) ?? [];
}

/** @returns {Slip[]} every slip of `solution`, in the order of its text */
function slipsOf(solution) {
  const lines = solution.source.split("\n");
  return lines.flatMap((text, index) => {
    if (HEADING.test(text)) return [];
    const line = index + 1;
    const inMain = line >= solution.mainLine;
    // A name that the same part of the program never uses would be undeclared.
    const part = inMain ? lines.slice(solution.mainLine - 1) : lines.slice(0, solution.mainLine - 1);
    const names = new Set(part.join("\n").match(TOKEN));
    const alike = solution.alike.map((group) => group.filter((name) => names.has(name)));
    return [...text.matchAll(TOKEN)].flatMap(({ 0: from, index: at }) => {
      const [before, after] = [text.slice(0, at), text.slice(at + from.length)];
      return replacements(from, before, after, alike).map((to) => {
        const source = lines.with(index, before + to + after).join("\n");
        return { ...solution, source, line, column: at + 1, from, to, inMain };
      });
    });
  });
}

/** Park and Miller's generator, from 0 to 1. */
function chance(seed) {
  let state = 1 + (seed % 2147483646);
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/**
 * Slips in a seeded order that takes the solutions in turn, so that any start of it is a fair sample.
 * @param {{ seed?: number, count?: number }} [options] by default, all of them
 * @returns {Slip[]}
 */
export function slips({ seed = 1, count = Infinity } = {}) {
  const next = chance(seed);
  const shuffled = (items) =>
    items
      .map((item) => ({ item, key: next() }))
      .sort((a, b) => a.key - b.key)
      .map(({ item }) => item);
  return solutions()
    .flatMap((solution) => shuffled(slipsOf(solution)).map((slip, turn) => ({ slip, turn })))
    .sort((a, b) => a.turn - b.turn)
    .slice(0, count)
    .map(({ slip }) => slip);
}
