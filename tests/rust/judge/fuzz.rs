use proptest::prelude::*;
use proptest::sample::{Index, select};
use tromino::judge::{Base, CellState, Format, Hints, Verdict, check_bytes};
use tromino::picture::{Picture, Subject, Theme, View};

use super::reading::dressed;
use super::{grid, list};

const SCRAPS: &[&str] = &[
    "",
    "0",
    "1",
    "2",
    "3",
    "4",
    "-1",
    " ",
    " ",
    "\n",
    "\n",
    "\r",
    "[",
    "]",
    "(",
    ")",
    "{",
    ",",
    ".",
    "...",
    "e+",
    "-",
    "−",
    "３",
    "格",
    "：",
    "A",
    "word",
    "*",
    "\x1b[",
    "\0",
    "np.",
    "<2 empty items>",
    "Segmentation fault",
    "Array(",
    "None",
    "\u{9b}",
    "2147483647",
    "-2139095040",
    "99999999999999999999",
    "1 1 1\n",
    "0 1\n",
];

fn any_hints() -> impl Strategy<Value = Hints> {
    let some = |max| proptest::option::weighted(0.4, 1..=max);
    (
        proptest::option::of(select(&Format::ALL[..])),
        some(3u32),
        some(4),
        some(4),
        select(&[Base::One, Base::One, Base::Zero][..]),
    )
        .prop_map(|(format, k, row, col, base)| Hints { format, base, k, row, col })
}

/// Whatever the text, the verdict can be printed and agrees with its own picture.
fn assert_coherent(bytes: &[u8], hints: Hints) {
    let verdict = Verdict::from(check_bytes(bytes, hints));
    let said = verdict.to_string();
    assert!(said.len() < 4000 && !said.contains(|c: char| c.is_control() && c != '\n'));
    let (Verdict::Right(report) | Verdict::Wrong(report)) = verdict else { return };
    let (side, cells, sketch) = (1 << report.k, 1 << (2 * report.k), report.sketch());
    assert_eq!((report.states().len(), report.timeline().len()), (cells, sketch.outline.steps as usize));
    if report.k <= 3 {
        Picture::new(&sketch, &View::fit(sketch.last_cell(), 200, Theme::Light));
    }
    assert!(report.faults.iter().flat_map(|fault| &fault.cells).all(|cell| cell.row.max(cell.col) <= side));
    let count = |state| report.states().iter().filter(|&&other| other == state).count();
    assert!(!report.is_right() || (count(CellState::Covered), count(CellState::Defect)) == (cells - 1, 1));
}

proptest! {
    #![proptest_config(crate::seeded(4000))]

    #[test]
    fn scraps_of_output_get_a_coherent_verdict(scraps in prop::collection::vec(select(SCRAPS), 0..60), hints in any_hints()) {
        assert_coherent(scraps.concat().as_bytes(), hints);
    }

    #[test]
    fn damaged_answers_get_a_coherent_verdict(
        (k, as_list, dress) in (1..=3u32, any::<bool>(), any::<Index>()),
        edits in prop::collection::vec((any::<Index>(), 0..12usize, select(SCRAPS)), 0..4),
        hints in any_hints(),
    ) {
        let rows = if as_list { list(k, (1, 2), "rows") } else { grid(k, (1, 2), "rows") };
        let mut bytes = dress.get(&dressed(&rows, k, (1, 2))).clone().into_bytes();
        for (at, len, scrap) in edits {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + len), scrap.bytes());
        }
        assert_coherent(&bytes, hints);
    }
}
