//! Says how a tiling relates to the recursion, and what can truly be said of a wrong answer.
//!
//! A cause is named only if undoing it gives a right answer. Anything else is stated as a fact, which
//! holds whichever slip is behind it.

mod calls;
mod conventions;
mod counter;
mod order;
mod timeline;

pub use timeline::Laid;
pub(super) use timeline::{Timeline, laid};

use super::findings::{Cause, Fact, FaultKind, WrongCall};
use super::hints::Hints;
use super::survey::Survey;
use crate::Order;
use calls::Comparison;

#[derive(Default)]
pub(super) struct Explanation {
    pub recursive: bool,
    pub order: Option<Order>,
    pub causes: Vec<Cause>,
    pub facts: Vec<Fact>,
    pub first_wrong_call: Option<WrongCall>,
}

pub(super) fn explain(survey: &Survey, hints: Hints) -> Explanation {
    let cover = &survey.cover;
    let mut explanation = Explanation::default();
    if survey.is_tiling {
        explanation.order = order::followed(survey, hints);
        explanation.recursive = explanation.order.is_some() || order::is_recursive(cover);
        if !survey.objections.iter().any(|fault| fault.kind == FaultKind::NotRecursive) {
            return explanation;
        }
    } else if let Some(k) = conventions::side_for_k(survey) {
        return Explanation { facts: vec![Fact::SideForK { k }], ..explanation };
    } else if conventions::are_rows_equal(survey) {
        return Explanation { facts: vec![Fact::EqualRows], ..explanation };
    } else if counter::tiles_are_in_place(survey) {
        let causes = Vec::from_iter(counter::mistake(survey));
        return Explanation { causes, facts: vec![Fact::TilesInPlace], ..explanation };
    } else if counter::is_read_late(survey) {
        return Explanation { causes: vec![Cause::CounterReadAfterRecursion], ..explanation };
    } else {
        (explanation.causes, explanation.facts) = conventions::explain(survey, hints);
    }
    // No call is at fault for what a grid of another size lacks, or for how the tiles are printed.
    let is_explained = !explanation.causes.is_empty();
    let is_misprinted =
        (survey.grid().is_some() && !survey.is_whole) || (is_explained && cover.hole.is_none());
    if !is_misprinted
        && let Some(comparison) = Comparison::new(survey)
        && (is_explained || survey.is_tiling || comparison.is_fair())
    {
        explanation.first_wrong_call = comparison.wrong_call(order::likeliest(survey, hints));
        if cover.hole.is_none() {
            explanation.facts.extend(comparison.facts());
        }
    }
    explanation
}
