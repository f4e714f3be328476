// How tall a frame must be to show a view whole. A host that forbids scripts cannot be told later.

import { TrominoTiling } from "../../module.js";

/** In a window narrower than this, a post's column is too narrow for anything to stand beside the board. */
const TURN = 680;
/** The widths of a post's column, on either side of that. */
const WIDE = [620, 720, 900];
const NARROW = [320, 400];
/** The board is given this much, and takes more if the frame has it. */
const BOARD = "384px";
const HEADER = { wide: 50, narrow: 90 };

/** What the other modes need at their tallest. Tests hold each to it.
 * @type {Record<string, { wide: number, narrow: number } | undefined>} */
const MODES = {
  proof: { wide: 620, narrow: 900 },
  puzzle: { wide: 620, narrow: 900 },
  quiz: { wide: 620, narrow: 900 },
};
/** A bare puzzle fits itself to its frame. */
const BARE_PUZZLE = { wide: 520, narrow: 520 };
/** A report has no greatest length, so it scrolls. */
const REPORT = { wide: 760, narrow: 900 };

/** The last that was measured, as Share is drawn again for every frame of a GIF. */
let measured = { key: "", wide: 0, narrow: 0 };

/** The element's height is final as soon as it is in the document. @param {Record<string, string>} link */
function measure(link) {
  const key = JSON.stringify(link);
  if (key === measured.key) return measured;
  const probe = Object.assign(new TrominoTiling(), link, { autoplay: false });
  probe.style.cssText = `position:fixed;visibility:hidden;--tromino-font-size:15px;--tromino-board-size:${BOARD}`;
  document.body.append(probe);
  const heightAt = (/** @type {number} */ width) => {
    probe.style.width = `${width}px`;
    return probe.offsetHeight;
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
