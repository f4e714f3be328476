//! What a replay keeps of a run. It is worked out in a worker and shown on the page's thread, so all that
//! grows with the run is in flat tables, which cross in one copy each.

use std::marker::PhantomData;
use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use crate::{Cell, Square};

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Table<Row> {
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
    #[serde(skip)]
    row: PhantomData<Row>,
}

impl<Row: Pod> Table<Row> {
    pub fn len(&self) -> usize {
        self.bytes.len() / size_of::<Row>()
    }

    pub fn get(&self, index: usize) -> Row {
        bytemuck::pod_read_unaligned(&self.bytes[index * size_of::<Row>()..][..size_of::<Row>()])
    }

    pub fn rows(&self, range: Range<usize>) -> impl Iterator<Item = Row> {
        range.map(|index| self.get(index))
    }
}

impl<Row: Pod> FromIterator<Row> for Table<Row> {
    fn from_iter<Rows: IntoIterator<Item = Row>>(rows: Rows) -> Self {
        let rows = rows.into_iter();
        let mut bytes = Vec::with_capacity(rows.size_hint().0 * size_of::<Row>());
        rows.for_each(|row| bytes.extend_from_slice(bytemuck::bytes_of(&row)));
        Self { bytes, row: PhantomData }
    }
}

/// A row of some table, or none.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Link(u32);

impl Link {
    pub fn to(row: Option<usize>) -> Self {
        Self(row.map_or(0, |row| row as u32 + 1))
    }

    pub fn row(self) -> Option<usize> {
        (self.0 as usize).checked_sub(1)
    }
}

/// A cell, or none. No board that is replayed has more rows than 16 bits can count.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Spot([u16; 2]);

impl Spot {
    pub fn at(cell: Option<Cell>) -> Self {
        Self(cell.map_or([0; 2], |Cell { row, col }| [row as u16, col as u16]))
    }

    pub fn cell(self) -> Option<Cell> {
        let [row, col] = self.0;
        (row > 0).then(|| Cell::new(row.into(), col.into()))
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct StepRow {
    /// The innermost call under way, and the line that it is on.
    pub call: Link,
    pub line: u32,
    /// How many strokes have been made by the step's end.
    pub strokes: u32,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct CallRow {
    pub function: u32,
    pub parent: Link,
    /// The line at which the parent waits for it.
    pub called_from: u32,
    /// Its range of the arguments' table.
    pub arguments: [u32; 2],
    /// The top-left cell and the level of the square that it works on, if a tile shows which that is.
    pub corner: Spot,
    pub level: u32,
}

impl CallRow {
    pub fn square(self) -> Option<Square> {
        self.corner.cell().map(|Cell { row, col }| Square { top: row, left: col, level: self.level })
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct ArgumentRow {
    pub position: u64,
    pub value: i64,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct RelabelRow {
    pub value: i64,
    pub spot: Spot,
    /// The first step that shows it.
    pub step: u32,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct StrokeRow {
    pub spot: Spot,
    pub piece: u32,
    /// The stroke that it went over.
    pub under: Link,
    /// The depth of its tile, or one of the two values below.
    pub depth: u32,
}

impl StrokeRow {
    /// In a right tiling, a tile that is not the recursion's.
    pub const FOREIGN: u32 = u32::MAX - 1;
    pub const FAULTY: u32 = u32::MAX;
}
