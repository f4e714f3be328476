//! The arguments that several commands share.

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use tromino::judge::{Base, Format};
use tromino::{Board, Order, RangeError};

#[derive(Args)]
pub struct BoardArgs {
    /// The board's side is 2^K
    #[arg(short)]
    k: u64,
    /// The defect's row, from 1 at the top
    #[arg(long)]
    row: u64,
    /// The defect's column, from 1 at the left
    #[arg(long)]
    col: u64,
}

impl BoardArgs {
    pub fn board(&self) -> Result<Board, RangeError> {
        Board::new(self.k, self.row, self.col)
    }
}

pub fn order() -> impl TypedValueParser<Value = Order> {
    let value = |order: Order| {
        PossibleValue::new(order.name()).help(match order {
            Order::Rows => "The tile, then the quadrants in reading order, as in the judges' samples",
            Order::Columns => "The tile, then the left quadrants, then the right ones",
            Order::DefectFirst => "The hole's quadrant, then the tile, then the rest",
        })
    };
    PossibleValuesParser::new(Order::ALL.map(value))
        .try_map(|name| Order::from_name(&name).ok_or("no such order"))
}

pub fn format() -> impl TypedValueParser<Value = Format> {
    let value = |format: Format| {
        PossibleValue::new(format.name()).help(match format {
            Format::P1228 => "A line \"x y c\" for each tile: its corner cell and its shape",
            Format::P1911 => "The grid, numbered row by row, with 0 on the defect",
            Format::B2163 => "The grid, numbered in the order laid, with 0 on the defect",
        })
    };
    PossibleValuesParser::new(Format::ALL.map(value))
        .try_map(|name| Format::from_name(&name).ok_or("no such format"))
}

pub fn base() -> impl TypedValueParser<Value = Base> {
    PossibleValuesParser::new(["0", "1"]).map(|base| if base == "0" { Base::Zero } else { Base::One })
}
