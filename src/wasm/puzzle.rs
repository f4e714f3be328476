//! The puzzle. A position crosses as the fields of its link, so each move returns new `tiles`.

mod moves;
mod solver;

use wasm_bindgen::prelude::*;

use super::args::{self, Checked, JsView, field};
use super::canvas::{JsPainted, JsTarget, draw};
use super::values::{Record, cell, list};
use crate::picture::{Ink, Patch, Sheet, Subject};
use crate::puzzle::{Illegal, LADDER, LinkError, MAX_SIDE, Position};
use crate::{Cell, Tile};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** `row` and `col` are the defect's, if there is one. */
export interface Puzzle { rows: number; cols: number; row?: number; col?: number; tiles: string }
/** A tile: the top-left cell of its 2×2 block, and the quadrant that is missing from that. */
export interface Piece { row: number; col: number; quadrant: Quadrant; cells: Cell[] }
export interface Illegal { kind: "off-board" | "on-defect" | "overlaps"; cells: Cell[] }
/** A tile, and the position's `tiles` once it is laid. An `illegal` one leaves them as they were. */
export interface Laying { piece: Piece; tiles: string; illegal?: Illegal }
/** `k` is the lesson's, if it has this board; `recursive` counts the tiles that the lesson lays too. */
export interface Survey { pieces: Piece[]; free: number; k?: number; recursive: number }
export interface Damage { tile: number; kind: "not-a-letter" | "cut-short" | Illegal["kind"] }
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Puzzle")]
    pub type JsPuzzle;
    #[wasm_bindgen(typescript_type = "Cell")]
    pub type JsCell;
    #[wasm_bindgen(typescript_type = "Quadrant")]
    pub type JsQuadrant;
}

pub fn read_cell(pair: &JsValue) -> Checked<Cell> {
    let line = |name, index| args::whole(name, &field(pair, index), 1, MAX_SIDE.into()).map(|n| n as u32);
    Ok(Cell::new(line("row", "0")?, line("col", "1")?))
}

pub fn read_cells(cells: &JsValue) -> Checked<[Cell; 3]> {
    let nth = |index| read_cell(&field(cells, index));
    Ok([nth("0")?, nth("1")?, nth("2")?])
}

/// The `row` and `col` of an object that may have neither.
pub fn read_defect(object: &JsValue) -> Checked<Option<(u64, u64)>> {
    let given = (!field(object, "row").is_undefined()).then(|| args::cell(object, MAX_SIDE));
    Ok(given.transpose()?.map(|defect| (defect.row.into(), defect.col.into())))
}

fn empty(object: &JsValue) -> Checked<Position> {
    let side = |name| args::whole_field(object, name, 1, MAX_SIDE.into());
    Ok(Position::new(side("rows")?, side("cols")?, read_defect(object)?)?)
}

fn salvage(object: &JsValue) -> Checked<(Position, Option<LinkError>)> {
    let mut position = empty(object)?;
    let damage = position.load_link(&field(object, "tiles").as_string().unwrap_or_default()).err();
    Ok((position, damage))
}

fn position(object: &JsValue) -> Checked<Position> {
    match salvage(object)? {
        (position, None) => Ok(position),
        (_, Some(damage)) => Err(args::refuse(&damage.to_string())),
    }
}

pub fn piece(tile: Tile) -> Record {
    Record::new()
        .with("row", tile.origin.row)
        .with("col", tile.origin.col)
        .with("quadrant", tile.missing.name())
        .with("cells", list(tile.cells().map(cell)))
}

fn fault(illegal: Illegal) -> (&'static str, Vec<Cell>) {
    match illegal {
        Illegal::OffBoard { cells } => ("off-board", cells),
        Illegal::OnDefect { cell } => ("on-defect", vec![cell]),
        Illegal::Overlaps { cells } => ("overlaps", cells),
    }
}

fn laying(mut position: Position, tile: Tile) -> Record {
    let illegal = position.place(tile).err().map(fault).map(|(kind, cells)| {
        JsValue::from(Record::new().with("kind", kind).with("cells", list(cells.into_iter().map(cell))))
    });
    Record::new().with("piece", piece(tile)).with("tiles", position.link()).with("illegal", illegal)
}

#[wasm_bindgen(js_name = largestPuzzle)]
pub fn largest_puzzle() -> u32 {
    MAX_SIDE
}

#[wasm_bindgen(js_name = puzzleLadder, unchecked_return_type = "Puzzle[]")]
pub fn puzzle_ladder() -> JsValue {
    list(LADDER.map(|rung| {
        let board = rung.position();
        Record::new()
            .with("rows", board.rows())
            .with("cols", board.cols())
            .with("row", board.defect().map(|defect| defect.row))
            .with("col", board.defect().map(|defect| defect.col))
            .with("tiles", board.link())
    }))
}

/// The tiles of a link, up to the first that is damaged.
#[wasm_bindgen(js_name = salvageTiles, unchecked_return_type = "{ tiles: string; damage?: Damage }")]
pub fn salvage_tiles(puzzle: &JsPuzzle) -> Checked<JsValue> {
    let (position, damage) = salvage(puzzle)?;
    let damage = damage.map(|damage| {
        let (tile, kind) = match damage {
            LinkError::NotALetter { tile, .. } => (tile, "not-a-letter"),
            LinkError::CutShort { tile } => (tile, "cut-short"),
            LinkError::Illegal { tile, why } => (tile, fault(why).0),
        };
        JsValue::from(Record::new().with("tile", tile).with("kind", kind))
    });
    Ok(Record::new().with("tiles", position.link()).with("damage", damage).into())
}

/// The tiles of `from` that fit on the board of `to`.
#[wasm_bindgen(js_name = adoptTiles)]
pub fn adopt_tiles(from: &JsPuzzle, to: &JsPuzzle) -> Checked<String> {
    let mut board = empty(to)?;
    board.adopt(&position(from)?);
    Ok(board.link())
}

#[wasm_bindgen(js_name = surveyPuzzle, unchecked_return_type = "Survey")]
pub fn survey_puzzle(puzzle: &JsPuzzle) -> Checked<JsValue> {
    let position = position(puzzle)?;
    Ok(Record::new()
        .with("pieces", list(position.tiles().iter().copied().map(piece)))
        .with("free", position.free_cells())
        .with("k", position.lesson_board().map(|board| board.k()))
        .with("recursive", position.recursive_depths().iter().flatten().count())
        .into())
}

impl Subject for Position {
    fn last_cell(&self) -> Cell {
        Cell::new(self.rows(), self.cols())
    }

    /// Tiles stay plain until the board is full: before that, their colours would give the recursion away.
    fn fill(&self, sheet: &mut Sheet) {
        if let Some(defect) = self.defect() {
            sheet.put(defect, Patch::new(Ink::DEFECT, false, false));
        }
        for (&tile, depth) in self.tiles().iter().zip(self.recursive_depths()) {
            sheet.lay(tile, depth.filter(|_| self.free_cells() == 0).map_or(Ink::PLAIN, Ink::of_depth));
        }
    }

    fn title(&self) -> String {
        format!("An L-tromino puzzle on a {} × {} board", self.rows(), self.cols())
    }
}

#[wasm_bindgen(js_name = paintPuzzle)]
pub fn paint_puzzle(target: &JsTarget, puzzle: &JsPuzzle, view: &JsView) -> Checked<JsPainted> {
    draw(target, &position(puzzle)?, view)
}
