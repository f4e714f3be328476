//! Values to and from JS, for types that derive their conversion and their TypeScript.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::{Error, Serializer};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::args::{Checked, refuse};
use crate::puzzle::Position;
use crate::quiz::Round;
use crate::replay::Replay;
use crate::{Board, Cell, Order, Quadrant, Square, Tile};

pub fn to_js<T: Tsify + Serialize>(value: &T) -> Checked<Ts<T>> {
    let config = T::SERIALIZATION_CONFIG;
    let serializer = Serializer::new()
        // serde writes a struct with a flattened field as a map.
        .serialize_maps_as_objects(true)
        .serialize_missing_as_null(config.missing_as_null)
        .serialize_large_number_types_as_bigints(config.large_number_types_as_bigints);
    value.serialize(&serializer).map(Ts::new_unchecked).map_err(range_error)
}

/// A value of the wrong shape, or one that its type's `try_from` refuses, is a `RangeError`.
pub fn from_js<T: Tsify + DeserializeOwned>(value: &Ts<T>) -> Checked<T> {
    serde_wasm_bindgen::from_value(value.js_value()).map_err(range_error)
}

fn range_error(error: Error) -> JsValue {
    let error: js_sys::Error = JsValue::from(error).unchecked_into();
    refuse(&String::from(error.message()))
}

/// Lets a type be passed alone, as `Ts<T>`, when its TypeScript is declared elsewhere.
macro_rules! declared_as {
    ($($type:ty: $name:literal),*) => {$(
        const _: () = {
            #[wasm_bindgen]
            extern "C" {
                #[wasm_bindgen(typescript_type = $name)]
                pub type JsType;
            }

            impl Tsify for $type {
                type JsType = JsType;
                const DECL: &str = "";
            }
        };
    )*};
}

declared_as!(Board: "Board", Cell: "Cell", Order: "Order", Quadrant: "Quadrant", Square: "Square", Tile: "Tile");
declared_as!(Position: "Puzzle", Round: "QuizSetup", Replay: "object");
