//! Grids whose labels are reused, yet still show every tile.

use super::cover::Survey;
use crate::judge::findings::Note;
use crate::judge::read::{Label, shape_numberings};
use crate::{Cell, Quadrant, Tile};

/// The most numbers that pass for colours. A small board takes fewer: two for each k.
const MAX_COLOURS: u32 = 8;

impl Survey {
    /// The tiles around the `lone` cell, and the note that says why labels repeat, unless it is by mistake.
    pub(super) fn carve_reused(&self, lone: Cell) -> Option<(Vec<Tile>, Option<Note>)> {
        let (count, defect) = (self.groups.len() as u32 - 2, self.owner(lone));
        let mut used = (1..=count + 1).filter(|&owner| owner != defect).map(|owner| self.label(owner));
        if never_touch(&self.answer.values, self.side as usize) {
            let is_letter =
                |name: Label| !name.is_number() && !name.looks_empty() && name.name_index().is_none();
            let are_colours = count <= MAX_COLOURS.min(2 * self.answer.k) || used.all(is_letter);
            return Some((self.carve(lone, |_, _| true)?, are_colours.then_some(Note::Colours)));
        }
        let used: Vec<Label> = (count <= 4).then(|| used.collect())?;
        let carve =
            |nth: [i32; 4]| self.carve(lone, |has, shape| used.get(nth[shape] as usize) == Some(&has));
        Some((shape_numberings().find_map(carve)?, Some(Note::ShapeNumbers)))
    }

    /// Cuts all but the `lone` cell into tiles, each with one label that `allows` its shape, from 0 to 3.
    fn carve(&self, lone: Cell, allows: impl Fn(Label, usize) -> bool) -> Option<Vec<Tile>> {
        let labels = &self.answer.values;
        let (mut tiles, mut taken) = (Vec::new(), vec![false; labels.len()]);
        taken[self.index(lone)] = true;
        for (first, &label) in labels.iter().enumerate() {
            if taken[first] {
                continue;
            }
            let Cell { row, col } = self.cell(first);
            let origin = |missing| Cell::new(row, col - u32::from(missing == Quadrant::TopLeft));
            let fits = |&tile: &Tile| {
                let is_on_board = row < self.side && (1..self.side).contains(&tile.origin.col);
                let is_free = |&at: &usize| !taken[at] && labels[at] == label;
                is_on_board && allows(label, tile.missing as usize) && self.places(tile).iter().all(is_free)
            };
            let starting_here = Quadrant::ALL.map(|missing| Tile { origin: origin(missing), missing });
            let tile = starting_here.into_iter().find(fits)?;
            self.places(tile).into_iter().for_each(|at| taken[at] = true);
            tiles.push(tile);
        }
        Some(tiles)
    }
}

/// An L has two pairs of neighbouring cells, so any more pairs with one label are tiles that touch.
fn never_touch(labels: &[Label], side: usize) -> bool {
    let pairs = |cells: &[Label], next: &[Label]| cells.iter().zip(next).filter(|(a, b)| a == b).count();
    let level = || labels.chunks(side).map(|row| pairs(row, &row[1..])).sum::<usize>();
    // Three in a row is the usual sign, and is met early.
    let has_three = labels.chunks(side).any(|row| row.windows(3).any(|three| three == [three[0]; 3]));
    !has_three && level() + pairs(labels, &labels[side..]) == labels.len() / 3 * 2
}
