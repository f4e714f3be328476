//! Writes the JS bindings for a wasm file: `bindgen INPUT.wasm OUT_DIR`.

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
    Ok(())
}
