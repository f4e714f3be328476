use proptest::prelude::*;
use tromino::picture::{Animation, Camera, Ink, Labels, Picture, Scene, Subject, Theme, View, svg};
use tromino::{Board, Cell, Order, Run};

use crate::recursion::{any_moment, expected};

mod colours;
mod parts;

fn view(camera: Camera, size: u32) -> View {
    View { camera, ..View::fit(Cell::new(1, 1), size, Theme::Light) }
}

fn whole(scene: &Scene, size: u32) -> View {
    View::fit(scene.last_cell(), size, Theme::Light)
}

fn pixels(scene: &Scene, view: &View) -> Vec<[u8; 4]> {
    let all = Picture::new(scene, view).pixels();
    assert_eq!(all.len(), (view.width * view.height) as usize);
    all
}

/// Some part of a board, from 2 cells across to all of it, by two numbers from 0 to 1.
fn any_camera(run: Run, zoom: f64, place: f64) -> Camera {
    let side = f64::from(run.board.side());
    let span = 2.0 * (side / 2.0).powf(zoom);
    Camera { top: (side - span) * place * place, left: (side - span) * place, span }
}

/// Each cell's tile and its depth, by replaying the oracle's events.
fn replay(scene: &Scene) -> Vec<Vec<Option<(u64, u32)>>> {
    let side = scene.run.board.side() as usize;
    let mut board = vec![vec![None; side]; side];
    for event in expected(scene.run, 0, scene.step as usize).into_iter().filter(|e| e.depth <= scene.depth) {
        for (row, col) in event.tile.iter().flat_map(|(_, cells)| cells) {
            board[*row as usize - 1][*col as usize - 1] = Some((event.step, event.depth));
        }
    }
    board
}

fn finished(k: u64, row: u64, col: u64) -> Scene {
    Scene::finished(Run::new(Board::new(k, row, col).unwrap(), Order::Rows))
}

proptest! {
    #![proptest_config(crate::seeded(150))]

    #[test]
    fn cells_have_their_tile_s_colour_and_outlines_run_only_between_tiles(
        (run, step) in any_moment(6), depth in 0..8u32, [zoom, down, across] in [0.0..1.0f64, 0.0..1.0, 0.0..1.0],
    ) {
        let side = f64::from(run.board.side());
        let span = 2.0 + (side - 2.0) * zoom;
        let camera = Camera { top: (side - span) * down, left: (side - span) * across, span };
        let scene = Scene { step, depth, ..Scene::finished(run) };
        let colours = Picture::new(&scene, &view(camera, 500)).colours;
        let (painted, board) = (pixels(&scene, &view(camera, 500)), replay(&scene));
        let at = |row: f64, col: f64| {
            let [y, x] = [row - camera.top, col - camera.left].map(|cells| (cells * 500.0 / span).round());
            ((8.0..492.0).contains(&y) && (8.0..492.0).contains(&x)).then(|| painted[y as usize * 500 + x as usize])
        };
        for (row, col) in (0..board.len()).flat_map(|row| (0..board.len()).map(move |col| (row, col))) {
            let Some(middle) = at(row as f64 + 0.5, col as f64 + 0.5) else { continue };
            let Some((_, depth)) = board[row][col] else {
                let defect = Cell::new(row as u32 + 1, col as u32 + 1) == run.board.defect();
                let inks = if defect { [Ink::DEFECT; 2] } else { [Ink::EMPTY, Ink::ACTIVE] };
                prop_assert!(inks.map(|ink| colours.of(ink)).contains(&middle));
                continue;
            };
            prop_assert_eq!(middle, colours.of(Ink::of_depth(depth)));
            for (r, c, edge) in [(row, col + 1, at(row as f64 + 0.5, col as f64 + 1.0)), (row + 1, col, at(row as f64 + 1.0, col as f64 + 0.5))] {
                let Some(edge) = edge else { continue };
                let (is_joined, paper) = (board[r][c] == board[row][col], colours.of(Ink::GRID));
                if 500.0 / span < 100.0 {
                    prop_assert_eq!(edge == middle, is_joined);
                } else {
                    // A large tile has a faint line between its cells.
                    prop_assert_eq!(edge != paper, is_joined);
                }
            }
        }
    }

    #[test]
    fn a_large_board_is_drawn_as_the_small_board_with_the_same_top_depths((run, _) in any_moment(30)) {
        let (k, defect) = (run.board.k(), run.board.defect());
        let merged = if k > 7 { k - 6 } else { 0 };
        let [row, col] = [defect.row, defect.col].map(|at| u64::from((at - 1) >> merged) + 1);
        let small = finished((k - merged).into(), row, col);
        let all = |scene: &Scene| pixels(scene, &whole(scene, 512));
        prop_assert!(all(&Scene::finished(run)) == all(&small));
    }

    #[test]
    fn any_viewport_is_filled_by_a_sheet_no_larger_than_it_needs(
        (run, step) in any_moment(30), [zoom, place] in [0.0..1.0f64, 0.0..1.0], size in 1..300u32, ratio in 0.5..4.0f64,
        explode in 0.0..3.0f64, rulers: bool,
    ) {
        let scene = Scene { step, ..Scene::finished(run) };
        let view = View { ratio, explode, rulers, ..view(any_camera(run, zoom, place), size) };
        prop_assert!(pixels(&scene, &view).iter().all(|pixel| pixel[3] == 255));
        prop_assert!(Picture::new(&scene, &view).sheet.inks().count() as u32 <= size + 3);
    }

    #[test]
    fn painting_only_what_changed_gives_the_same_picture(
        (run, step) in any_moment(7), [row, col, later] in [0..128u64, 0..128, 0..9], explode in 0..2u32, zoom in 0.0..1.0f64,
    ) {
        let (k, side) = (run.board.k().into(), u64::from(run.board.side()));
        let moved = Run { board: Board::new(k, row % side + 1, col % side + 1).unwrap(), ..run };
        let near = View { explode: explode.into(), ..view(any_camera(run, zoom, 0.5), 300) };
        let later = (step + later).min(run.total_steps());
        let (mut canvas, mut shown) = (vec![[0; 4]; 300 * 300], Vec::new());
        let wide = whole(&Scene::finished(run), 300);
        for (run, step, view) in [(run, step, &near), (run, later, &near), (moved, later, &near), (moved, later, &wide)] {
            let scene = Scene { step, ..Scene::finished(run) };
            Picture::new(&scene, view).paint(&mut shown, &mut |y, band| {
                canvas[y as usize * 300..].as_flattened_mut()[..band.len()].copy_from_slice(band);
            });
            prop_assert!(canvas == pixels(&scene, view));
        }
    }

    #[test]
    fn the_exact_raster_has_one_ink_for_each_cell((run, step) in any_moment(6)) {
        let scene = Scene { step, ..Scene::finished(run) };
        let half = run.board.side() / 2;
        let sheet = scene.exact_rows(half + 1, 2 * half);
        prop_assert_eq!(sheet.inks().flatten().count() as u32, 2 * half * half);
        for (ink, tile) in sheet.inks().flatten().zip(replay(&scene)[half as usize..].concat()) {
            match tile {
                Some((_, depth)) => prop_assert_eq!(ink, Ink::of_depth(depth)),
                None => prop_assert!(ink == Ink::EMPTY || ink == Ink::DEFECT),
            }
        }
    }
}

