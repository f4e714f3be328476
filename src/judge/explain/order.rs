//! Whether an answer has the recursion's tiles, and in which order.

use crate::judge::format::Format;
use crate::judge::hints::Hints;
use crate::judge::survey::{Cover, Survey};
use crate::{Call, Order};

/// How many tiles are enough to tell the order of a faulty answer.
const SAMPLE: usize = 256;

pub(super) fn is_recursive(cover: &Cover) -> bool {
    cover.root().is_some_and(|root| root.all(Order::Rows, |call| cover.has(call.tile())))
}

/// Small boards fit several orders, so the one that the user most likely means is tried first.
fn by_preference(hints: Hints) -> impl Iterator<Item = Order> {
    let first = hints.format.map_or(Order::Rows, Format::default_order);
    [first].into_iter().chain(Order::ALL.into_iter().filter(move |&order| order != first))
}

fn rank(survey: &Survey, call: Call) -> i64 {
    let owner = survey.cover.owner(call.tile().corner());
    if owner == 0 { i64::MIN } else { survey.rank(owner).into() }
}

/// The order in which the answer lists or numbers the recursion's tiles, if it has them all.
pub(super) fn followed(survey: &Survey, hints: Hints) -> Option<Order> {
    let root = survey.cover.root()?;
    by_preference(hints).find(|&order| {
        let mut last = i64::MIN;
        root.all(order, |call| {
            let earlier = std::mem::replace(&mut last, rank(survey, call));
            earlier < last && survey.cover.has(call.tile())
        })
    })
}

/// The order that the start of a faulty answer keeps to best.
pub(super) fn likeliest(survey: &Survey, hints: Hints) -> Order {
    let breaks = |&order: &Order| {
        let mut ranks = Vec::new();
        survey.cover.root()?.all(order, |call| {
            ranks.push(rank(survey, call));
            ranks.len() < SAMPLE
        });
        Some(ranks.windows(2).filter(|pair| pair[1] != pair[0] + 1).count())
    };
    by_preference(hints).min_by_key(breaks).unwrap_or_default()
}
