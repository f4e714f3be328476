// One student's way through a round. The answers stay in the tab and out of the link, so that a link
// copied halfway still starts a class at the first question.

/** @import { Answer, Grade, QuizSetup, WrongForm } from "#tools" */

import { gradeAnswer, quizRound } from "../../tools.js";
import { stored } from "../storage.js";

export class Attempt {
  /** One for each question answered, in sequence. @type {(Grade & { answer: Answer })[]} */
  grades = [];
  /** The question on show; one past the last is the score. */
  index = 0;

  /** Throws if the setup is out of range. @param {QuizSetup} setup */
  constructor(setup) {
    this.setup = setup;
    this.round = quizRound(setup);
    const { k, row, col, order } = this.round;
    /** The same for any two links that mean the same round. */
    this.name = ["tromino-quiz", setup.seed, k, row, col, order].join();
    this.#restore();
  }

  get question() {
    return this.round.prompts.at(this.index);
  }

  get grade() {
    return this.grades.at(this.index);
  }

  /** The question, while it waits for its answer. */
  get open() {
    return this.grade ? undefined : this.question;
  }

  get score() {
    return this.grades.filter(({ mistake }) => !mistake).length;
  }

  /** Answers the open question, unless the answer was a slip of the hand.
   * @param {Answer} answer @returns {WrongForm | undefined} */
  answer(answer) {
    const grade = gradeAnswer(this.setup, this.grades.length, answer);
    if (typeof grade === "string") return grade;
    this.grades.push({ ...grade, answer });
    this.#store();
  }

  /** Goes to a question, but not past the first that is unanswered. @param {number} index */
  turnTo(index) {
    this.index = Math.max(0, Math.min(index, this.grades.length));
    this.#store();
  }

  restart() {
    this.grades = [];
    this.turnTo(0);
  }

  #store() {
    const answers = this.grades.map(({ answer }) => answer);
    stored((storage) => storage.setItem(this.name, JSON.stringify({ answers, index: this.index })));
  }

  #restore() {
    try {
      const { answers = [], index = 0 } = JSON.parse(stored((storage) => storage.getItem(this.name)) ?? "{}");
      for (const answer of answers) this.answer(answer);
      this.turnTo(index | 0);
    } catch {
      this.restart();
    }
  }
}
