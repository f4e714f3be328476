// One sentence for the last event: what happened, with its numbers, and why.

/** @import { StepEvent } from "#wasm" */
/** @import { Words } from "../i18n/index.js" */
/** @import { Player } from "../model/player.js" */
/** @import { Settings } from "../model/settings.js" */

import { html, nothing } from "lit-html";
import { eventAt, tileCount } from "../engine.js";
import { hasLongNumbers, speedOf } from "../model/settings.js";
import { progress } from "./progress.js";

/** Faster than this many events a second, nobody can read a whole sentence about each. */
const READABLE_SPEED = 0.25;

/** @param {Settings} settings @param {Words} t */
function sentence(settings, { say }) {
  const { k, row, col, step, total, order } = settings;
  const event = /** @type {Required<StepEvent> | null} */ (eventAt(settings));
  if (!event) return say.ready(2 ** k, [row, col]);
  const hidden = k - 1 - settings.depth;
  if (step === total && hidden > 0)
    return say.subproblems(settings.depth, 4n ** BigInt(k - hidden), 2 ** hidden);
  if (step === total) return say.finished(2 ** k, [row, col], tileCount(k));
  if (event.depth > settings.depth) return say.hidden(event, settings.depth);
  const base = event.size === 2;
  switch (event.kind) {
    case "enter":
      return event.depth === 0
        ? say.enterBoard(event)
        : say.enter(event, event.hole[0] === row && event.hole[1] === col);
    case "split":
      return (base ? say.splitBase : say.split)(event);
    case "place":
      return (base ? say.placeBase : order === "defect-first" ? say.placeAfter : say.place)(event);
    default:
      return say.leave(event, tileCount(k - event.depth));
  }
}

/** A screen reader hears each step taken by hand, and where playback stops, but not playback itself.
 * While the picture builds itself, it does not give away how that ends.
 * @param {Player} player @param {Words} t */
export function narration({ settings, playing, built }, t) {
  const speed = speedOf(settings);
  const text = playing && speed > READABLE_SPEED ? progress(settings, speed, t) : sentence(settings, t);
  const long = hasLongNumbers(settings);
  return html`<p class="narration scroll ${long ? "long" : ""}" part="narration" role="status"
    aria-live=${playing ? "off" : "polite"} tabindex=${long ? 0 : nothing}>${built === undefined ? text : ""}</p>`;
}
