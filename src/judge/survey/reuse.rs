//! Grids whose labels are reused, yet still show every tile.

use super::cover::Cover;
use crate::judge::findings::Note;
use crate::judge::read::{Label, shape_numberings};
use crate::{Cell, Quadrant, Tile};

/// The most numbers that pass for colours. A small board takes fewer: two for each k.
const MAX_COLOURS: usize = 8;

/// The tiles around the `lone` cell, and the note that says why labels repeat, unless it is by mistake.
pub(super) fn tiles(cover: &Cover, labels: &[Label], lone: Cell) -> Option<(Vec<Tile>, Option<Note>)> {
    let lone = cover.index(lone);
    let groups = cover.groups[1..].iter().filter(|group| group.first as usize != lone);
    let used = groups.map(|group| labels[group.first as usize]);
    let count = cover.groups.len() - 2;
    if never_touch(labels, cover.side as usize) {
        let are_letters = used
            .clone()
            .all(|label| !label.is_number() && !label.looks_empty() && label.name_index().is_none());
        let are_colours = are_letters || count <= MAX_COLOURS.min(2 * cover.side.ilog2() as usize);
        let tiles = carve(cover, labels, lone, |_, _| true)?;
        return Some((tiles, are_colours.then_some(Note::Colours)));
    }
    let used: Vec<Label> = used.take(5).collect();
    let tiles = shape_numberings().filter(|_| count <= 4).find_map(|nth| {
        carve(cover, labels, lone, |label, shape| used.get(nth[shape as usize] as usize) == Some(&label))
    })?;
    Some((tiles, Some(Note::ShapeNumbers)))
}

/// An L has two pairs of neighbouring cells, so any more pairs with one label are tiles that touch.
fn never_touch(labels: &[Label], side: usize) -> bool {
    // Three in a row is the usual sign, and is met early.
    if labels.chunks(side).any(|row| row.windows(3).any(|three| three[0] == three[1] && three[1] == three[2]))
    {
        return false;
    }
    let pairs = |cells: &[Label], next: &[Label]| cells.iter().zip(next).filter(|(a, b)| a == b).count();
    let level: usize = labels.chunks(side).map(|row| pairs(row, &row[1..])).sum();
    level + pairs(labels, &labels[side..]) == labels.len() / 3 * 2
}

/// Cuts all but the `lone` cell into tiles, each with one label that `allows` its shape.
fn carve(
    cover: &Cover,
    labels: &[Label],
    lone: usize,
    allows: impl Fn(Label, Quadrant) -> bool,
) -> Option<Vec<Tile>> {
    let (mut tiles, mut taken) = (Vec::new(), vec![false; labels.len()]);
    taken[lone] = true;
    for first in 0..labels.len() {
        if taken[first] {
            continue;
        }
        let Cell { row, col } = cover.cell(first);
        let starting_here =
            |missing| Tile { origin: Cell::new(row, col - u32::from(missing == Quadrant::TopLeft)), missing };
        let tile = Quadrant::ALL.map(starting_here).into_iter().find(|&tile| {
            row < cover.side
                && (1..cover.side).contains(&tile.origin.col)
                && allows(labels[first], tile.missing)
                && cover.places(tile).iter().all(|&at| !taken[at] && labels[at] == labels[first])
        })?;
        cover.places(tile).into_iter().for_each(|at| taken[at] = true);
        tiles.push(tile);
    }
    Some(tiles)
}
