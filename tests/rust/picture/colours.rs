use proptest::prelude::*;
use tromino::Cell;
use tromino::picture::{Colours, Ink, Labels, Picture, Rgba, Scene, Sheet, Subject, Theme, View};

use super::{any_camera, finished, view, whole};
use crate::recursion::any_moment;

/// WCAG's relative luminance.
fn luminance(colour: Rgba) -> f64 {
    let linear = |channel: u8| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
    0.2126 * linear(colour[0]) + 0.7152 * linear(colour[1]) + 0.0722 * linear(colour[2])
}

fn contrast(a: Rgba, b: Rgba) -> f64 {
    let [a, b] = [a, b].map(|colour| luminance(colour) + 0.05);
    (a / b).max(b / a)
}

proptest! {
    #![proptest_config(crate::seeded(400))]

    #[test]
    fn lightness_runs_one_way_through_the_depths_in_view_and_the_legend_has_them_all(
        (run, _) in any_moment(30), zoom in 0.0..1.0f64, place in prop_oneof![Just(0.5), Just(0.25), 0.0..1.0f64], dark: bool,
    ) {
        let (scene, theme) = (Scene::finished(run), if dark { Theme::Dark } else { Theme::Light });
        let mut camera = any_camera(run, zoom, place);
        camera.top = camera.left;
        let picture = Picture::new(&scene, &View { palette: theme.into(), ..view(camera, 600) });
        let mut depths: Vec<_> = picture.sheet.inks().flatten().filter_map(Ink::depth).collect();
        depths.sort_unstable();
        depths.dedup();
        prop_assert_eq!(&scene.depths_in_view(&picture.sheet).collect::<Vec<_>>(), &depths);
        for pair in depths.windows(2) {
            let [shallow, deep] = [0, 1].map(|nth| picture.colours.of(Ink::of_depth(pair[nth])));
            prop_assert_eq!(luminance(shallow) > luminance(deep), dark);
            prop_assert!(contrast(shallow, deep) > 1.05, "depths {:?} look alike", pair);
        }
        for depth in depths {
            let fill = picture.colours.of(Ink::of_depth(depth));
            prop_assert!(contrast(fill, Colours::writing(fill)) > 4.0, "{:?}", fill);
        }
    }
}

#[test]
fn a_label_is_light_on_a_dark_tile_and_dark_on_a_light_one() {
    let scene = Scene { labels: Labels::Depth, ..finished(2, 1, 1) };
    let picture = Picture::new(&scene, &whole(&scene, 400));
    assert_eq!(picture.texts.len(), 2);
    for lettering in &picture.texts {
        assert!(lettering.texts.iter().all(|text| (text.text == "0") == (luminance(lettering.colour) > 0.5)));
    }
}

#[test]
fn line_art_is_grey_and_mostly_white_whatever_the_author_chose() {
    let scene = Scene { step: 39, ..finished(3, 3, 3) };
    let mut view = whole(&scene, 400);
    (view.palette.theme, view.palette.custom[8]) = (Theme::Print, [200, 0, 0, 255]);
    let picture = Picture::new(&scene, &view);
    let pixels = picture.pixels();
    let shapes = picture.shapes.iter().map(|shape| &shape.colour);
    assert!(pixels.iter().chain(shapes).all(|[red, green, blue, _]| red == green && green == blue));
    assert!(pixels.iter().filter(|pixel| pixel[0] == 255).count() > pixels.len() * 8 / 10);
}

struct Checked(Scene);

impl Subject for Checked {
    fn last_cell(&self) -> Cell {
        self.0.last_cell()
    }

    fn fill(&self, sheet: &mut Sheet) {
        self.0.fill(sheet);
    }

    fn title(&self) -> String {
        self.0.title()
    }

    fn may_have_faults(&self) -> bool {
        true
    }
}

#[test]
fn no_depth_is_reddish_where_red_marks_a_fault() {
    for (k, theme) in (1..=7).flat_map(|k| [(k, Theme::Light), (k, Theme::Dark)]) {
        let subject = Checked(finished(k, 1, 1));
        let colours = Picture::new(&subject, &View::fit(subject.last_cell(), 600, theme)).colours;
        for [red, green, blue, _] in (0..k as u32).map(|depth| colours.of(Ink::of_depth(depth))) {
            assert!(red < green.max(blue));
        }
    }
}
