//! wasm-bindgen as part of the workspace, so that its version is always the library's.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [_, module, folder] = &Vec::from_iter(std::env::args_os())[..] else {
        bail!("usage: hoshi-web-bindgen MODULE FOLDER");
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("hoshi").web(true)?.typescript(true);
    bindgen.omit_default_module_path(true).remove_name_section(true).generate(folder)
}
