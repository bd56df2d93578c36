//! Reading and writing boards, questions, labels and saved games.

mod cells;
mod disk;
mod forms;
mod fuzz;
mod labels;
mod questions;
mod refusals;
mod saves;
mod workbooks;
mod writing;

use snl_core::Setup;
use snl_files::{Problems, Source, board::BoardReader};

fn reader(name: &str, bytes: impl AsRef<[u8]>) -> BoardReader {
    BoardReader::of(vec![Source::new(name, bytes.as_ref())])
}

fn read(name: &str, bytes: impl AsRef<[u8]>) -> Result<Setup, Problems> {
    reader(name, bytes).check()
}

/// Such as "64: snake 17 4, shield 12", or else the problems.
fn summary(name: &str, bytes: impl AsRef<[u8]>) -> String {
    let items = |setup: Setup| {
        let item = |it: snl_core::Item| match it.kind.field {
            snl_core::Field::None => format!("{} {}", it.kind.name, it.cell),
            _ => format!("{} {} {}", it.kind.name, it.cell, it.value),
        };
        let labels = setup.draft().labels.iter().map(|(cell, label)| format!("{cell} {label:?}"));
        let all: Vec<_> = setup.board().items().map(item).chain(labels).collect();
        format!("{}: {}", setup.board().cells(), all.join(", "))
    };
    read(name, bytes).map_or_else(|problems| problems.to_string(), items)
}
