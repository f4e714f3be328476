//! Right answers and small programs, each changed in one place, judged by the checker and by a verifier
//! that shares no code with it. `cargo test mutation -- --nocapture` prints the figures.

use std::collections::{BTreeMap, BTreeSet};

use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};
use tromino::judge::{Cause, Fact, Format, Found, Hints, Report, check};

use super::programs::{PROGRAMS, Slip};
use super::{Rows, boards, grid, hints, list, plain};
use crate::oracle::Pos;

type Cells = BTreeSet<(i64, i64)>;

/// Whether these pieces are Ls that cover all of the board but its defect, once.
fn is_tiling(pieces: &[Cells], k: u32, (row, col): Pos) -> bool {
    let is_l = |piece: &Cells| {
        piece.len() == 3
            && piece.iter().all(|a| piece.iter().all(|b| (a.0 - b.0).abs() <= 1 && (a.1 - b.1).abs() <= 1))
    };
    let mut covered: Vec<_> = pieces.iter().flatten().copied().chain([(row as i64, col as i64)]).collect();
    covered.sort_unstable();
    pieces.iter().all(is_l)
        && covered.into_iter().eq((1..=1 << k).flat_map(|row| (1..=1 << k).map(move |col| (row, col))))
}

fn listed(line: &[i64]) -> Cells {
    let &[x, y, shape @ 1..=4] = line else { return Cells::new() };
    [(x, y), (x + if shape > 2 { 1 } else { -1 }, y), (x, y + if shape % 2 == 0 { 1 } else { -1 })].into()
}

/// The cells of each label but the defect's, or nothing if the defect shares its label.
fn labelled(rows: &Rows, (row, col): Pos) -> Vec<Cells> {
    let mut pieces = BTreeMap::<i64, Cells>::new();
    for (x, values) in (1..).zip(rows) {
        for (y, &label) in (1..).zip(values) {
            pieces.entry(label).or_default().insert((x, y));
        }
    }
    pieces.retain(|_, cells| *cells != [(row as i64, col as i64)].into());
    pieces.into_values().collect()
}

fn is_right(rows: &Rows, as_list: bool, k: u32, defect: Pos) -> bool {
    let pieces =
        if as_list { rows.iter().map(|line| listed(line)).collect() } else { labelled(rows, defect) };
    let is_square = rows.len() == 1 << k && rows.iter().all(|row| row.len() == 1 << k);
    (as_list || is_square) && is_tiling(&pieces, k, defect)
}

/// Whether a few labels colour the one tiling that a 4×4 board has, which only a judge minds.
fn is_coloured(rows: &Rows, k: u32, defect: Pos) -> bool {
    let label = |&(x, y): &(i64, i64)| rows.get(x as usize - 1)?.get(y as usize - 1);
    let is_plain = |tile: &Cells| tile.iter().map(label).collect::<BTreeSet<_>>().len() == 1;
    rows.iter().flatten().collect::<BTreeSet<_>>().len() <= 2 * k as usize + 1
        && labelled(&grid(k, defect, "rows"), defect).iter().all(is_plain)
}

#[derive(Debug, Default)]
struct Figures {
    right: u32,
    wrong: u32,
    /// Texts with more than a judge would take, which the checker may call right if it says so.
    forgiven: u32,
    causes: u32,
    false_causes: u32,
    /// Reports with two causes that print the same text, one of them true.
    either_or: u32,
    with_cause_or_call: u32,
}

impl Figures {
    /// Holds both verdicts to the verifier's, and returns the report on a wrong answer.
    fn judge(&mut self, rows: &Rows, as_list: bool, k: u32, defect: Pos) -> Option<Report> {
        let (text, hints, truth) = (plain(rows), hints(k, defect), is_right(rows, as_list, k, defect));
        let format = if as_list { Format::P1228 } else { Format::B2163 };
        let strict =
            check(&text, Hints { format: Some(format), ..hints }).is_ok_and(|report| report.is_right());
        // A judge reads words, wherever the lines break, and does not see what was typed.
        let words = rows.concat();
        let is_accepted = |words: &[i64]| {
            let rows: Rows = words.chunks(if as_list { 3 } else { 1 << k }).map(Vec::from).collect();
            is_right(&rows, as_list, k, defect)
                && (as_list || rows[defect.0 as usize - 1][defect.1 as usize - 1] == 0)
        };
        let untyped = words.strip_prefix(&[k.into(), defect.0 as i64, defect.1 as i64]);
        assert_eq!(strict, is_accepted(&words) || untyped.is_some_and(is_accepted), "{hints:?}\n{text}");

        let report = check(&text, hints).ok();
        match report.as_ref().filter(|report| report.is_right()) {
            Some(_) if truth => self.right += 1,
            Some(report) => {
                let has_whole =
                    |skip: usize| is_right(&rows[skip..].to_vec(), as_list, k, defect) && rows[0].len() <= 3;
                let is_reflowed =
                    is_right(&words.chunks(1 << k).map(Vec::from).collect(), as_list, k, defect);
                let is_excused =
                    strict || is_reflowed || has_whole(1) || (!as_list && is_coloured(rows, k, defect));
                assert!(is_excused && !report.notes.is_empty(), "{report}{text}");
                self.forgiven += 1;
            }
            None => {
                assert!(!truth, "{hints:?}\n{text}");
                self.wrong += 1;
            }
        }
        report
            .filter(|report| !report.is_right())
            .inspect(|report| assert_facts_hold(report, rows, as_list, k, defect))
    }

