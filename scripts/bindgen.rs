//! Writes the JS bindings for a wasm file, and the crate's constants: `bindgen INPUT.wasm OUT_DIR`.

use std::fs;
use std::path::Path;

use tromino::picture::{Labels, MAX_EXPLODE, Theme};
use tromino::{MAX_K, Move, Order, Quadrant};

/// Each list's name, the name of its members' type, and its members.
fn lists() -> [(&'static str, &'static str, Vec<&'static str>); 5] {
    [
        ("ORDERS", "Order", Order::ALL.map(Order::name).into()),
        ("LABELS", "Labels", Labels::ALL.map(Labels::name).into()),
        ("QUADRANTS", "Quadrant", Quadrant::ALL.map(Quadrant::name).into()),
        ("MOVES", "Move", Move::ALL.map(Move::name).into()),
        ("THEMES", "Theme", Theme::ALL.map(Theme::name).into()),
    ]
}

/// Each as both JS and TypeScript spell it.
fn constants() -> impl Iterator<Item = (&'static str, String)> {
    let numbers =
        [("MAX_K", MAX_K), ("MAX_EXPLODE", MAX_EXPLODE)].map(|(name, number)| (name, number.to_string()));
    numbers.into_iter().chain(lists().map(|(name, _, members)| (name, format!("{members:?}"))))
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
    fs::write(Path::new(out).join("names.js"), values.collect::<String>())?;
    fs::write(Path::new(out).join("names.d.ts"), types.collect::<String>())?;
    let declarations = Path::new(out).join("tromino.d.ts");
    let unions =
        lists().map(|(_, name, members)| format!("export type {name} = \"{}\";\n", members.join("\" | \"")));
    fs::write(&declarations, fs::read_to_string(&declarations)? + &unions.concat())?;
    Ok(())
}
