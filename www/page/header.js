// The bar across the top: the name, the modes and the page-wide tools.

/** @import { App } from "./app.js" */

import { html, nothing } from "lit-html";
import { icon, iconButton } from "../ui/widgets.js";
import { hashOf } from "./address.js";
import { MODES } from "./modes.js";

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
  app.restyle({
    theme: app.theme !== "auto" && app.theme !== system ? "auto" : system === "dark" ? "light" : "dark",
  });
}

/** After a click up here, Space should go to the mode, not press that button again. @param {MouseEvent} event */
function releaseFocus({ detail, target }) {
  if (detail && target instanceof Element) target.closest("button")?.blur();
}

/** @param {App} app @param {string} name */
function tab(app, name) {
  const open = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    app.switchTo(name);
  };
  return html`<a href=${hashOf({ mode: name, lang: app.lang })} aria-current=${name === app.modeName ? "page" : nothing} @click=${open}>${app.t.modes[name]}</a>`;
}

/** @param {App} app */
export function header(app) {
  const { t } = app;
  const other = app.lang === "en" ? "zh" : "en";
  return html`<header class="top" @click=${releaseFocus}>
    <h1>
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M2 2h10v10h10v10H2z"></path><path d="M16 2h6v6h-6z"></path></svg>
      <span class="name" translate="no">tromino</span> <span class="subject muted">${t.subject}</span>
    </h1>
    <nav aria-label=${t.modesLabel}>${Object.keys(MODES).map((name) => tab(app, name))}</nav>
    <div class="group">
      <button class="sharing" @click=${() => app.share.open()}>${icon(SHARE_ICON)}<span>${t.share}</span></button>
      <button class="language" lang=${other} @click=${() => app.restyle({ lang: other })}>${other === "zh" ? "中文" : "English"}</button>
      ${iconButton(THEME_ICON, t.theme, () => toggleTheme(app))}
      ${document.fullscreenEnabled ? iconButton(FULL_SCREEN_ICON, t.fullScreen, toggleFullScreen, { pressed: !!document.fullscreenElement }) : nothing}
      ${iconButton(HELP_ICON, t.help, () => app.help.open())}
    </div>
  </header>`;
}
