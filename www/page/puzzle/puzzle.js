// Puzzle mode: a board to tile by hand, with the solver's verdict beside it.

/** @import { Language } from "../../model/languages.js" */
/** @import { App } from "../app.js" */

import { html, nothing } from "lit-html";
import { sameCell } from "../../board/cells.js";
import handStyles from "../../board/hand.css";
import { Hand } from "../../board/hand.js";
import { byLanguage, WORDS } from "../../i18n/index.js";
import { aimTile, paintDefectMap, paintPuzzle, puzzleLadder } from "../../tools.js";
import { linkOf } from "../address.js";
import handoutStyles from "../handout.css";
import { offerHandout } from "../handout.js";
import { boards } from "./boards.js";
import { Game } from "./game.js";
import { exportOf, handout } from "./handout.js";
import { keepOnLeaving, kept } from "./kept.js";
import { moveDefect, tileKeys, undoShortcut } from "./keys.js";
import { PUZZLE_RULES, puzzleOf } from "./link.js";
import { countAt, mapCaption, mapView } from "./map.js";
import { Mapper } from "./mapper.js";
import { choose, cursorMarks, drop, pictureOf } from "./moves.js";
import puzzleStyles from "./puzzle.css";
import { caption, tray, undoButton } from "./tray.js";
import { actionsView, verdictView } from "./verdict.js";

/** @type {Record<Language, typeof import("../../i18n/en/puzzle.js").default>} */
const PUZZLE_WORDS = byLanguage(
  import.meta.glob("../../i18n/*/puzzle.js", { eager: true, import: "default" }),
);

export const styles = [handStyles, handoutStyles, puzzleStyles];

