//! Finds a grid's defect and its tiles among its labels, and notes what is left over.

use super::cover::Cover;
use super::odd::OddLabels;
use super::reuse;
use crate::Cell;
use crate::judge::findings::{FaultKind, Note};
use crate::judge::format::Layout;
use crate::judge::hints::Hints;
use crate::judge::read::{Grid, Label};

/// Trims or pads a grid that is not of the board's size, and adds that fault.
pub(super) fn fit_to_board(cover: &mut Cover, grid: &mut Grid, lines: &[u32]) {
    let (side, rows, cols) = (cover.side as usize, lines.len(), grid.width);
    if cols == side {
        let (found, expected) = (grid.labels.len() as u32, cover.side.pow(2));
        cover.add(
            FaultKind::WrongCount { found, expected, layout: Layout::Grid },
            Some(lines[side.min(rows - 1)]),
            [],
        );
    } else {
        let padded =
            grid.labels.chunks(cols).take(side).map(|row| row.iter().chain(std::iter::repeat(&Label::BLANK)));
        (grid.labels, grid.width) = (padded.flat_map(|row| row.take(side)).copied().collect(), side);
        cover.add(
            FaultKind::WrongSize { rows: rows as u32, cols: cols as u32, side: cover.side },
            Some(lines[0]),
            [],
        );
    }
    grid.labels.truncate(side * side);
}

/// Returns the note on labels that are reused on purpose.
pub(super) fn lay(cover: &mut Cover, grid: &Grid, hints: Hints, echo: Option<Cell>) -> Option<Note> {
    let fits = cover.faults.is_empty();
    let mut odd = OddLabels::find(cover, grid);
    let lone = odd.lone(|_| true).filter(|_| fits);
    let reused =
        lone.filter(|_| odd.owners.len() > 1).and_then(|lone| reuse::tiles(odd.cover, &grid.labels, lone));
    let (tiles, note) = reused.unzip();
    let note = note.flatten();
    odd.cover.hole = lone.filter(|_| odd.owners.len() == 1 || note.is_some());

    // A few unwritten cells stay on the board while the defect is sought, as it may be among them.
    let unwritten = if note.is_some() { Vec::new() } else { odd.unwritten() };
    let (many, few): (Vec<u32>, Vec<u32>) = unwritten.iter().partition(|&&owner| odd.group(owner).count > 4);
    let is_written = unwritten.iter().all(|&owner| odd.group(owner).count == 1);
    odd.cover.clear(&many);
    odd.cover.defect = hints.defect_or(|| odd.cover.hole.or_else(|| odd.find_defect(echo)));
    match odd.cover.hole {
        Some(hole) if Some(hole) == odd.cover.defect => {}
        Some(hole) => odd.cover.clear(&[odd.cover.owner(hole)]),
        None if odd.counts_from_defects_label() => {}
        None => odd.cover.clear(&few),
    }
    match tiles.filter(|_| is_written) {
        Some(tiles) => odd.take_out(tiles),
        None if odd.cover.hole.is_none() => odd.take_out_recursion(),
        None => {}
    }
    odd.settle_defect();
    if note.is_none() {
        odd.add_repeats();
    }
    odd.add_leftovers();
    note
}
