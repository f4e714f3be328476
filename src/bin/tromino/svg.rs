//! `tromino svg`: a picture of any step.

use std::io::{self, Write};

use anyhow::{Context, Result};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use tromino::picture::{Camera, Labels, Palette, Scene};
use tromino::{Order, RangeError, Run};

use crate::args::{self, BoardArgs};

/// Print the board at a step as SVG
#[derive(Args)]
#[command(
    after_help = "Every tile is drawn up to K = 10. A larger board, up to K = 30, shows its top depths, enlarged."
)]
pub struct Svg {
    #[command(flatten)]
    board: BoardArgs,
    /// The sequence in which tiles are laid
    #[arg(long, value_parser = args::order(), default_value = "rows")]
    order: Order,
    /// The state after this many events [default: the finished board]
    #[arg(long, value_name = "N")]
    step: Option<u64>,
    /// A number on each tile, where it fits
    #[arg(long, value_parser = labels(), default_value = "none")]
    labels: Labels,
    /// Use the dark theme's colours
    #[arg(long)]
    dark: bool,
}

fn labels() -> impl TypedValueParser<Value = Labels> {
    PossibleValuesParser::new(Labels::ALL.map(Labels::name))
        .try_map(|name| Labels::ALL.into_iter().find(|labels| labels.name() == name).ok_or("no such labels"))
}

impl Svg {
    pub fn run(self) -> Result<()> {
        let run = Run::new(self.board.board()?, self.order);
        let step = RangeError::check("--step", self.step.unwrap_or(run.total_steps()), 0, run.total_steps())?;
        let scene = Scene { step, labels: self.labels, ..Scene::finished(run) };
        let svg = scene.svg(Camera::fit(run.board.side()), &Palette::standard(self.dark));
        let mut out = io::stdout().lock();
        out.write_all(svg.as_bytes()).and_then(|()| out.flush()).context("cannot write the picture")
    }
}