    fn count_causes(&mut self, report: &Report, is_true: impl Fn(&Cause) -> bool) {
        let any_true = report.causes.iter().any(is_true);
        self.causes += u32::from(!report.causes.is_empty());
        self.false_causes += u32::from(!report.causes.is_empty() && !any_true);
        self.either_or += u32::from(report.causes.len() > 1 && any_true);
        self.with_cause_or_call += u32::from(any_true || report.first_wrong_call.is_some());
    }
}

fn assert_facts_hold(report: &Report, rows: &Rows, as_list: bool, k: u32, defect: Pos) {
    let is_whole = rows.iter().all(|row| row.len() == rows[0].len()) && report.notes.is_empty();
    let pieces =
        if as_list { rows.iter().map(|line| listed(line)).collect() } else { labelled(rows, defect) };
    let is_there = |tile: &Cells| pieces.iter().any(|piece| piece.is_superset(tile));
    let context = || format!("{report}{}", plain(rows));
    if let Some(call) = report.first_wrong_call.as_ref().filter(|_| is_whole) {
        let due: Cells = call.cells.iter().map(|cell| (cell.row.into(), cell.col.into())).collect();
        assert!(!pieces.contains(&due), "a tile in place is blamed: {}", context());
        if let Found::OtherTile { quadrant } = call.found {
            let middle = [call.top, call.left].map(|from| i64::from(from + call.size / 2) - 1);
            let laid =
                (0..4).filter(|&q| q != quadrant as i64).map(|q| (middle[0] + q / 2, middle[1] + q % 2));
            assert!(is_there(&laid.collect()), "{}", context());
        }
    }
    let due = labelled(&grid(k, defect, "rows"), defect);
    for fact in report.facts.iter().filter(|_| is_whole) {
        let holds = match *fact {
            Fact::OtherBoard { hole } => {
                is_right(rows, as_list, k, (hole.row.into(), hole.col.into())) || !as_list
            }
            Fact::TilesInPlace => due.iter().all(|tile| {
                tile.iter().map(|&(x, y)| rows[x as usize - 1][y as usize - 1]).collect::<BTreeSet<_>>().len()
                    == 1
            }),
            Fact::OnlyMissing { count } => {
                due.iter().filter(|tile| !pieces.contains(tile)).count() >= count as usize
            }
            _ => true,
        };
        assert!(holds, "{fact:?}: {}", context());
    }
}

#[test]
fn no_change_to_a_right_answer_gets_a_false_verdict() {
    let (mut dice, mut figures) = (Pcg64::seed_from_u64(12), Figures::default());
    let mut roll = |sides: usize| (dice.next_u64() % sides as u64) as usize;
    for (k, defect) in boards(1..=4) {
        for trial in 0..120 {
            let (as_list, order) = (trial % 2 == 0, ["rows", "columns", "defect-first"][roll(3)]);
            let mut rows = if as_list { list(k, defect, order) } else { grid(k, defect, order) };
            let ([a, b], [x, y]) =
                ([roll(rows.len()), roll(rows.len())], [roll(rows[0].len()), roll(rows[0].len())]);
            let (last, other, value) = (rows.len() - 1, rows[b].clone(), rows[b][y]);
            match roll(12) {
                0 => rows[a][x] = value,
                1 => rows[a][x] += [-1, 1][roll(2)],
                2 => rows[a][x] = 0,
                3 => (rows[b][y], rows[a][x]) = (rows[a][x], value),
                4 => _ = rows[a].remove(x),
                5 => rows[a].insert(x, value),
                6 => rows[last].extend(&other[..=y]),
                7 => drop(rows[0].splice(..0, other[..=y].to_vec())),
                8 => rows.insert(roll(rows.len() + 1), other),
                9 => drop(rows.remove(a)),
                10 => rows.swap(a, b),
                _ => {
                    let was = rows[a][x];
                    rows.iter_mut().flatten().filter(|label| **label == was).for_each(|label| *label = value);
                }
            }
            // Six numbers alone can be the three cells of the smallest board's tile.
            if rows.concat().len() != 6 {
                figures.judge(&rows, as_list, k, defect);
            }
        }
    }
    println!("changed answers: {figures:?}");
    assert!(figures.right > 500 && figures.wrong > 8000 && 50 * figures.forgiven < figures.wrong);
}

#[test]
fn under_one_in_a_hundred_causes_is_false_for_programs_with_one_slip() {
    let (mut dice, mut by_k, mut programs) = (Pcg64::seed_from_u64(12), BTreeMap::<u32, Figures>::new(), 0);
    for program in PROGRAMS {
        for slip in Slip::all(program) {
            programs += 1;
            for k in [2, 2, 2, 2, 3, 3, 4] {
                let defect = (dice.next_u64() % (1 << k) + 1, dice.next_u64() % (1 << k) + 1);
                let Some((rows, as_list)) = slip.run(program, k, defect) else { continue };
                let figures = by_k.entry(k).or_default();
                if let Some(report) = figures.judge(&rows, as_list, k, defect) {
                    figures.count_causes(&report, |cause| slip.is(cause));
                }
            }
        }
    }
    println!("{programs} programs: {by_k:#?}");
    for figures in by_k.values() {
        assert!(figures.causes > 20 && 100 * figures.false_causes < figures.causes, "{figures:?}");
        assert!(10 * figures.with_cause_or_call > 8 * figures.wrong, "{figures:?}");
    }
}
