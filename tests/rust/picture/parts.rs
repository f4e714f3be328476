//! Explode, subproblems, highlights, easing, rulers and labels.

use proptest::prelude::*;
use tromino::picture::{
    Axis, Change, Highlight, Ink, Label, Labels, Mark, Picture, Scene, Sheet, Subject, Theme, View, Viewport,
    svg,
};
use tromino::{Board, Cell, Run};

use super::{any_camera, finished, pixels, replay, view, whole};
use crate::recursion::any_moment;

fn cells(side: u32) -> impl Iterator<Item = Cell> {
    (1..=side).flat_map(move |row| (1..=side).map(move |col| Cell::new(row, col)))
}

/// The colour in the middle of each cell, in reading order.
fn middles(scene: &Scene, view: &View) -> Vec<[u8; 4]> {
    let (painted, viewport) = (pixels(scene, view), Viewport::new(view, scene.last_cell()));
    let at = |axis, line: u32| viewport.pixel(axis, f64::from(line) - 0.5) as usize;
    let middle =
        |cell: Cell| painted[at(Axis::Down, cell.row) * view.width as usize + at(Axis::Across, cell.col)];
    cells(scene.run.board.side()).map(middle).collect()
}

proptest! {
    #![proptest_config(crate::seeded(100))]

    #[test]
    fn an_exploded_board_has_the_same_cells_and_pointing_finds_them((run, step) in any_moment(5), explode in 0.0..3.0f64) {
        let scene = Scene { step, ..Scene::finished(run) };
        let apart = View { explode, ..whole(&scene, 400) };
        prop_assert!(middles(&scene, &apart) == middles(&scene, &whole(&scene, 400)));
        let viewport = Viewport::new(&apart, scene.last_cell());
        for line in 1..=run.board.side() {
            prop_assert_eq!(viewport.line_at(Axis::Down, viewport.pixel(Axis::Down, f64::from(line) - 0.5)), line);
        }
    }

    #[test]
    fn only_tiles_that_the_defect_changed_are_turning((run, _) in any_moment(5), [row, col] in [0..32u64, 0..32]) {
        let side = u64::from(run.board.side());
        let before = Run { board: Board::new(run.board.k().into(), row % side + 1, col % side + 1).unwrap(), ..run };
        let still = Scene::finished(run);
        let change = Change { defect: before.board.defect(), step: still.step, depth: still.depth, done: 0.5 };
        let scene = Scene { change: Some(change), ..still };
        let sheet = Picture::new(&scene, &whole(&scene, 400)).sheet;
        let tile = |run: Run, cell| run.frame_covering(cell).map(|frame| frame.call.tile());
        let turning: Vec<_> = scene.marks(&sheet).into_iter().filter_map(|overlay| match overlay.mark {
            Mark::Turning(tile, _) => Some(tile),
            _ => None,
        }).collect();
        prop_assert!(turning.len() < 3 * side as usize);
        for cell in cells(run.board.side()) {
            let Some(now) = tile(run, cell) else { continue };
            let changed = now.cells().iter().any(|&cell| tile(before, cell) != Some(now));
            prop_assert_eq!(turning.iter().filter(|&&turned| turned == now).count(), usize::from(changed));
            prop_assert_eq!(sheet.get(cell).ink() == Ink::EMPTY, changed);
        }
    }

    #[test]
    fn only_new_tiles_fade_in((run, step) in any_moment(5), share in 0.0..1.0f64, depth in 0..5u32) {
        let now = Scene { step, marks: false, ..Scene::finished(run) };
        let before = Scene { step: (step as f64 * share) as u64, depth, ..now.clone() };
        let change = Change { defect: run.board.defect(), step: before.step, depth, done: 0.0 };
        let starting = Scene { change: Some(change), ..now.clone() };
        prop_assert!(middles(&starting, &whole(&now, 400)) == middles(&before, &whole(&now, 400)));
    }

    #[test]
    fn labels_in_any_view_are_the_tiles_p1911_numbers((run, step) in any_moment(9), [zoom, place] in [0.0..0.3f64, 0.0..1.0]) {
        let scene = Scene { step, labels: Labels::P1911, ..Scene::finished(run) };
        let view = view(any_camera(run, zoom, place), 900);
        let viewport = Viewport::new(&view, scene.last_cell());
        let picture = Picture::new(&scene, &view);
        prop_assert!(picture.labelled);
        for text in picture.texts.iter().flat_map(|lettering| &lettering.texts) {
            let cell = Cell::new(viewport.line_at(Axis::Down, text.y.into()), viewport.line_at(Axis::Across, text.x.into()));
            let frame = run.frame_covering(cell).unwrap();
            prop_assert!(frame.place() <= step);
            prop_assert_eq!(&text.text, &run.reading_number(frame.call.tile()).to_string());
        }
        // Part of a number would be read as another.
        for lettering in &picture.texts {
            let reach = |digits: usize| lettering.size * digits as i32 * 3 / 10;
            prop_assert!(lettering.texts.iter().all(|text| text.x.min(900 - text.x) >= reach(text.text.len())));
        }
    }

    #[test]
    fn rulers_never_vanish_collide_or_stick_out(
        (run, _) in any_moment(30), [zoom, place] in [0.0..1.0f64, 0.0..1.0], size in 190..1200u32, explode in 0..4u32,
    ) {
        let view = View { explode: explode.into(), ..view(any_camera(run, zoom, place), size) };
        let viewport = Viewport::new(&view, Scene::finished(run).last_cell());
        for axis in Axis::BOTH {
            let ruler = viewport.ruler(axis, 11.0);
            prop_assert!(!ruler.numbers.is_empty());
            let mut taken = -2.0;
            for (number, pixel) in ruler.numbers {
                let digits = number.to_string().len() as f64;
                let is_upright = axis == Axis::Down && !ruler.turned;
                prop_assert!(!is_upright || digits <= 2.0);
                let half = if is_upright { 5.0 } else { 3.5 * digits };
                prop_assert!(pixel - half >= taken + 2.0 && pixel + half <= f64::from(size));
                taken = pixel + half;
            }
        }
    }
}

