// Play, step and scrub.

/** @import { Words } from "../i18n/index.js" */
/** @import { Player } from "../model/player.js" */

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { brief } from "../i18n/numbers.js";
import { speedOf } from "../model/settings.js";
import { binding, filled } from "../ui/fields.js";
import { icon, iconButton, select, textOf } from "../ui/widgets.js";

/** A slider holds a JS number, so a long run shares this many notches among its steps. */
const MAX_NOTCHES = 100_000n;

/** Speeds up to one that finishes in about a second. @param {Player} player @param {Words} t */
function speeds({ settings }, t) {
  const rates = [0.5, 1, 2, 4, 8, 16];
  for (let rate = 100; rate < settings.total; rate *= rate < 1e6 ? 10 : 100) rates.push(rate);
  if (settings.speed && !rates.includes(settings.speed)) rates.push(settings.speed);
  const fixed = rates.sort((a, b) => a - b).map((rate) => [String(rate), t.rate(rate)]);
  return [["auto", t.autoRate(speedOf({ ...settings, speed: null }))], ...fixed];
}

/** @param {Player} player @param {Words} t */
export function transport(player, t) {
  const { playing, settings } = player;
  const { step, from, to, total, speed } = settings;
  const length = to - from || 1n;
  const notches = length < MAX_NOTCHES ? length : MAX_NOTCHES;
  const notch = Math.max(
    0,
    Math.min(Number(notches), Number(((step - from) * notches + length / 2n) / length)),
  );
  const scrub = (/** @type {Event} */ event) =>
    player.seek(from + (BigInt(textOf(event)) * length) / notches, false);
  const box = binding(player, "step");
  return html`<div class="transport" part="playback">
    <button class="primary" part="button play" @click=${() => player.toggle()}>
      ${icon(playing ? "pause" : "play")}${playing ? t.pause : t.play}
    </button>
    <div class="group">
      ${iconButton("start", t.start, () => player.seek(from), { spent: step === from })}
      ${iconButton("previous", t.previous, () => player.stepBy(-1n), { spent: step === 0n })}
      ${iconButton("next", t.next, () => player.stepBy(1n), { spent: step === total })}
      ${iconButton("end", t.end, () => player.seek(to), { spent: step === to })}
    </div>
    <div class="timeline ${total > 1e7 ? "long" : ""}">
      <input type="range" part="timeline" aria-label=${t.timeline} aria-valuetext=${t.stepOf(step, total)}
        min="0" max=${notches} .value=${live(String(notch))} .style=${filled(notch / Number(notches))} @input=${scrub}>
      <input inputmode="numeric" name="step" autocomplete="off" aria-label=${t.step} title=${t.stepOf(step, total)}
        .style=${`width:calc(${String(total).length}ch + 1.2em)`} .value=${box.text} aria-invalid=${box.invalid}
        @focus=${() => player.pause()} @input=${box.input} @change=${box.change}>
      <span class="muted" aria-hidden="true">/ ${brief(total)}</span>
    </div>
    ${select(t.speed, String(speed ?? "auto"), speeds(player, t), (speed) => player.set({ speed }))}
  </div>`;
}
