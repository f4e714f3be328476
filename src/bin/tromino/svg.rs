//! `tromino svg`: a picture of any step.

use std::io::{self, Write};

use anyhow::{Context, Result};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use tromino::picture::{Highlight, Labels, MAX_EXPLODE, Scene, Subject, Theme, View, svg};
use tromino::{Order, RangeError, Run};

use crate::args::{self, BoardArgs};

/// Print the board at a step as SVG
#[derive(Args)]
#[command(
    after_help = "Every tile is drawn up to K = 10. A larger board, up to K = 30, shows its top depths, \
    enlarged; so does one past K = 7 whose depth is limited."
)]
pub struct Svg {
    #[command(flatten)]
    board: BoardArgs,
    /// The sequence in which tiles are laid
    #[arg(long, value_parser = args::order(), default_value = "rows")]
    order: Order,
    /// The state after this many events, or "end"
    #[arg(long, value_name = "N", value_parser = number_or("end"), default_value = "end")]
    step: Limit,
    /// The deepest depth shown, from 0, or "all"
    #[arg(long, value_name = "D", value_parser = number_or("all"), default_value = "all")]
    depth: Limit,
    /// A number on each tile, up to K = 6
    #[arg(long, value_parser = one_of(Labels::ALL, Labels::name), default_value = "none")]
    labels: Labels,
    /// Dim all but these: any of cell(R,C) tile(R,C) square(TOP,LEFT,SIZE) depth(D)
    #[arg(long, value_name = "PARTS")]
    highlight: Option<String>,
    /// How many levels of quadrants are pulled apart, 0 to 3
    #[arg(long, value_name = "LEVELS", default_value_t = 0)]
    explode: u64,
    /// The frames, split lines and rings of the calls under way
    #[arg(long, value_parser = ["all", "none"], default_value = "all")]
    marks: String,
    /// Number the rows and columns
    #[arg(long)]
    rulers: bool,
    /// The colours; "print" is black line art on white
    #[arg(long, value_parser = one_of(Theme::ALL, Theme::name), default_value = "light")]
    theme: Theme,
    /// The same as --theme dark
    #[arg(long, conflicts_with = "theme")]
    dark: bool,
}

/// A number, or `None` for the largest there is.
#[derive(Clone, Copy)]
struct Limit(Option<u64>);

impl Limit {
    fn up_to(self, name: &'static str, max: u64) -> Result<u64, RangeError> {
        RangeError::check(name, self.0.unwrap_or(max), 0, max)
    }
}

fn number_or(word: &'static str) -> impl TypedValueParser<Value = Limit> {
    move |text: &str| match text.parse() {
        Ok(number) => Ok(Limit(Some(number))),
        Err(_) if text == word => Ok(Limit(None)),
        Err(_) => Err(format!("it takes a whole number or \"{word}\"")),
    }
}

fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    all: [T; N],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.map(name))
        .try_map(move |given| all.into_iter().find(|&value| name(value) == given).ok_or("no such name"))
}

impl Svg {
    pub fn run(self) -> Result<()> {
        let run = Run::new(self.board.board()?, self.order);
        let scene = Scene {
            step: self.step.up_to("--step", run.total_steps())?,
            depth: self.depth.up_to("--depth", (run.board.k() - 1).into())? as u32,
            labels: self.labels,
            marks: self.marks == "all",
            highlight: Highlight::parse(&self.highlight.unwrap_or_default().to_lowercase(), run.board)?,
            ..Scene::finished(run)
        };
        let view = View {
            explode: RangeError::check("--explode", self.explode, 0, MAX_EXPLODE.into())? as f64,
            rulers: self.rulers,
            ..View::fit(scene.last_cell(), 1, if self.dark { Theme::Dark } else { self.theme })
        };
        let picture = svg(&scene, &view);
        if self.labels != Labels::None && !picture.labelled {
            eprintln!("tromino: the labels are left out, as they would be too small to read on this board");
        }
        let mut out = io::stdout().lock();
        out.write_all(picture.text.as_bytes()).and_then(|()| out.flush()).context("cannot write the picture")
    }
}
