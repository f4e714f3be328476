// The words and buttons around the map of where a defect can be.

/** @import { Cell } from "#tools" */
/** @import { App } from "../app.js" */
/** @import { Mapper } from "./mapper.js" */
/** @import { Words } from "./tray.js" */

import { html, nothing } from "lit-html";
import { alertBox } from "../../ui/widgets.js";
import { describeFailure } from "../worker/background.js";
import { breakable } from "./verdict.js";

/** A count this long may be rounded to fit its cell. */
const LEAST_ROUNDED = 100_000n;

/** @param {Mapper} mapper @param {Cell | undefined} cell @param {Words} t */
export function countAt(mapper, cell, t) {
  const ways = cell && mapper.waysAt(cell);
  return cell && ways !== undefined ? t.map.at(cell, ways) : "";
}

/** @param {Mapper} mapper @param {Cell | undefined} cell @param {Words} t */
export const mapCaption = (mapper, cell, t) =>
  html`<div class="caption"><p>${breakable(countAt(mapper, cell, t))}</p><p class="muted">${t.map.how}</p></div>`;

/** @param {App} app @param {Mapper} mapper @param {Words} t */
export function mapView(app, mapper, t) {
  const { failure, tally } = mapper;
  const isWhole = tally.counted === tally.all;
  const isRounded = mapper.map.counts.some(({ ways }) => ways >= LEAST_ROUNDED);
  const toCover = tally.all - 1;
  const about = toCover % 3 === 0 ? t.map.about : t.reason({ kind: "area" }, toCover);
  return html`<div class="verdict" role="status" aria-busy=${!isWhole && !failure}>
      <h2>${isWhole ? t.map.tally(tally.working, tally.all) : t.map.counting(tally.counted, tally.all)}</h2>
      <p>${about}${isRounded ? t.space + t.map.rounded : ""}</p>
    </div>
    ${alertBox(failure ? [describeFailure(failure, app.t)] : [])}
    ${failure ? html`<div class="row actions"><button class="primary" @click=${() => mapper.show(true)}>${app.t.retry}</button></div>` : nothing}`;
}
