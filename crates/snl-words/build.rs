//! Lists the files in `languages/`, so that a new language needs no code.

use std::collections::BTreeMap;
use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=languages");
    let mut languages = BTreeMap::new();
    for file in fs::read_dir("languages")? {
        let path = file?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if let Some(code) = name.strip_suffix(".ftl") {
            let text = fs::read_to_string(&path)?;
            let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
            let source: String = lines.flat_map(|line| [line, "\n"]).collect();
            languages.insert((code != "en", code.to_owned()), source);
        }
    }
    let rows: String = (languages.iter())
        .map(|((_, code), source)| {
            let value = |id| source.lines().find_map(|line| line.strip_prefix(id)).unwrap_or(code);
            let name = value("language-name = ");
            let right_to_left = value("language-direction = ") == "rtl";
            let is_left_out = code != "en" && env::var_os("CARGO_FEATURE_ON_DEMAND").is_some();
            let source = if is_left_out { "" } else { source };
            format!("Catalogue::new({code:?}, {name:?}, {right_to_left}, {source:?}),\n")
        })
        .collect();
    let table = format!("static CATALOGUES: [Catalogue; {}] = [{rows}];", languages.len());
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("catalogues.rs"), table)
}
