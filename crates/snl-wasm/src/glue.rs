//! `glue MODULE FOLDER`: does the work of the `wasm-bindgen` command, at the version in the lock
//! file, so that building the site needs no tool to be installed.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, module, folder] = <[_; 3]>::try_from(Vec::from_iter(std::env::args()))
        .map_err(|_| "give the module and a folder")?;
    let mut glue = wasm_bindgen_cli_support::Bindgen::new();
    glue.input_path(module).web(true)?.omit_default_module_path(true);
    Ok(glue.remove_name_section(true).remove_producers_section(true).generate(folder)?)
}
