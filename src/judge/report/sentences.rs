//! Each finding as an English sentence. Nothing else in the project words them in English.

use std::fmt::{self, Display, Formatter};

use crate::judge::findings::*;
use crate::judge::terms::{Base, Layout};
use crate::{Cell, Quadrant};

const CELLS_NAMED: usize = 4;

/// Counts rows and columns as the user does.
#[derive(Clone, Copy)]
pub(super) struct English(pub Base);

pub(super) fn counted(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn corner(quadrant: Quadrant) -> String {
    quadrant.name().replace('-', " ")
}

#[rustfmt::skip]
impl English {
    pub fn cell(self, cell: Cell) -> String {
        format!("({}, {})", cell.row - self.0.shift(), cell.col - self.0.shift())
    }

    fn cells(self, cells: &[Cell]) -> String {
        let named: Vec<String> = cells.iter().take(CELLS_NAMED).map(|&cell| self.cell(cell)).collect();
        named.join(" ") + if cells.len() > CELLS_NAMED { " …" } else { "" }
    }

    pub fn fault(self, fault: &Fault) -> String {
        use FaultKind::*;
        let what = match &fault.kind {
            WrongSize { rows, cols, side } => format!("The grid is {rows}×{cols}, not {side}×{side}"),
            WrongCount { found, expected, layout: Layout::Grid } => format!("The output has {} in all, where the board has {expected}", counted(*found, "cell")),
            WrongCount { found, expected, .. } if found == expected => "More values follow the last tile".into(),
            WrongCount { found, expected, .. } => format!("The output has {} in all, where the board has {expected}", counted(*found, "tile")),
            CoveredDefect => "A tile covers the defect".into(),
            SharedWithDefect { label } => format!("The defect has a tile’s label, {label}"),
            OffBoard { x, y, .. } => return format!("The tile with its corner at ({x}, {y}) is not all on the board"),
            UnknownShape { shape } => format!("The shape is {shape}, not 1, 2, 3 or 4"),
            NotATile => "The three cells are not an L".into(),
            Overlap { other_line } => format!("Overlaps the tile on line {other_line}"),
            NotAnL { label, count } => format!("Label {label} is on {}, not on one L", counted(*count, "cell")),
            StrayLabel { label } => format!("Label {label} is also outside its tile"),
            Overwritten { label, under } => format!("Label {label} is on a cell of tile {under}"),
            RepeatedLabel { label, count } => format!("Label {label} is on {count} tiles"),
            Uncovered { count } => format!("{} left uncovered", counted(*count, "cell")),
            WrongLayout { expected: Layout::Grid, .. } => "The judge asks for a grid, not a list of tiles".into(),
            WrongLayout { .. } => "The judge asks for a line “x y c” for each tile: its corner and its shape".into(),
            NotAnInteger { text } => format!("The judge takes only integers and white space, not “{text}”"),
            NumberCount { found, expected } => format!("The judge would read {} where the answer has {expected}", counted(*found, "number")),
            ZeroBased => "The judge counts rows and columns from 1, not from 0".into(),
            ReusedLabels => "The judge asks for a number of its own on each tile".into(),
            WrongNumber { label, expected: 0 } => format!("The judge asks for 0 on the defect, not “{label}”"),
            WrongNumber { label, expected } => format!("The judge numbers tiles row by row, so “{label}” should be {expected}"),
            NotRecursive => "The judge takes only the recursive tiling, which has a tile that this one lacks".into(),
            WrongSpacing => "The judge compares lines: each must be one row, with single spaces and no padding".into(),
        };
        if fault.cells.is_empty() { what } else { format!("{what}, at {}", self.cells(&fault.cells)) }
    }

    pub fn cause(self, cause: Cause) -> (String, String) {
        let (name, advice) = match cause {
            Cause::RowAndColumnSwapped => ("row and column are swapped", "The row comes first. Look at where you read the defect and where you print."),
            Cause::CountedFromZero => ("something counts from 0", "In the judge’s input and output, rows, columns and shapes all count from 1."),
            Cause::ThreeLinesPerTile => ("each tile is printed on three lines", "Print one line for a tile: its corner cell, then its shape."),
            Cause::CounterPassedByValue => ("the tile counter is passed by value", "Each call advances its own copy, so calls reuse numbers. Share one counter among them."),
            Cause::CounterReadAfterRecursion => ("the tile counter is read again after a recursive call", "By then it has moved on. Keep this call’s number in a local variable first."),
            Cause::FirstTileLikeDefect => ("the first tile has the defect’s number", "Advance the counter before using it."),
            Cause::ShapesMixedUp { printed } => {
                let wrong = (1..).zip(printed).filter_map(|(shape, printed)| Some((shape, printed.filter(|&as_| as_ != shape)?)));
                let wrong: Vec<String> = wrong.map(|(shape, printed)| format!("{shape} is printed as {printed}")).collect();
                let advice = "Shapes 1 to 4 lack the top-left, top-right, bottom-left and bottom-right cell";
                return ("the shapes are mixed up".into(), format!("{advice}. Here {}.", wrong.join(", ")));
            }
        };
        (name.into(), advice.into())
    }

    pub fn fact(self, fact: Fact) -> String {
        match fact {
            Fact::OtherBoard { hole } => format!("It is a right tiling of another board, whose defect is at {}.", self.cell(hole)),
            Fact::WouldFit { base, column_first, from_bottom } => {
                let counted = format!("rows and columns counted from {}", base as u8);
                let changes = [(base != self.0, &*counted), (column_first, "the column came first"), (from_bottom, "rows counted from the bottom")];
                let changes: Vec<&str> = changes.iter().filter(|change| change.0).map(|change| change.1).collect();
                format!("It would be right if {}.", changes.join(" and "))
            }
            Fact::SideForK { k } => format!("It is the size of the board whose side is {0}. If the input gives the side, then k is {k}, not {0}.", 1 << k),
            Fact::TilesInPlace => "Every tile is in place. Only the labels are wrong: each tile needs its own.".into(),
            Fact::OnlyMissing { count } => format!("Every tile that it has is in place, and it lacks {count} more."),
            Fact::NoSmallTiles { size: 2 } => "No 2×2 call laid a tile.".into(),
            Fact::NoSmallTiles { size } => format!("No call of {size}×{size} or smaller laid a tile."),
            Fact::EmptyEdge { at } => format!("Nothing is in row {0} or in column {0}.", at - self.0.shift()),
            Fact::EqualRows => "Every row is the same. In Python, [[0] * n] * n makes n names for one row.".into(),
            Fact::Alike { count, child, parent_hole } => {
                let child = child.map_or("a".into(), |child| format!("the {}", child.name()));
                let parent = parent_hole.map(|hole| format!(" whose hole was {}", corner(hole))).unwrap_or_default();
                format!("The tiling goes wrong in {count} places, and each is {child} child of a call{parent}.")
            }
        }
    }

    pub fn call(self, call: &WrongCall) -> String {
        let this = format!("{0}×{0} call at {1}", call.size, self.cell(Cell::new(call.top, call.left)));
        let found = match call.found {
            Found::OtherTile { quadrant } => format!("The {this} laid the tile for a hole at its {}, but its hole is at the {}.", corner(quadrant), corner(call.quadrant)),
            Found::OddCell { cell } => format!("Cell {} lacks the label that the rest of its tile has. That tile is laid by the {this}.", self.cell(cell)),
            Found::EmptySquare => format!("Nothing was laid in the square of the {this}."),
            Found::NoTile => format!("The tile of the {this} is not there."),
        };
        let parent = call.parent.map(|Parent { child, hole }| format!(" It is the {} child of a call whose hole was {}.", child.name(), corner(hole)));
        format!("{found}{} Its tile should cover {}.", parent.unwrap_or_default(), self.cells(&call.cells))
    }

    pub fn note(self, note: Note) -> String {
        match note {
            Note::OtherText { line } => format!("Text that is not part of the answer, first on line {line}, was passed over. A judge would not do that."),
            Note::OtherNumbers { line } => format!("Numbers that are not part of the answer, first on line {line}, were passed over."),
            Note::TypedInput => "The input above the answer was passed over, as typed. The program itself must not print it.".into(),
            Note::ClosingLine { line } => format!("The console’s closing text, from line {line}, was passed over."),
            Note::LastPrintout { line } => format!("The board is printed more than once. The one at line {line} was checked."),
            Note::SeveralCases { count, line } => format!("The output has {count} answers. Only the one at line {line} was checked."),
            Note::Packed { width } => format!("The values touch, and were read as columns {width} wide. A judge needs spaces."),
            Note::Reflowed => "The lines do not break where the rows end.".into(),
            Note::Colours => "The labels were read as colours, since no two tiles with the same one touch.".into(),
            Note::ShapeNumbers => "The labels were read as the numbers of the tiles’ shapes.".into(),
            Note::Crashed { line } => format!("The program crashed: its report starts at line {line}. Only what is before that was checked."),
            Note::EchoDiffers { echoed } => format!("The input above the answer puts the defect at {}. Give that input to check against it.", self.cell(echoed)),
        }
    }
}

#[rustfmt::skip]
impl Display for Unreadable {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::NoAnswer => write!(f, "there is no grid and no list of tiles in the output"),
            Self::TooLarge => write!(f, "the output is too large: the checker takes up to k = {MAX_CHECK_K} and {} MiB", MAX_CHECK_BYTES >> 20),
            Self::BadHint(range) => range.fmt(f),
            Self::NotText { line } => write!(f, "line {line} has a NUL byte; save the output as UTF-8 text, or as UTF-16 with a byte-order mark"),
            Self::SourceCode { line } => write!(f, "line {line} is source code; run the program, and check what it prints"),
            Self::Crashed { line } => write!(f, "line {line} starts the report of an error or a crash, and no answer comes before it"),
            Self::RunTogether { line } => write!(f, "line {line} has values run together; print a space between each two"),
            Self::Ragged { line, found, expected } => write!(f, "line {line} has {} where the other rows have {expected}", counted(*found, "value")),
            Self::NotABoard { line, rows, cols } => write!(f, "the table at line {line} is {rows} by {cols}, which is neither a 2^k × 2^k grid nor a list of tiles"),
            Self::NotANumber { line, text } => write!(f, "line {line} has “{text}” where a tile’s row, column or shape should be"),
            Self::DamagedTile { line } => write!(f, "line {line} should be a tile, but lacks one of its numbers"),
            Self::Elided { line } => write!(f, "line {line} has “...” in place of some values; print every row in full"),
        }
    }
}

impl Display for InputError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::OutOfRange(range) => range.fmt(f),
            Self::NotThreeNumbers => f.write_str(
                "the input must be three whole numbers: k, then the defect’s row and column, as in “3 3 3”",
            ),
        }
    }
}

impl Display for OutOfRange {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Self { name, value, min, max } = *self;
        write!(f, "{name} must be a whole number from {min} to {max}, not {value}")?;
        match name {
            "k" if value > 1 && value.count_ones() == 1 => {
                write!(f, "; if that is the side, k is {}", value.ilog2())
            }
            "row" | "col" if value == 0 => write!(f, "; it would fit if rows and columns counted from 0"),
            _ => Ok(()),
        }
    }
}

impl std::error::Error for Unreadable {}
impl std::error::Error for InputError {}