#[test]
fn a_limited_depth_leaves_each_subproblem_as_one_piece_with_one_hole() {
    let scene = Scene { depth: 1, ..finished(4, 3, 6) };
    let sheet = Picture::new(&scene, &whole(&scene, 400)).sheet;
    for (top, left) in cells(4).map(|square| (4 * square.row - 4, 4 * square.col - 4)) {
        let patch = |cell: Cell| sheet.get(Cell::new(top + cell.row, left + cell.col));
        let empty: Vec<_> = cells(4).filter(|&cell| patch(cell).ink() == Ink::EMPTY).collect();
        assert_eq!(empty.len(), 15);
        for cell in empty {
            assert_eq!((patch(cell).joins_right(), patch(cell).joins_down()), (cell.col < 4, cell.row < 4));
        }
    }
}

#[test]
fn a_highlight_keeps_its_parts_and_dims_the_rest() {
    let plain = finished(4, 3, 6);
    let highlight =
        Highlight::parse("cell(1,1), tile( 8, 9 )+square(10,2,3) depth(1)", plain.run.board).unwrap();
    let lit = middles(&Scene { highlight, ..plain.clone() }, &whole(&plain, 400));
    let (all, tiles) = (middles(&plain, &whole(&plain, 400)), replay(&plain).concat());
    for (at, Cell { row, col }) in cells(16).enumerate() {
        let in_square = (10..13).contains(&row) && (2..5).contains(&col);
        let is_kept = at == 0 || in_square || tiles[at].is_none_or(|(_, depth)| depth <= 1);
        assert_eq!(lit[at] == all[at], is_kept, "({row}, {col})");
    }
}

#[test]
fn a_highlight_must_name_parts_of_the_board() {
    let board = Board::new(30, 1, 1).unwrap();
    assert_eq!(Highlight::parse(" depth(29) ", board), Ok(vec![Highlight::Depth(29)]));
    assert!(Highlight::parse("cell(1073741824,1) square(1,1,1073741824)", board).is_ok());
    let off_board =
        ["cell(0,1)", "tile(1,1073741825)", "square(2,1,1073741824)", "square(1,1,0)", "depth(30)"];
    let garbled =
        ["cell(1)", "cell(1,1", "row(1)", "cell(,1)", "cell(1,-1)", "depth(99999999999)", "格(1,1)", ")"];
    for text in off_board.into_iter().chain(garbled) {
        assert!(Highlight::parse(text, board).unwrap_err().to_string().ends_with(text));
    }
}

#[test]
fn an_svg_enlarges_a_limited_depth_and_says_when_labels_are_left_out() {
    let drawn = |scene: &Scene| svg(scene, &whole(scene, 1));
    assert_eq!(drawn(&finished(8, 100, 37)).coarseness, 0);
    assert_eq!(drawn(&Scene { depth: 3, step: 50_000, ..finished(8, 100, 37) }).coarseness, 2);
    for k in 1..=8 {
        let picture = drawn(&Scene { labels: Labels::Order, ..finished(k, 1, 1) });
        let tiles = if k <= 6 { (1 << (2 * k)) / 3 } else { 0 };
        assert_eq!((picture.labelled, picture.text.matches("<text").count()), (k <= 6, tiles));
    }
}

struct Captioned(&'static str);

impl Subject for Captioned {
    fn last_cell(&self) -> Cell {
        Cell::new(2, 5)
    }

    fn fill(&self, _: &mut Sheet) {}

    fn title(&self) -> String {
        self.0.into()
    }

    fn labels(&self, _: &Sheet) -> Vec<Label> {
        vec![Label::on_cell(Cell::new(2, 5), self.0.into())]
    }
}

#[test]
fn a_subject_s_text_stays_text_in_an_svg_of_its_own_proportions() {
    let subject = Captioned("<b>&\0");
    let text = svg(&subject, &View::fit(subject.last_cell(), 500, Theme::Light)).text;
    assert_eq!(text.matches("&lt;b&gt;&amp;\u{fffd}").count(), 2);
    assert!(text.contains(r#"width="768" height="307""#));
}
