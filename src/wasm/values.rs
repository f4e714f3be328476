//! Rust results as plain JS objects. Steps and tile numbers are BigInts, as they outgrow a JS number.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::{Cell, Event, Frame, Kind};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A row and a column, each counted from 1. */
export type Cell = [number, number];
export interface Call { depth: number; top: number; left: number; size: number; hole: Cell }
/** A call, the quadrant of its hole, its tile's number and cells, and the steps of three of its events. */
export interface Frame extends Call {
  quadrant: Quadrant; tile: bigint; cells: Cell[]; enter: bigint; place: bigint; leave: bigint
}
/** A `split` has `quadrant`; a `place` has that, `tile` and `cells`. */
export interface StepEvent extends Call {
  step: bigint; kind: "enter" | "split" | "place" | "leave"; quadrant?: Quadrant; tile?: bigint; cells?: Cell[]
}
/** A tile's `place` event, with its P1228 shape and its P1911 number. */
export interface TileInfo extends Required<StepEvent> { shape: number; p1911: bigint }
"#;

/// A JS object, built a field at a time.
pub struct Record(JsValue);

impl Record {
    pub fn new() -> Self {
        Self(Object::new().into())
    }

    pub fn with(self, name: &str, value: impl Into<JsValue>) -> Self {
        self.put(name, &value.into());
        self
    }

    #[inline(never)]
    fn put(&self, name: &str, value: &JsValue) {
        // Setting a field on a fresh plain object cannot throw.
        let _ = Reflect::set(&self.0, &name.into(), value);
    }

    fn with_call(self, frame: &Frame) -> Self {
        let square = frame.call.square;
        self.with("depth", frame.depth)
            .with("top", square.top)
            .with("left", square.left)
            .with("size", square.size())
            .with("hole", cell(frame.call.hole))
    }

    fn with_tile(self, frame: &Frame) -> Self {
        self.with("tile", frame.tile_number()).with("cells", list(frame.call.tile().cells().map(cell)))
    }
}

impl From<Record> for JsValue {
    fn from(record: Record) -> Self {
        record.0
    }
}

pub fn list<T: Into<JsValue>>(items: impl IntoIterator<Item = T>) -> JsValue {
    let array = Array::new();
    for item in items {
        array.push(&item.into());
    }
    array.into()
}

pub fn cell(cell: Cell) -> JsValue {
    list([cell.row, cell.col])
}

pub fn frame(frame: Frame) -> Record {
    Record::new()
        .with_call(&frame)
        .with("quadrant", frame.call.quadrant().name())
        .with_tile(&frame)
        .with("enter", frame.enter)
        .with("place", frame.place())
        .with("leave", frame.leave())
}

pub fn event(Event { step, kind, frame }: Event) -> Record {
    let record = Record::new().with("step", step).with("kind", kind.name()).with_call(&frame);
    match kind {
        Kind::Enter | Kind::Leave => record,
        Kind::Split => record.with("quadrant", frame.call.quadrant().name()),
        Kind::Place => record.with("quadrant", frame.call.quadrant().name()).with_tile(&frame),
    }
}
