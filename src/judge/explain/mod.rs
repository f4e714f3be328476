//! Says how a tiling relates to the recursion, and what can truly be said of a wrong answer.
//!
//! A cause is named only if undoing it gives a right answer. Anything else is stated as a fact, which
//! holds whichever slip is behind it.

mod calls;
mod conventions;
mod counter;
mod timeline;

pub use timeline::{Laid, in_order, laid, levels, order_followed};

use super::findings::{Cause, Fact, Fault, FaultKind, WrongCall};
use super::survey::Survey;

#[derive(Default)]
pub struct Explanation {
    pub causes: Vec<Cause>,
    pub facts: Vec<Fact>,
    pub first_wrong_call: Option<WrongCall>,
}

/// A tiling needs no explanation, unless its judge has the objection that it is not the recursion's.
pub fn explain(survey: &Survey, faults: &[Fault]) -> Explanation {
    let said = |causes, facts| Explanation { causes, facts, first_wrong_call: None };
    let mut explanation = if faults.iter().any(|fault| fault.kind == FaultKind::NotRecursive) {
        Explanation::default()
    } else if survey.is_tiling() {
        return Explanation::default();
    } else if let Some(fact) = conventions::side_for_k(survey).or_else(|| conventions::equal_rows(survey)) {
        return said(vec![], vec![fact]);
    } else if counter::tiles_are_in_place(survey) {
        return said(Vec::from_iter(counter::mistake(survey)), vec![Fact::TilesInPlace]);
    } else if counter::is_read_late(survey) {
        return said(vec![Cause::CounterReadAfterRecursion], vec![]);
    } else {
        said(conventions::causes(survey), conventions::facts(survey))
    };
    // No call is at fault for what a shifted grid or one of another size lacks, or for how the tiles are printed.
    let is_explained = !explanation.causes.is_empty();
    let is_shifted = explanation.facts.iter().any(|fact| matches!(fact, Fact::EmptyEdge { .. }));
    let is_unfit = is_shifted || (survey.answer.is_grid() && !survey.is_whole);
    if !is_unfit
        && (!is_explained || survey.hole.is_some())
        && let Some(comparison) = calls::Comparison::new(survey)
        && (is_explained || survey.is_tiling() || comparison.is_fair())
    {
        explanation.first_wrong_call = comparison.wrong_call();
        if survey.hole.is_none() {
            explanation.facts.extend(comparison.facts());
        }
    }
    explanation
}
