// Play, step and scrub.

/** @import { Words } from "../i18n/index.js" */
/** @import { Player } from "../model/player.js" */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { icon, iconButton, textOf } from "../ui/widgets.js";

/** A slider holds a JS number, so a long run shares this many notches among its steps. */
const MAX_NOTCHES = 100_000n;

/** @param {Player} player @param {Words} t @param {boolean} withEnds whether the start and the end have buttons
 * @param {unknown} [more] */
export function transport(player, t, withEnds, more) {
  const { playing, settings } = player;
  const { step, from, to, total } = settings;
  const length = to - from || 1n;
  const notches = length < MAX_NOTCHES ? length : MAX_NOTCHES;
  const notch = Math.max(
    0,
    Math.min(Number(notches), Number(((step - from) * notches + length / 2n) / length)),
  );
  const count = (/** @type {bigint} */ at) =>
    total < MAX_NOTCHES ? `${at} / ${total}` : `${(100n * at) / total}.${((1000n * at) / total) % 10n}%`;
  const scrub = (/** @type {Event} */ event) =>
    player.seek(from + (BigInt(textOf(event)) * length) / notches, false);
  return html`<div class="transport" part="playback">
    <button class="primary" part="button play" @click=${() => player.toggle()}>
      ${icon(playing ? "pause" : "play")}${playing ? t.pause : t.play}
    </button>
    <div class="group">
      ${withEnds ? iconButton("start", t.start, () => player.seek(from), { spent: step === from }) : nothing}
      ${iconButton("previous", t.previous, () => player.stepBy(-1n), { spent: step === 0n })}
      ${iconButton("next", t.next, () => player.stepBy(1n), { spent: step === total })}
      ${withEnds ? iconButton("end", t.end, () => player.seek(to), { spent: step === to }) : nothing}
    </div>
    <div class="timeline">
      <input type="range" part="timeline" aria-label=${t.timeline} aria-valuetext=${t.stepOf(step, total)}
        min="0" max=${notches} .value=${live(String(notch))} @input=${scrub}>
      <span class="muted" aria-hidden="true" .style=${`min-width:${count(total).length}ch`}>${count(step)}</span>
    </div>
    ${more}
  </div>`;
}
