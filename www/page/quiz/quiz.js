// Quiz mode: predictions about a real run, answered on its board.

/** @import { Language } from "../../model/languages.js" */
/** @import { Answer, Cell, Scene, WrongForm } from "#tools" */
/** @import { ModePicture } from "../modes.js" */
/** @import { App } from "../app.js" */

import { html, nothing } from "lit-html";
import { sameCell } from "../../board/cells.js";
import handStyles from "../../board/hand.css";
import { Hand } from "../../board/hand.js";
import { byLanguage, WORDS } from "../../i18n/index.js";
import { paint, paintQuestion, totalSteps } from "../../tools.js";
import { linkOf } from "../address.js";
import handoutStyles from "../handout.css";
import { offerHandout } from "../handout.js";
import { Attempt } from "./attempt.js";
import { handout } from "./handout.js";
import { freshSeed, QUIZ_RULES } from "./link.js";
import { panel } from "./panel.js";
import { choiceAt, contains, marksOf, takesQuadrant } from "./pointing.js";
import quizStyles from "./quiz.css";

/** @type {Record<Language, typeof import("../../i18n/en/quiz.js").default>} */
const QUIZ_WORDS = byLanguage(import.meta.glob("../../i18n/*/quiz.js", { eager: true, import: "default" }));

export const styles = [handStyles, handoutStyles, quizStyles];

/** Enter presses a button again for as long as it is held, and each press moves the focus to the next.
 * @param {KeyboardEvent} event */
const ignoreHeldEnter = (event) => event.repeat && event.key === "Enter" && event.preventDefault();

export default class Quiz {
  rules = QUIZ_RULES;
  #app;
  #attempt = new Attempt({ seed: freshSeed() });
  /** The cells chosen so far for a tile. @type {Cell[]} */
  #chosen = [];
  /** @type {WrongForm | undefined} */
  #stray;
  #hand = new Hand({
    size: () => ({ rows: 2 ** this.#attempt.round.k, cols: 2 ** this.#attempt.round.k }),
    paint: (context, view) => this.picture().paint(context, { ...view, marks: this.#handMarks() }),
    choose: (cell) => this.#choose(cell),
    drags: () => this.#attempt.open?.kind === "next-tile",
    drop: ({ trail }) => this.#attempt.open?.kind === "next-tile" && this.#outline(trail),
    moved: () => this.#app.update(),
  });

  /** @type {import("./panel.js").Actions} */
  #actions = {
    answer: (answer) => this.#answer(answer),
    turnTo: (index) => {
      this.#attempt.turnTo(index);
      this.#begin();
      this.#focus();
    },
    restart: () => {
      this.#attempt.restart();
      this.#actions.turnTo(0);
    },
    deal: () => {
      this.#app.go({ mode: "quiz", ...linkOf({ ...this.#attempt.setup, seed: freshSeed() }) });
      this.#focus();
    },
    lesson: (step) => {
      const { k, row, col, order } = this.#attempt.round;
      this.#app.watch({ k, row, col, order, step });
    },
  };

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    offerHandout(app, this);
  }

  get #t() {
    return QUIZ_WORDS[this.#app.lang];
  }

  /** @param {import("#tools").QuizSetup} setup @param {Set<string>} named */
  open(setup, named) {
    const attempt = new Attempt(setup);
    if (attempt.name === this.#attempt.name) this.#attempt.setup = setup;
    else this.#attempt = attempt;
    if (!named.has("seed")) this.#app.completeLink();
  }

  enter() {
    this.#begin();
    this.#hand.surface.connect();
  }

  leave() {
    this.#hand.surface.disconnect();
  }

  link() {
    return linkOf(this.#attempt.setup);
  }

  /** The open question, if the board is where it is answered. */
  get #askedOnBoard() {
    const { open } = this.#attempt;
    return open?.kind === "tile-count" ? undefined : open;
  }

  #begin() {
    const { top = 1, left = 1 } = this.#attempt.question?.framed ?? {};
    this.#hand.cursor = [top, left];
    this.#hand.fit();
    this.#chosen = [];
    this.#stray = undefined;
    this.#app.update();
  }

