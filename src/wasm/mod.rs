//! The JS bindings. Apart from the GIF encoder they hold no state: each call is given the settings that
//! it needs, and checks them.

mod args;
mod canvas;
#[cfg(feature = "tools")]
mod code;
#[cfg(feature = "tools")]
mod convert;
#[cfg(feature = "tools")]
mod export;
#[cfg(feature = "tools")]
mod judge;
#[cfg(feature = "tools")]
mod puzzle;
#[cfg(feature = "tools")]
mod quiz;
mod run;
mod scene;
#[cfg(feature = "tools")]
mod testing;
mod values;
mod view;

#[cfg(feature = "tools")]
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// Several kilobytes smaller than the standard allocator, which the element's size budget needs.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
