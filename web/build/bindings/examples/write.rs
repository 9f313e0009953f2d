//! Its arguments are the compiled `.wasm` file and the folder to write.
//!
//! It calls the library behind the `wasm-bindgen` command, which spares compiling that command's test server
//! and HTTP client.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [compiled, folder] = &arguments[..] else {
        bail!("name the compiled engine, and a folder to write to")
    };
    Bindgen::new()
        .input_path(compiled)
        .out_name("engine")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
