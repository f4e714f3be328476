//! The quiz. A question crosses with only what may be shown; its solution comes with the grade.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::args::{Checked, JsView, refuse};
use super::canvas::{JsPainted, JsTarget, draw};
use super::convert::{from_js, to_js};
use crate::quiz::{Answer, Grade, K_RANGE, Question, QuestionPicture, Quiz, Round};

fn nth(round: &Round, index: usize) -> Checked<Question> {
    round.questions.get(index).copied().ok_or_else(|| refuse("the round has no such question"))
}

/// The least and the greatest k of a round.
#[wasm_bindgen(js_name = quizSizes)]
pub fn quiz_sizes() -> Vec<u32> {
    vec![*K_RANGE.start() as u32, *K_RANGE.end() as u32]
}

#[wasm_bindgen(js_name = quizRound)]
pub fn quiz_round(round: &Ts<Round>) -> Checked<Ts<Quiz>> {
    to_js(&from_js(round)?.into())
}

/// The grade of a right answer.
#[wasm_bindgen(js_name = answerKey)]
pub fn answer_key(round: &Ts<Round>, index: usize) -> Checked<Ts<Grade>> {
    to_js(&nth(&from_js(round)?, index)?.key())
}

#[wasm_bindgen(js_name = gradeAnswer, unchecked_return_type = "Grade | WrongForm")]
pub fn grade_answer(round: &Ts<Round>, index: usize, answer: &Ts<Answer>) -> Checked<JsValue> {
    let question = nth(&from_js(round)?, index)?;
    Ok(match question.grade(from_js(answer)?) {
        Ok(mistake) => to_js(&Grade { mistake, ..question.key() })?.into(),
        Err(wrong_form) => to_js(&wrong_form)?.into(),
    })
}

/// With `revealed`, the solution is drawn, over the mistake in `answer` if it has one.
#[wasm_bindgen(js_name = paintQuestion)]
pub fn paint_question(
    target: &JsTarget,
    round: &Ts<Round>,
    index: usize,
    view: &JsView,
    revealed: bool,
    answer: Option<Ts<Answer>>,
) -> Checked<JsPainted> {
    let round = from_js(round)?;
    let question = nth(&round, index)?;
    let answer = answer.as_ref().map(from_js).transpose()?;
    let mistake = answer.and_then(|answer| question.grade(answer).ok()).flatten();
    let grade = revealed.then(|| Grade { mistake, ..question.key() });
    draw(target, &QuestionPicture { run: round.run, question, grade }, view)
}
