// The bar across the top: the name, the modes and the page-wide tools.

/** @import { App } from "./app.js" */

import { html, nothing } from "lit-html";
import { LANGUAGE_TAGS, LANGUAGES } from "../model/languages.js";
import { icon, iconButton } from "../ui/widgets.js";
import { hashOf } from "./address.js";
import { TABS, tabOf } from "./parts.js";

const THEME_ICON = "M12 4a8 8 0 100 16 8 8 0 000-16zM12 4v16M12 8h6M12 12h8M12 16h6";
const SHARE_ICON = "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7";
const FULL_SCREEN_ICON = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
const HELP_ICON = "M9 9a3 3 0 114.5 2.6c-1 .6-1.5 1.2-1.5 2.4M12 18h.01";

export function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
}

/** Switches to the other look, and back to following the system when that is the same thing. @param {App} app */
function toggleTheme(app) {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const other = system === "dark" ? "light" : "dark";
  app.player.set({ theme: app.theme === other ? "auto" : other });
}

/** @param {App} app @param {string} name */
function tab(app, name) {
  const open = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    app.openTab(name);
  };
  return html`<a href=${hashOf({ mode: name, lang: app.lang })} aria-current=${name === tabOf(app.modeName) ? "page" : nothing} @click=${open}>${app.t.modes[name]}</a>`;
}

/** @param {App} app */
export function header(app) {
  const { t } = app;
  const other = LANGUAGE_TAGS[(LANGUAGE_TAGS.indexOf(app.lang) + 1) % LANGUAGE_TAGS.length];
  return html`<header class="top">
    <h1>
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M2 2h10v10h10v10H2z"></path><path d="M16 2h6v6h-6z"></path></svg>
      <span class="name" translate="no">tromino</span> <span class="subject muted">${t.subject}</span>
    </h1>
    <nav aria-label=${t.modesLabel}>${TABS.map((name) => tab(app, name))}</nav>
    <div class="group">
      <button class="sharing" @click=${() => app.dialogs.open("share")}>${icon(SHARE_ICON)}<span>${t.share}</span></button>
      <button class="language" lang=${other} @click=${() => app.player.set({ lang: other })}>${LANGUAGES[other]}</button>
      ${iconButton(THEME_ICON, t.theme, () => toggleTheme(app))}
      ${document.fullscreenEnabled ? iconButton(FULL_SCREEN_ICON, t.fullScreen, toggleFullScreen, { pressed: !!document.fullscreenElement }) : nothing}
      ${iconButton(HELP_ICON, t.help, () => app.dialogs.open("help"))}
    </div>
  </header>`;
}
