//! JS arguments as checked Rust values. A bad one is a `RangeError` that names it, never a panic.

use js_sys::Reflect;
use wasm_bindgen::prelude::*;

use crate::{Board, Cell, MAX_K, Order, Quadrant, RangeError, Run};

pub type Checked<T> = Result<T, JsValue>;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Run { k: number; row: number; col: number; order: Order }
export interface Moment extends Run { step: bigint }
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Run")]
    pub type JsRun;
    #[wasm_bindgen(typescript_type = "Moment")]
    pub type JsMoment;
    #[wasm_bindgen(typescript_type = "View")]
    pub type JsView;
    #[wasm_bindgen(typescript_type = "number | bigint")]
    pub type JsWhole;

    #[wasm_bindgen(js_name = String)]
    fn show(value: &JsValue) -> String;
}

pub fn refuse(message: &str) -> JsValue {
    js_sys::RangeError::new(message).into()
}

impl From<RangeError> for JsValue {
    fn from(error: RangeError) -> Self {
        refuse(&error.to_string())
    }
}

pub fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// A field that may be left out.
pub fn optional(object: &JsValue, name: &str) -> Option<JsValue> {
    Some(field(object, name)).filter(|value| !value.is_undefined())
}

/// A number or a BigInt in `min..=max`.
pub fn whole(name: &'static str, value: &JsValue, min: u64, max: u64) -> Checked<u64> {
    let exact = match value.as_f64() {
        Some(number) => Some(number as u64).filter(|&n| n as f64 == number),
        None => u64::try_from(value.clone()).ok(),
    };
    exact
        .filter(|n| (min..=max).contains(n))
        .ok_or_else(|| RangeError { name, value: show(value), min, max }.into())
}

pub fn whole_field(object: &JsValue, name: &'static str, min: u64, max: u64) -> Checked<u64> {
    whole(name, &field(object, name), min, max)
}

pub fn real_field(object: &JsValue, name: &str, min: u32, max: u32) -> Checked<f64> {
    let value = field(object, name);
    let number = value.as_f64().filter(|n| (min.into()..=max.into()).contains(n));
    number
        .ok_or_else(|| refuse(&format!("{name} must be a number from {min} to {max}, not {}", show(&value))))
}

/// The index in `names` of a string.
pub fn choice(name: &str, value: &JsValue, names: &[&str]) -> Checked<usize> {
    let given = show(value);
    let index = names.iter().position(|known| *known == given);
    index.ok_or_else(|| {
        let listed = names.iter().fold(String::new(), |listed, known| listed + known + ", ");
        refuse(&format!("{name} must be one of {listed}not {given}"))
    })
}

pub fn order(name: &JsValue) -> Checked<Order> {
    Ok(Order::ALL[choice("order", name, &Order::ALL.map(Order::name))?])
}

pub fn quadrant(name: &JsValue) -> Checked<Quadrant> {
    Ok(Quadrant::ALL[choice("quadrant", name, &Quadrant::ALL.map(Quadrant::name))?])
}

/// A cell on a board of this side.
pub fn cell_at(row: &JsValue, col: &JsValue, side: u32) -> Checked<Cell> {
    let on_board = |name, value| whole(name, value, 1, side.into()).map(|n| n as u32);
    Ok(Cell::new(on_board("row", row)?, on_board("col", col)?))
}

/// The `row` and `col` of an object, on a board of this side.
pub fn cell(object: &JsValue, side: u32) -> Checked<Cell> {
    cell_at(&field(object, "row"), &field(object, "col"), side)
}

pub fn run(object: &JsValue) -> Checked<Run> {
    let k = whole_field(object, "k", 1, MAX_K.into())?;
    let defect = cell(object, 1 << k)?;
    let order = order(&field(object, "order"))?;
    Ok(Run::new(Board::new(k, defect.row.into(), defect.col.into())?, order))
}

pub fn moment(object: &JsValue) -> Checked<(Run, u64)> {
    let run = run(object)?;
    Ok((run, whole_field(object, "step", 0, run.total_steps())?))
}
