// The page's modes. Watch comes with the page; each other is downloaded when first opened.

/** @import { Painted, View } from "#wasm" */
/** @import { Lens } from "../model/player.js" */
/** @import { App } from "./app.js" */

/**
 * A whole board, which `paint` draws on a canvas or writes as SVG. `name` is for its file.
 * @typedef {{ name: string, rows: number, cols: number, paint: (target: CanvasRenderingContext2D | "svg", view: View) => Painted }} ModePicture
 */

/**
 * A mode is made when it is first opened, and keeps its state while other modes are shown.
 * @typedef {object} Mode
 * @property {object} rules a table of `Rules` for what it reads from a link, besides `mode`, `controls`, `lang` and `theme`
 * @property {(values: never, named: Set<string>) => void} open takes a link's values, in which a bad one
 *   has been replaced by the last good one, and the names that the link gave
 * @property {() => void} [enter] called when it comes on show, after any `open`
 * @property {() => void} [leave]
 * @property {() => Record<string, string>} link its state, for the address bar
 * @property {() => unknown} view a lit-html template; making it changes nothing
 * @property {Lens} [lens] how `app.tiling` shows the app's board in this mode
 * @property {() => ModePicture} [picture] its board as it stands, for an export; a mode with a lens needs none
 * @property {() => unknown} [handout] a lit-html template of the pages that it prints
 * @property {(part: string) => void} [turnTo] shows one of its parts
 * @property {(event: KeyboardEvent) => boolean} [key] acts on a key pressed anywhere but in a control that
 *   wants it, and tells whether it meant anything
 * @property {() => string[][]} [keyHelp] rows of keys (with spaces between) and what they do
 */

/** A mode's file. @typedef {{ default: new (app: App) => Mode, styles: string[] }} ModeFile */

/** @type {Record<string, () => Promise<ModeFile>>} */
export const LATER_MODES = {
  proof: () => import(/* webpackChunkName: "proof" */ "./proof/proof.js"),
  puzzle: () => import(/* webpackChunkName: "puzzle" */ "./puzzle/puzzle.js"),
  quiz: () => import(/* webpackChunkName: "quiz" */ "./quiz/quiz.js"),
  check: () => import(/* webpackChunkName: "check" */ "./check/check.js"),
  code: () => import(/* webpackChunkName: "code" */ "./code/code.js"),
};

export const MODE_NAMES = ["watch", ...Object.keys(LATER_MODES)];