  /** The control that was just used is gone, so the focus goes to the one that is needed next. */
  #focus() {
    queueMicrotask(() => {
      if (this.#askedOnBoard) return this.#hand.focus();
      const button = document.querySelector(".quiz .choices button, .quiz .primary");
      if (button instanceof HTMLElement) button.focus({ preventScroll: true });
    });
  }

  /** @param {Answer} answer */
  #answer(answer) {
    if (!this.#attempt.open) return;
    this.#stray = this.#attempt.answer(answer);
    this.#chosen = [];
    this.#app.update();
    if (!this.#stray) this.#focus();
  }

  /** @param {Cell} cell */
  #choose(cell) {
    const open = this.#askedOnBoard;
    if (!open) return;
    if (open.kind !== "next-tile") return this.#answer({ cell });
    const others = this.#chosen.filter((chosen) => !sameCell(chosen, cell));
    this.#outline(others.length < this.#chosen.length ? others : [...others, cell]);
  }

  /** Takes cells towards a tile, and answers with them once there are three. @param {Cell[]} cells */
  #outline(cells) {
    if (cells.length === 3) return this.#answer({ cells: [cells[0], cells[1], cells[2]] });
    const { framed } = this.#attempt.round.prompts[this.#attempt.index];
    this.#chosen = cells.filter((cell) => contains(framed, cell));
    this.#stray = this.#chosen.length < cells.length ? "outside" : undefined;
    this.#app.update();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const [open, { index }] = [this.#askedOnBoard, this.#attempt];
    if (event.key === "PageDown" || event.key === "PageUp") {
      this.#actions.turnTo(index + (event.key === "PageDown" ? 1 : -1));
      return true;
    }
    if (!open) return false;
    const { top: row, left: col, size } = open.framed;
    const stride = takesQuadrant(open) ? size / 2 : 1;
    return this.#hand.key(event, {
      first: [row, col],
      last: [row + size - stride, col + size - stride],
      stride,
    });
  }

  keyHelp() {
    return this.#t.keys;
  }

  /** The question on show, or after the last of them the whole tiling. @returns {ModePicture} */
  picture() {
    const { setup, round, index, question, grade } = this.#attempt;
    /** @type {Scene} */
    const finished = { ...round, step: totalSteps(round), depth: round.k - 1, labels: "none" };
    return {
      name: `tromino-quiz-${setup.seed}${question ? `-${index + 1}` : ""}`,
      rows: 2 ** round.k,
      cols: 2 ** round.k,
      paint: (target, view) =>
        question
          ? paintQuestion(target, setup, index, view, !!grade, grade?.answer)
          : paint(target, finished, view),
    };
  }

  handout() {
    return handout(this.#attempt, this.#t);
  }

  #handMarks() {
    const [asked, { drag, pointed }] = [this.#askedOnBoard, this.#hand];
    const picked = asked?.kind === "next-tile" ? (drag?.trail ?? this.#chosen) : [];
    return asked ? marksOf(asked, picked, pointed) : [];
  }

  #atCursor() {
    const [{ open, round }, { cursor }, t] = [this.#attempt, this.#hand, this.#t];
    if (!open) return "";
    if (takesQuadrant(open)) return t.where(choiceAt(open, cursor));
    if (this.#chosen.some((cell) => sameCell(cell, cursor))) return t.cursor(cursor, "chosen");
    if (sameCell(cursor, [round.row, round.col])) return t.cursor(cursor, "defect");
    return t.cursor(cursor, open.covered.some((cell) => sameCell(cell, cursor)) ? "covered" : "bare");
  }

  view() {
    const [attempt, hand, t] = [this.#attempt, this.#hand, this.#t];
    const { round, question } = attempt;
    const note = this.#stray
      ? html`<p class="fault" role="alert">${t.strays[this.#stray]}</p>`
      : this.#askedOnBoard && hand.input === "keys"
        ? html`<p class="muted">${t.byKeys}</p>`
        : nothing;
    return html`<div class="split quiz" @keydown=${ignoreHeldEnter}>
      <div class="exhibit">${hand.view(t.boardAlt(round, question), this.#atCursor())}
        <div class="under-board">${hand.zoomControls(WORDS[this.#app.lang])}</div>
      </div>
      <div class="aside">${panel(attempt, this.#actions, t, note)}</div>
    </div>`;
  }
}