#[test]
fn labels_appear_only_where_they_can_be_read() {
    let numbers = |scene: &Scene, labels, size| {
        let picture = Picture::new(&Scene { labels, ..scene.clone() }, &whole(scene, size));
        let mut texts: Vec<_> = picture.texts.iter().flat_map(|lettering| &lettering.texts).collect();
        texts.sort_by_key(|text| (text.y, text.x));
        assert_eq!(picture.labelled, !texts.is_empty());
        picture.labelled.then(|| texts.iter().map(|text| text.text.parse().unwrap()).collect::<Vec<u64>>())
    };
    let small = finished(2, 1, 1);
    assert_eq!(numbers(&small, Labels::Order, 400), Some(vec![3, 2, 1, 4, 5]));
    assert_eq!(numbers(&small, Labels::P1911, 400), Some(vec![2, 1, 3, 4, 5]));
    assert_eq!(numbers(&small, Labels::Shape, 400), Some(vec![3, 1, 1, 2, 1]));
    assert_eq!(numbers(&small, Labels::Depth, 400), Some(vec![1, 1, 0, 1, 1]));
    assert_eq!(numbers(&small, Labels::Depth, 40), None);
    assert_eq!(numbers(&finished(30, 1, 1), Labels::Depth, 1000), None);
}

#[test]
fn an_svg_stays_small_at_any_k_and_step() {
    for k in 1..=30 {
        let scene = finished(k, (1 << k) / 3 + 1, 1 << (k - 1));
        for step in [scene.step / 7, scene.step] {
            let svg = svg(&Scene { step, ..scene.clone() }, &whole(&scene, 1)).text;
            assert!(svg.len() < 200_000, "k = {k}: {} bytes", svg.len());
            assert!(k > 6 || !svg.contains("<use"), "sanitizers would strip tiles at k = {k}");
        }
    }
}

#[test]
fn a_gif_plays_back_its_frames_less_idle_repeats() {
    let scene = finished(5, 9, 20);
    let frames =
        [0, 3, 3, 700, scene.step].map(|step| pixels(&Scene { step, ..scene.clone() }, &whole(&scene, 160)));
    let mut animation = Animation::new(160).unwrap();
    for frame in &frames {
        animation.push(frame.as_flattened(), 7, true).unwrap();
        animation.push(frame.as_flattened(), 7, false).unwrap();
    }
    let file = animation.finish().unwrap();

    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(&file[..]).unwrap();
    let mut screen = vec![[0; 4]; 160 * 160];
    for wanted in frames {
        let frame = decoder.read_next_frame().unwrap().unwrap();
        let (top, left, width) = (usize::from(frame.top), usize::from(frame.left), usize::from(frame.width));
        for (i, &pixel) in
            frame.buffer.as_chunks::<4>().0.iter().enumerate().filter(|(_, pixel)| pixel[3] > 0)
        {
            screen[(top + i / width) * 160 + left + i % width] = pixel;
        }
        assert!(screen == wanted && frame.delay == 7);
    }
    assert!(decoder.read_next_frame().unwrap().is_none());
}

#[test]
fn moving_the_defect_a_little_repaints_few_rows() {
    let (mut shown, mut rows) = (Vec::new(), 0);
    for scene in [finished(8, 100, 37), finished(8, 101, 37)] {
        rows = 0;
        Picture::new(&scene, &whole(&scene, 1024))
            .paint(&mut shown, &mut |_, band| rows += band.len() / 4096);
    }
    assert!((8..100).contains(&rows), "{rows} rows");
}
