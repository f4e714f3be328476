// How tall a frame must be to show a view whole. A host that forbids scripts cannot be told later.

import { TrominoTiling } from "../../module.js";

/** In a window narrower than this, a post's column is too narrow for anything to stand beside the board. */
const TURN = 680;
/** The widths of a post's column, on either side of that. */
const WIDE = [620, 720, 900];
const NARROW = [320, 400];
/** The frame that is enough for a board alone, and for one with its buttons. */
const LEAST = { none: 400, other: 600 };
/** In a frame, page.css gives the board all of the height but this. */
const AROUND_BOARD = { none: 0, other: 233 };
/** The whole page adds its header and, above a narrow board, its question. */
const HEADER = { wide: 50, narrow: 210 };

/** What the other modes need at their tallest. Tests hold each to it.
 * @type {Record<string, { wide: number, narrow: number } | undefined>} */
const MODES = {
  proof: { wide: 620, narrow: 880 },
  puzzle: { wide: 600, narrow: 880 },
  quiz: { wide: 520, narrow: 760 },
};
/** A bare puzzle fits itself to its frame. */
const BARE_PUZZLE = { wide: 480, narrow: 480 };
/** A report has no greatest length, so it scrolls. */
const REPORT = { wide: 760, narrow: 900 };

/** The last that was measured, as Share is drawn again for every frame of a GIF. */
let measured = { key: "", wide: 0, narrow: 0 };

/** The element's height is final as soon as it is in the document. @param {Record<string, string>} link */
function measure(link) {
  const key = JSON.stringify(link);
  if (key === measured.key) return measured;
  const kind = link.controls === "none" && (link.panels ?? "none") === "none" ? "none" : "other";
  const probe = Object.assign(new TrominoTiling(), link, { autoplay: false });
  document.body.append(probe);
  const heightAt = (/** @type {number} */ width) => {
    const needed = (/** @type {number} */ board) => {
      probe.style.cssText = `position:fixed;width:${width}px;--tromino-font-size:15px;--tromino-board-size:${board}px`;
      return probe.offsetHeight;
    };
    // A taller frame has a larger board, until its width stops that.
    return needed(LEAST[kind] - AROUND_BOARD[kind]) <= LEAST[kind] ? LEAST[kind] : needed(width);
  };
  const [wide, narrow] = [WIDE, NARROW].map((widths) => Math.max(...widths.map(heightAt)));
  probe.remove();
  measured = { key, wide, narrow };
  return measured;
}

/** @param {Record<string, string>} link */
export function frameHeights(link) {
  const { mode, controls = "full" } = link;
  const isBare = mode === "puzzle" && controls === "none";
  const content = isBare ? BARE_PUZZLE : mode ? (MODES[mode] ?? REPORT) : measure(link);
  const withHeader = (/** @type {"wide" | "narrow"} */ name) =>
    10 * Math.ceil((content[name] + (controls === "full" ? HEADER[name] : 0)) / 10);
  return { wide: withHeader("wide"), narrow: withHeader("narrow"), turn: TURN };
}
