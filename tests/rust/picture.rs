use proptest::prelude::*;
use tromino::picture::{Animation, Camera, Ink, Labels, Palette, Scene, Viewport};
use tromino::{Board, Cell, Order, Run};

use crate::recursion::{any_moment, expected};

fn viewport(camera: Camera, size: u32) -> Viewport {
    Viewport { camera, width: size, height: size, ratio: 1.0 }
}

fn pixels(scene: &Scene, viewport: &Viewport) -> Vec<[u8; 4]> {
    let mut all = Vec::new();
    scene.sheet(viewport).paint(viewport, &Palette::standard(false), &mut |y, band| {
        assert_eq!(all.len(), (y * viewport.width) as usize);
        all.extend(band.as_chunks::<4>().0);
    });
    assert_eq!(all.len(), (viewport.width * viewport.height) as usize);
    all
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
        let (scene, palette) = (Scene { step, depth, ..Scene::finished(run) }, Palette::standard(false));
        let (painted, board) = (pixels(&scene, &viewport(camera, 500)), replay(&scene));
        let at = |row: f64, col: f64| {
            let [y, x] = [row - camera.top, col - camera.left].map(|cells| (cells * 500.0 / span).round());
            ((8.0..492.0).contains(&y) && (8.0..492.0).contains(&x)).then(|| painted[y as usize * 500 + x as usize])
        };
        for (row, col) in (0..board.len()).flat_map(|row| (0..board.len()).map(move |col| (row, col))) {
            let Some(middle) = at(row as f64 + 0.5, col as f64 + 0.5) else { continue };
            let Some((_, depth)) = board[row][col] else {
                let defect = Cell::new(row as u32 + 1, col as u32 + 1) == run.board.defect();
                let inks = if defect { [Ink::DEFECT; 2] } else { [Ink::EMPTY, Ink::ACTIVE] };
                prop_assert!(inks.map(|ink| palette.rgba(ink)).contains(&middle));
                continue;
            };
            prop_assert_eq!(middle, palette.rgba(Ink::of_depth(depth)));
            for (r, c, edge) in [(row, col + 1, at(row as f64 + 0.5, col as f64 + 1.0)), (row + 1, col, at(row as f64 + 1.0, col as f64 + 0.5))] {
                let Some(edge) = edge else { continue };
                prop_assert_eq!(edge, if board[r][c] == board[row][col] { middle } else { palette.rgba(Ink::OUTLINE) });
            }
        }
    }

    #[test]
    fn a_large_board_is_drawn_as_the_small_board_with_the_same_top_depths((run, _) in any_moment(30)) {
        let (k, defect) = (run.board.k(), run.board.defect());
        let merged = if k > 7 { k - 6 } else { 0 };
        let [row, col] = [defect.row, defect.col].map(|at| u64::from((at - 1) >> merged) + 1);
        let small = finished((k - merged).into(), row, col);
        let whole = |scene: &Scene| pixels(scene, &viewport(Camera::fit(scene.run.board.side()), 512));
        prop_assert!(whole(&Scene::finished(run)) == whole(&small));
    }

    #[test]
    fn any_viewport_is_filled_by_a_sheet_no_larger_than_it_needs(
        (run, step) in any_moment(30), [zoom, place] in [0.0..1.0f64, 0.0..1.0], size in 1..300u32, ratio in 0.5..4.0f64,
    ) {
        let side = f64::from(run.board.side());
        let span = 2.0 * (side / 2.0).powf(zoom);
        let camera = Camera { top: side - span, left: (side - span) * place, span };
        let (scene, viewport) = (Scene { step, ..Scene::finished(run) }, Viewport { ratio, ..viewport(camera, size) });
        pixels(&scene, &viewport);
        prop_assert!(scene.sheet(&viewport).inks().count() as u32 <= size / 2 + 3);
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
    let numbers = |scene: Scene, labels, size| {
        let lettering =
            Scene { labels, ..scene }.lettering(&viewport(Camera::fit(scene.run.board.side()), size))?;
        let mut labels = lettering.labels;
        labels.sort_by_key(|label| (label.y, label.x));
        Some(labels.iter().map(|label| label.number).collect::<Vec<_>>())
    };
    let small = finished(2, 1, 1);
    assert_eq!(numbers(small, Labels::Order, 400), Some(vec![3, 2, 1, 4, 5]));
    assert_eq!(numbers(small, Labels::P1911, 400), Some(vec![2, 1, 3, 4, 5]));
    assert_eq!(numbers(small, Labels::Shape, 400), Some(vec![3, 1, 1, 2, 1]));
    assert_eq!(numbers(small, Labels::Depth, 400), Some(vec![1, 1, 0, 1, 1]));
    assert_eq!(numbers(small, Labels::Depth, 40), None);
    assert_eq!(numbers(finished(30, 1, 1), Labels::Depth, 1000), None);
}

#[test]
fn an_svg_stays_small_at_any_k_and_step() {
    for k in 1..=30 {
        let scene = finished(k, (1 << k) / 3 + 1, 1 << (k - 1));
        for step in [scene.step / 7, scene.step] {
            let svg = Scene { step, ..scene }.svg(Camera::fit(1 << k), &Palette::standard(false));
            assert!(svg.len() < 200_000, "k = {k}: {} bytes", svg.len());
        }
    }
}

#[test]
fn a_gif_plays_back_its_frames_less_idle_repeats() {
    let scene = finished(5, 9, 20);
    let frames = [0, 3, 3, 700, scene.step]
        .map(|step| pixels(&Scene { step, ..scene }, &viewport(Camera::fit(32), 160)));
    let mut animation = Animation::new(160, &Palette::standard(false)).unwrap();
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
