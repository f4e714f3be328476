//! The checker's findings in English, as the command line prints them.

use std::fmt::{self, Display, Formatter};

use super::{Cause, Fault, Layout, Note, Problem, Report, Totals, Verdict, WrongCall};
use crate::Cell;

const FAULTS_SHOWN: usize = 10;
const CELLS_SHOWN: usize = 4;

fn place(cell: Cell) -> String {
    format!("({}, {})", cell.row, cell.col)
}

fn places(cells: &[Cell]) -> String {
    let shown: Vec<String> = cells.iter().take(CELLS_SHOWN).copied().map(place).collect();
    shown.join(" ") + if cells.len() > CELLS_SHOWN { " ..." } else { "" }
}

fn counted(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl Display for Verdict {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Right(report) | Self::Wrong(report) => report.fmt(f),
            Self::Unreadable { reason } => writeln!(f, "Unreadable: {reason}"),
        }
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (verdict, side) = (if self.is_right() { "Right" } else { "Wrong" }, self.drawing.side);
        let assumed = self.defect.filter(|_| self.is_right() && !self.defect_given);
        let condition =
            assumed.map(|defect| format!(", if the defect is at {}", place(defect))).unwrap_or_default();
        write!(f, "{verdict}{condition}: a {} for the {side}×{side} board (k = {})", self.layout, self.k)?;
        match self.defect {
            _ if assumed.is_some() => {
                writeln!(f, ". Give the judge's input, with -k, --row and --col, to be sure.")?
            }
            Some(defect) => writeln!(f, " with its defect at {}.", place(defect))?,
            None => writeln!(f, ". The text does not settle the defect; give its row and column.")?,
        }
        match self.order {
            _ if self.recursive && self.row_by_row && self.k > 1 => {
                writeln!(f, "It is the recursive tiling, numbered row by row.")?
            }
            Some(order) => writeln!(f, "It is the recursive tiling, in the order \"{}\".", order.name())?,
            None if self.recursive => writeln!(f, "It is the recursive tiling, in an order of its own.")?,
            None if self.is_right() => writeln!(f, "It is a valid tiling, but not the recursive one.")?,
            None => {}
        }
        if self.totals != Totals::default() {
            writeln!(f, "In all: {}.", self.totals)?;
        }
        for (index, cause) in self.causes.iter().enumerate() {
            writeln!(
                f,
                "{}: {cause}.",
                if index == 0 { "Likely cause" } else { "Or, with the same output" }
            )?;
        }
        self.first_wrong_call.iter().try_for_each(|call| writeln!(f, "First wrong call: {call}."))?;
        self.faults.iter().take(FAULTS_SHOWN).try_for_each(|fault| writeln!(f, "  {fault}"))?;
        if self.faults.len() > FAULTS_SHOWN {
            writeln!(f, "  and more")?;
        }
        self.notes.iter().try_for_each(|note| writeln!(f, "Note: {note}."))
    }
}

impl Display for Layout {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(["grid", "list of tiles"][*self as usize])
    }
}

impl Display for Totals {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let kinds = [
            (self.tiles_off_board, "tile", " off the board"),
            (self.unknown_shapes, "unknown shape", ""),
            (self.overlapping_tiles, "overlapping tile", ""),
            (self.bad_labels, "label", " not in one L"),
            (self.uncovered_cells, "uncovered cell", ""),
        ];
        let found =
            kinds.iter().filter(|kind| kind.0 > 0).map(|&(count, noun, rest)| counted(count, noun) + rest);
        f.write_str(&found.collect::<Vec<_>>().join(", "))
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.line.iter().try_for_each(|line| write!(f, "line {line}: "))?;
        write!(f, "{}", self.problem)?;
        if self.cells.is_empty() { Ok(()) } else { write!(f, ", at {}", places(&self.cells)) }
    }
}