export default class Puzzle {
  rules = PUZZLE_RULES;
  #app;
  #game;
  #hand;
  /** @type {Mapper} */
  #mapper;
  /** Whether the link about to be opened is that of a reload, which the kept position may be ahead of. */
  #resumes;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    const last = kept();
    this.#resumes = !!last?.isReload;
    const change = () => {
      this.#mapper.follow();
      app.update();
    };
    const game = new Game(last?.puzzle ?? puzzleLadder()[0], { move: () => app.save(), change });
    const mapper = new Mapper(
      () => game.puzzle,
      () => app.update(),
    );
    this.#game = game;
    this.#mapper = mapper;
    this.#hand = new Hand({
      size: () => game.puzzle,
      paint: (context, view) => this.#paint(context, view),
      choose: (cell) => this.#choose(cell),
      drop: (drag) => (mapper.shown ? this.#choose(drag.to) : drop(game, drag)),
      drags: () => !mapper.shown,
      moved: () => this.#moved(),
    });
    this.#hand.surface.canvas.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      if (this.#hand.input === "mouse" && !mapper.shown) game.turn(this.#hand.pointed);
    });
    addEventListener("keydown", (event) => app.mode === this && undoShortcut(event, game));
    keepOnLeaving(() => game.puzzle);
    offerHandout(app, this);
  }

  get #t() {
    return PUZZLE_WORDS[this.#app.lang];
  }

  /** @param {import("./link.js").PuzzleLink} link */
  open(link) {
    const { puzzle, damage } = puzzleOf(link);
    if (damage) this.#app.complain(() => this.#t.damaged(damage));
    this.#game.fixed = this.#app.link().controls === "none";
    if (this.#resumes && !damage) this.#app.completeLink();
    else this.#game.open(puzzle);
    this.#mapper.show(link.map && !this.#game.fixed);
  }

  enter() {
    this.#resumes = false;
    if (!this.#game.verdict) this.#game.judge();
    this.#mapper.follow();
    this.#hand.surface.connect();
  }

  leave() {
    this.#hand.surface.disconnect();
    this.#game.solver.rest();
    this.#mapper.rest();
  }

  link() {
    return linkOf({ ...this.#game.puzzle, map: this.#mapper.shown || undefined });
  }

  /** @returns {import("../modes.js").ModePicture} */
  picture() {
    const [position, { shown, map }] = [exportOf(this.#game.picture), this.#mapper];
    if (!shown) return position;
    return {
      ...position,
      name: `${position.name}-map`,
      paint: (target, view) => paintDefectMap(target, map, view),
    };
  }

  handout() {
    return handout(this.#game.puzzle, this.#t);
  }

  /** @param {CanvasRenderingContext2D} context @param {import("#tools").View} view */
  #paint(context, view) {
    if (this.#mapper.shown)
      return paintDefectMap(context, this.#mapper.map, { ...view, marks: cursorMarks(this.#hand) });
    const { picture, marks } = pictureOf(this.#game, this.#hand);
    return paintPuzzle(context, picture, { ...view, marks });
  }

  /** @param {import("#tools").Cell} cell */
  #choose(cell) {
    if (this.#mapper.shown) this.#game.reshape({ row: cell[0], col: cell[1] });
    else choose(this.#game, cell, this.#hand.input === "touch");
  }

  #toggleMap() {
    this.#mapper.show(!this.#mapper.shown);
    this.#app.save();
    // On a phone its button is below the board.
    scrollTo(0, 0);
  }

  /** A refused tile stays on show until the pointer heads for another place. */
  #moved() {
    const [{ note }, { pointed }] = [this.#game, this.#hand];
    if (note && "refused" in note && pointed && !sameCell(pointed, note.at)) this.#game.tell(undefined);
    this.#app.update();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const [game, hand] = [this.#game, this.#hand];
    const { rows, cols, row, col } = game.puzzle;
    const { k } = game.progress;
    if (!game.fixed && moveDefect(event, game)) return true;
    const toggleMap = () => this.#toggleMap();
    const toProof = k ? () => this.#app.go(linkOf({ mode: "proof", k, row, col })) : undefined;
    const help = { h: () => game.hint(), b: () => game.retreat() };
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = game.fixed
      ? tileKeys(game, hand)
      : {
          m: toggleMap,
          pagedown: toProof,
          ...(this.#mapper.shown ? { escape: toggleMap } : { ...tileKeys(game, hand), ...help }),
        };
    const action = actions[event.key.toLowerCase()];
    action?.();
    return !!action || hand.key(event, { first: [1, 1], last: [rows, cols] });
  }

  keyHelp() {
    return this.#t.keys;
  }

  #atCursor() {
    const [game, { cursor }, t] = [this.#game, this.#hand, this.#t];
    if (this.#mapper.shown) return countAt(this.#mapper, cursor, t);
    const tile = game.tileAt(cursor);
    if (tile) return t.cursor.tile(cursor, tile.cells);
    if (sameCell(cursor, game.defect)) return t.cursor.defect(cursor);
    return t.cursor.free(cursor, aimTile(game.puzzle, cursor, game.held, false));
  }

  view() {
    const [app, game, hand, mapper, t] = [this.#app, this.#game, this.#hand, this.#mapper, this.#t];
    const { puzzle, progress } = game;
    hand.cursor = [Math.min(hand.cursor[0], puzzle.rows), Math.min(hand.cursor[1], puzzle.cols)];
    const board = hand.view(
      mapper.shown ? t.map.alt(puzzle) : t.boardAlt(puzzle, progress),
      this.#atCursor(),
    );
    if (game.fixed)
      return html`<div class="puzzle bare">
        <div class="exhibit">${board}</div>
        <div class="under-board">${verdictView(game, t)}${undoButton(game, t)}</div>
      </div>`;
    return html`<div class="split puzzle">
      <div class="exhibit">
        ${board}${mapper.shown ? nothing : tray(game, t)}
        <div class="under-board">
          ${mapper.shown ? mapCaption(mapper, hand.pointed ?? game.defect, t) : caption(game, hand, t)}
          ${hand.zoomControls(WORDS[app.lang])}
        </div>
      </div>
      <div class="aside">
        ${mapper.shown ? mapView(app, mapper, t) : [verdictView(game, t), actionsView(app, game, t)]}
        <div class="row actions mapping">
          <button class="outlined" @click=${() => this.#toggleMap()}>${mapper.shown ? t.map.close : t.map.open}</button>
        </div>
        ${boards(app, game, t)}
      </div>
    </div>`;
  }
}
