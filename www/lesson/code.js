// The algorithm with the current line marked, and the active call's variables.

/** @import { Frame } from "#wasm" */
/** @import { Words } from "../i18n/index.js" */
/** @import { Player } from "../model/player.js" */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { eventAt, tilesLaid } from "../engine.js";
import { clamp } from "../model/camera.js";
import { copyText } from "../ui/clipboard.js";
import { iconButton, select } from "../ui/widgets.js";
import { listing } from "./listing.js";

/** Python's `size // 2` is a division. */
const KEYWORD_OR_COMMENT =
  /((?<!size )\/\/ .*|# .*|\b(?:and|def|else|fn|for|global|if|in|int|let|mut|return|void)\b)/;

/** How each player's last copy went, for as long as its listing stays the same.
 * @type {WeakMap<Player, { key: string, copied: boolean }>} */
const copies = new WeakMap();

/** @param {string} text */
const highlight = (text) =>
  text
    .split(KEYWORD_OR_COMMENT)
    .map((part, i) => (i % 2 === 0 ? part : /^\w/.test(part) ? html`<b>${part}</b>` : html`<i>${part}</i>`));

/** Marked lines that have been scrolled to, in a box of what height. The reader may then scroll away.
 * @type {WeakMap<Element, number>} */
const revealed = new WeakMap();

/** Scrolls the listing, and never the page, to newly marked lines. @param {Element} root */
export function revealCurrentLines(root) {
  const lines = [
    .../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(".listing [aria-current]")),
  ];
  const [first] = lines;
  const box = first?.parentElement;
  if (!box || revealed.get(first) === box.clientHeight) return;
  revealed.set(first, box.clientHeight);
  const last = lines[lines.length - 1];
  const end = last.offsetTop + last.offsetHeight;
  const margin = clamp((box.clientHeight - end + first.offsetTop) / 2, 0, first.offsetHeight);
  box.scrollTop = clamp(box.scrollTop, end + margin - box.clientHeight, first.offsetTop - margin);
}

/** @param {Player} player @param {Frame[]} frames @param {Words} t */
export function code(player, frames, t) {
  const { settings } = player;
  const frame = frames.at(-1);
  const kind = eventAt(settings)?.kind;
  const key = `${settings.code} ${settings.order} ${t.locale}`;
  const copy = copies.get(player)?.key === key ? copies.get(player) : undefined;
  const copyProgram = async () => {
    const program = listing(settings, t).map(({ text }) => `${text}\n`);
    copies.set(player, { key, copied: await copyText(program.join("")) });
    player.refresh();
  };
  // Where there is no clipboard, the whole program is shown instead, to be copied by hand.
  const whole = copy?.copied === false;
  const lines = () =>
    listing(settings, t)
      .filter(({ tags }) => whole || !tags.includes("-"))
      .map(({ tags, text, quadrant = frame?.quadrant }) =>
        kind && tags.includes(kind[0]) && quadrant === frame?.quadrant
          ? html`<div aria-current="step">${highlight(text)}</div>`
          : html`<div>${highlight(text || " ")}</div>`,
      );

  const variables = frame && {
    top: frame.top,
    left: frame.left,
    size: frame.size,
    row: frame.hole[0],
    col: frame.hole[1],
    ...(settings.code === "pseudocode" && { q: kind === "enter" ? "?" : t.quadrants[frame.quadrant] }),
    tiles: tilesLaid(settings),
  };
  const languages = { pseudocode: t.pseudocodeName, cpp: "C++", python: "Python", rust: "Rust" };
  return html`<header>${whole ? t.copyByHand : copy ? t.copied : t.panelTitles.code}<span class="group">
      ${select(t.codeLanguage, settings.code, languages, (code) => player.set({ code }))}
      ${iconButton(copy?.copied ? "done" : "copy", t.copyProgram, copyProgram)}
    </span></header>
    <div class="listing scroll ${settings.code}" tabindex="0" translate="no">${guard([key, kind, frame?.quadrant, whole], lines)}</div>
    <p class="variables" translate="no">${variables ? Object.entries(variables).map(([name, value]) => html`<span>${name}=<b>${value}</b></span> `) : nothing}</p>`;
}
