// Puzzle mode: a board to tile by hand, with the solver's verdict beside it.

/** @import { Language } from "../../model/languages.js" */
/** @import { App } from "../app.js" */

import { html } from "lit-html";
import { sameCell } from "../../board/cells.js";
import handStyles from "../../board/hand.css";
import { Hand } from "../../board/hand.js";
import { byLanguage } from "../../i18n/index.js";
import { aimTile, paintPuzzle, puzzleLadder } from "../../tools.js";
import { ARROWS } from "../../ui/keys.js";
import { linkOf } from "../address.js";
import { boards } from "./boards.js";
import { Game } from "./game.js";
import { PUZZLE_RULES, puzzleOf } from "./link.js";
import { choose, drop, pictureOf } from "./moves.js";
import puzzleStyles from "./puzzle.css";
import { caption, tray } from "./tray.js";
import { verdictView } from "./verdict.js";

/** @type {Record<Language, typeof import("../../i18n/en/puzzle.js").default>} */
const PUZZLE_WORDS = byLanguage(
  import.meta.glob("../../i18n/*/puzzle.js", { eager: true, import: "default" }),
);

export const styles = [handStyles, puzzleStyles];

export default class Puzzle {
  rules = PUZZLE_RULES;
  #app;
  #game;
  #hand;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    const game = new Game(puzzleLadder()[0], { move: () => app.save(), change: () => app.update() });
    this.#game = game;
    this.#hand = new Hand({
      size: () => game.puzzle,
      paint: (context, view) => {
        const { picture, marks } = pictureOf(game, this.#hand);
        return paintPuzzle(context, picture, { ...view, marks });
      },
      choose: (cell) => choose(game, cell, this.#hand.input === "touch"),
      drop: (drag) => drop(game, drag),
      drags: () => true,
      moved: () => this.#moved(),
    });
    this.#hand.surface.canvas.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      if (this.#hand.input === "mouse") game.turn(this.#hand.pointed);
    });
    addEventListener("keydown", (event) => this.#shortcut(event));
  }

  get #t() {
    return PUZZLE_WORDS[this.#app.lang];
  }

  /** @param {import("./link.js").PuzzleLink} link */
  open(link) {
    const { puzzle, damage } = puzzleOf(link);
    if (damage) this.#app.complain(() => this.#t.damaged(damage));
    this.#game.open(puzzle);
  }

  enter() {
    if (!this.#game.verdict) this.#game.judge();
    this.#hand.surface.connect();
  }

  leave() {
    this.#hand.surface.disconnect();
    this.#game.solver.rest();
  }

  link() {
    return linkOf(this.#game.puzzle);
  }

  /** A refused tile stays on show until the pointer heads for another place. */
  #moved() {
    const [{ note }, { pointed }] = [this.#game, this.#hand];
    if (note && "refused" in note && pointed && !sameCell(pointed, note.at)) this.#game.tell(undefined);
    this.#app.update();
  }

  /** The page leaves keys with Ctrl or ⌘ to the browser, but these two are expected of any editor.
   * @param {KeyboardEvent} event */
  #shortcut(event) {
    const key = event.key?.toLowerCase();
    const typing = event.target instanceof Element && event.target.closest("input, dialog");
    if (this.#app.mode !== this || typing || !(event.ctrlKey || event.metaKey)) return;
    if (key === "z" && !event.shiftKey) this.#game.undo();
    else if (key === "z" || key === "y") this.#game.redo();
    else return;
    event.preventDefault();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const [game, hand] = [this.#game, this.#hand];
    const { puzzle, defect } = game;
    const arrow = event.shiftKey && ARROWS[event.key];
    if (arrow) {
      if (defect) game.reshape({ row: defect[0] + arrow[0], col: defect[1] + arrow[1] });
      return true;
    }
    const { k } = game.progress;
    if (event.key === "PageDown" && k) {
      this.#app.go({ mode: "proof", ...linkOf({ k, row: puzzle.row, col: puzzle.col }) });
      return true;
    }
    const target = hand.pointed ?? game.latest;
    const lift = () => target && game.lift(target);
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      r: () => game.turn(target),
      delete: lift,
      backspace: lift,
      z: () => game.undo(),
      y: () => game.redo(),
      h: () => game.hint(),
      b: () => game.retreat(),
    };
    const action = actions[event.key.toLowerCase()];
    action?.();
    return !!action || hand.key(event, { first: [1, 1], last: [puzzle.rows, puzzle.cols] });
  }

  keyHelp() {
    return this.#t.keys;
  }

  #atCursor() {
    const [game, { cursor }, t] = [this.#game, this.#hand, this.#t];
    const tile = game.tileAt(cursor);
    if (tile) return t.cursor.tile(cursor, tile.cells);
    if (sameCell(cursor, game.defect)) return t.cursor.defect(cursor);
    return t.cursor.free(cursor, aimTile(game.puzzle, cursor, game.held, false));
  }

  view() {
    const [app, game, hand, t] = [this.#app, this.#game, this.#hand, this.#t];
    const { puzzle, progress } = game;
    hand.cursor = [Math.min(hand.cursor[0], puzzle.rows), Math.min(hand.cursor[1], puzzle.cols)];
    return html`<div class="split puzzle">
      <div class="exhibit">
        ${hand.view(t.boardAlt(puzzle, progress), this.#atCursor())}
        ${tray(game, t)}
        ${caption(game, hand.input, t)}
      </div>
      <div class="aside">${verdictView(app, game, t)}${boards(app, game, t)}</div>
    </div>`;
  }
}
