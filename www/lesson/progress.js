// What the narration says during playback: no more than can be read before it changes.

/** @import { Words } from "../i18n/index.js" */
/** @import { Settings } from "../model/settings.js" */

import { eventAt, stackAt, stepAfter, tileCount } from "../engine.js";

/** How long a sentence about a whole call stays. */
const READING_SECONDS = 4;

/** The call at `depth` that is under way, or else the next, or at the very end the last.
 * @param {Settings} settings @param {number} depth */
function callAt(settings, depth) {
  const latest = settings.total - BigInt(settings.k);
  let moment = { ...settings, step: settings.step < latest ? settings.step : latest };
  while ((eventAt(moment)?.depth ?? -1) < depth) moment = { ...moment, step: stepAfter(moment, "into") };
  return stackAt(moment)[depth];
}

/** A few words for each event at one a second; faster, a sentence for each call that lasts long enough.
 * @param {Settings} settings @param {number} speed @param {Words} t */
export function progress(settings, speed, { say }) {
  const event = eventAt(settings);
  if (speed <= 1) return say.briefly[event?.kind ?? "enter"];
  const lasts = (/** @type {number} */ level) => (4 * Number(tileCount(level))) / speed;
  let level = 1;
  while (level < settings.k && lasts(level) < READING_SECONDS) level++;
  return level < settings.k ? say.during(callAt(settings, settings.k - level)) : say.hurrying(speed);
}
