//! The answer's own tiles in turn, and its picture at each step.

use tromino::judge::Sketch;
use tromino::picture::{Ink, Picture, Subject, Theme, View, svg};
use tromino::{Cell, Quadrant};

use super::solver::{Bug, solve};
use super::{grid, hints, list, report};

fn inks(sketch: &Sketch<Vec<u32>>, width: u32) -> Vec<Ink> {
    Picture::new(sketch, &View::fit(sketch.last_cell(), width, Theme::Light)).sheet.inks().flatten().collect()
}

#[test]
fn a_list_and_a_grid_stop_at_the_same_first_wrong_tile() {
    let solver = solve(2, (1, 4), Bug::OwnHoleTo(3));
    for report in [&solver.grid, &solver.list].map(|rows| report(rows, hints(2, (1, 4)))) {
        let timeline = report.timeline();
        let call = report.first_wrong_call.as_ref().unwrap();
        assert_eq!(
            (timeline.len(), report.sketch().outline.stop, call.quadrant),
            (5, Some(5), Quadrant::TopLeft)
        );
        // The last tile wrote over a cell of the first, which is whole until then.
        assert!([0, 4].iter().all(|&nth| timeline[nth].cells.contains(&Cell::new(3, 3))));

        let mut sketch = report.sketch();
        let count =
            |sketch: &Sketch<_>, ink| inks(sketch, 400).into_iter().filter(|&other| other == ink).count();
        assert_eq!((sketch.step, count(&sketch, Ink::FAULT), count(&sketch, Ink::UNCOVERED)), (5, 3, 1));
        sketch.step = 1;
        assert_eq!([Ink::of_depth(0), Ink::FAULT, Ink::EMPTY].map(|ink| count(&sketch, ink)), [3, 0, 12]);
    }
}

#[test]
fn a_right_answer_plays_in_its_own_order_and_missing_tiles_stop_it_at_its_end() {
    let mut rows = list(3, (2, 7), "columns");
    rows.reverse();
    let timeline = report(&rows, hints(3, (2, 7))).timeline();
    assert_eq!(report(&rows, hints(3, (2, 7))).sketch().outline.stop, None);
    assert!(
        timeline
            .iter()
            .zip(&rows)
            .all(|(laid, line)| laid.cells[0] == Cell::new(line[0] as u32, line[1] as u32))
    );
    rows.pop();
    let outline = report(&rows, hints(3, (2, 7))).sketch().outline;
    assert_eq!((outline.stop, outline.wrong), (Some(20), None));
}

#[test]
fn one_wrong_cell_shows_when_cells_are_merged_and_labels_stay_text_in_an_svg() {
    let mut rows = grid(8, (9, 9), "rows");
    rows[200][100] = 0;
    let mut sketch = report(&rows, hints(8, (9, 9))).sketch();
    sketch.step = sketch.outline.steps;
    let merged = inks(&sketch, 200);
    assert!(merged.len() < 1 << 16 && merged.iter().filter(|&&ink| ink == Ink::FAULT).count() == 1);

    let sketch = tromino::judge::check("0 <\n< <\n", hints(1, (1, 1))).unwrap().sketch();
    assert_eq!(
        svg(&sketch, &View::fit(sketch.last_cell(), 400, Theme::Light)).text.matches(">&lt;<").count(),
        3
    );
}