impl Display for Problem {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::WrongLayout { format, expected } => {
                write!(f, "{} asks for a {expected}", format.name().to_uppercase())
            }
            Self::WrongSize { rows, cols, side } => write!(f, "the grid is {rows}×{cols}, not {side}×{side}"),
            Self::WrongCount { found, expected, layout } => {
                write!(
                    f,
                    "{} where the board has {expected}",
                    counted(*found, ["cell", "tile"][*layout as usize])
                )
            }
            Self::CoveredDefect => write!(f, "a tile covers the defect"),
            Self::SharedWithDefect { label } => {
                write!(f, "the defect's label {label} is on three more cells")
            }
            Self::OffBoard { x, y, shape } => {
                write!(f, "the tile \"{x} {y} {shape}\" is not all on the board")
            }
            Self::UnknownShape { shape } => write!(f, "the shape is {shape}, not 1, 2, 3 or 4"),
            Self::Overlap { other_line } => write!(f, "the tile overlaps the one on line {other_line}"),
            Self::NotAnL { label, count } => {
                write!(f, "label {label} is on {}, not on one L", counted(*count, "cell"))
            }
            Self::Uncovered { count } => write!(f, "{} left uncovered", counted(*count, "cell")),
            Self::NotRecursive => write!(
                f,
                "P1911 has no special judge, so only the recursive tiling is right; it has a tile that this one lacks"
            ),
            Self::WrongNumber { label, expected } => write!(
                f,
                "P1911 numbers tiles row by row, with 0 on the defect, so \"{label}\" should be {expected}"
            ),
        }
    }
}

impl Display for Cause {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::RowAndColumnSwapped => "row and column are swapped; x is the row, and comes first",
            Self::CountedFromZero => "something counts from 0; in the input and the output, rows, columns and shapes count from 1",
            Self::CounterPassedByValue => "the tile counter is passed by value, so calls reuse numbers; share one counter among them",
            Self::CounterReadAfterRecursion => "the tile counter is read again after a recursive call has moved it on; keep the call's number in a local variable",
            Self::OneQuadrantRecursed => "each call recurses into one quadrant only; it must recurse into all four",
            Self::MissingOffset => "a quadrant's offset is missing; its middle and its far quadrants are at top + half and left + half",
            Self::ThreeLinesPerTile => "each tile is printed on three lines; print one, with its corner cell",
            Self::FirstTileLikeDefect => "the first tile has the defect's number; advance the counter before using it",
            Self::CutShort => "the output is cut short; look for a crash, a loop that ends early or an unflushed buffer",
            Self::QuadrantTestOffByOne { rows, columns } => {
                let axes = if *rows && *columns { "rows and columns" } else if *rows { "rows" } else { "columns" };
                return write!(f, "the test for the hole's quadrant is off by one for {axes}; check < against <=, since the second half starts at top + half and left + half");
            }
            Self::ShapesMixedUp { printed } => {
                let wrong = (1..).zip(printed).filter_map(|(shape, &printed)| Some((shape, printed.filter(|&p| p != shape)?)));
                let wrong: Vec<String> = wrong.map(|(shape, printed)| format!("{shape} is printed as {printed}")).collect();
                return write!(f, "the shapes are mixed up ({}); 1 to 4 lack the top-left, top-right, bottom-left and bottom-right cell", wrong.join(", "));
            }
        })
    }
}

impl Display for WrongCall {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Self { order, step, depth, top, left, size, hole, cells } = *self;
        write!(f, "the {size}×{size} square at {}, depth {depth}, ", place(Cell::new(top, left)))?;
        write!(f, "with its hole at {}, should cover {} ", place(hole), places(&cells))?;
        write!(f, "at step {step} of the order \"{}\"", order.name())
    }
}

impl Display for Note {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match *self {
            Self::OtherText { line } => write!(
                f,
                "text that is not part of the answer, first on line {line}, was passed over; a judge would not"
            ),
            Self::LastPrintout { line } => {
                write!(f, "the board is printed more than once; the one at line {line} was checked")
            }
            Self::Packed { width } => {
                write!(f, "the values touch, and were read as columns {width} wide; a judge needs spaces")
            }
            Self::Reflowed => write!(f, "the lines do not break where the rows end; a judge may mind"),
            Self::EchoDiffers { echoed } => write!(
                f,
                "the input above the answer puts the defect at {}; give that row and column to check against it",
                place(echoed)
            ),
        }
    }
}
