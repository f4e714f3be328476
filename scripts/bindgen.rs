//! Writes the JS bindings for a wasm file, and the crate's constants: `bindgen INPUT.wasm OUT_DIR`.

use std::fs;
use std::path::Path;

use tromino::picture::Labels;
use tromino::{MAX_K, Order, Quadrant};

/// Each as both JS and TypeScript spell it.
fn constants() -> [(&'static str, String); 4] {
    [
        ("MAX_K", MAX_K.to_string()),
        ("ORDERS", format!("{:?}", Order::ALL.map(Order::name))),
        ("LABELS", format!("{:?}", Labels::ALL.map(Labels::name))),
        ("QUADRANTS", format!("{:?}", Quadrant::ALL.map(Quadrant::name))),
    ]
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, input, out] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen INPUT.wasm OUT_DIR".into());
    };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(input)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(out)?;
    let values = constants().map(|(name, value)| format!("export const {name} = {value};\n"));
    let types = constants().map(|(name, value)| format!("export const {name}: {value};\n"));
    fs::write(Path::new(out).join("names.js"), values.concat())?;
    fs::write(Path::new(out).join("names.d.ts"), types.concat())?;
    Ok(())
}
